// Installs the peer, a Node that can run it, and our own tarball, each into an ignored folder.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, '.cache/bench');
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

export const PEER_VERSION = '2.19.0';
/** For the heads of tables. */
export const PEER = `Official ${PEER_VERSION.replace(/\.0$/, '')}`;

/** The folder is named for what is in it, and `installed` is written last, so no other or unfinished install is used. */
function install(what, name = what.replaceAll(/[^\w.]+/g, '-').replace(/^-/, '')) {
  const folder = join(CACHE, name);
  if (!existsSync(join(folder, 'installed'))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--ignore-scripts', '--no-audit', '--no-fund', what);
    writeFileSync(join(folder, 'installed'), what);
  }
  return join(folder, 'node_modules');
}

function installOurs() {
  rmSync(join(CACHE, 'ours'), { recursive: true, force: true });
  const [{ filename }] = JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', CACHE));
  return install(join(CACHE, filename), 'ours');
}

// The npm package `node` only fetches this one.
const nodePackage = `node-${process.platform}-${process.arch}`;
export const NODE = join(install(`${nodePackage}@22`), nodePackage, 'bin/node');
export const MODULES = {
  peer: install(`@modelcontextprotocol/inspector@${PEER_VERSION}`),
  ours: installOurs(),
};
export const COMMANDS = {
  peer: [NODE, join(MODULES.peer, '.bin/mcp-inspector')],
  ours: [NODE, join(MODULES.ours, '.bin/mcp-inspector')],
};
/** The official Inspector's command for named connections. */
export const MCPDO = [NODE, join(MODULES.peer, '.bin/mcpdo')];

export const script = (name) => join(ROOT, 'test/bench', name);
export const server = (...args) => [NODE, script('server.mjs'), ...args.map(String)];

const scratch = mkdtempSync(join(tmpdir(), 'inspector-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newHome = () => mkdtempSync(join(scratch, 'home-'));

export function installedSize(modules) {
  const files = readdirSync(modules, { recursive: true }).filter((name) => !name.startsWith('.'));
  const isPackage = (name) => /(?:^|node_modules\/)(?:@[^/]+\/)?[^/@]+\/package\.json$/.test(name);
  return {
    megabytes:
      files
        .map((name) => statSync(join(modules, name)))
        .reduce((sum, stat) => sum + (stat.isFile() ? stat.size : 0), 0) / 1e6,
    packages: files.filter(isPackage).length,
  };
}
