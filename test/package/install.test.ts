// Each way of getting Inspector, with nothing but Node, npm and git.

import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { copy, inShell } from '../support/copied.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, POSIX, ROOT, start } from '../support/process.ts';
import { everything } from '../support/servers.ts';
import { region, run } from '../support/workbench.ts';

const MAX_INSTALLED_BYTES = 15e6;
const MAX_PACKAGES = 5;
const UNTRACKED = new Set(['.cache', '.git', 'dist', 'node_modules', 'package-lock.json']);
/** `--no` keeps npx from fetching the unrelated package that has our name. */
const NPX = ['npx', '--no', '--', 'inspector'];
const NPM_SETTINGS = {
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Installers get the real home folder, for its registry settings and caches. */
const INSTALLER = { home: homedir(), env: { ...process.env, ...NPM_SETTINGS } };

async function succeed(command, cwd, options = INSTALLER) {
  const { code, stdout, stderr } = await start(command, { ...options, cwd }).done;
  expect(code, `${command.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** The working tree as a repository of its own, in a path with a space and Japanese in it. */
async function freshClone() {
  const clone = join(folder(), 'my 検査');
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !UNTRACKED.has(basename(path)) });
  const git = (...args) =>
    succeed(['git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], clone, {});
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Snapshot');
  return { clone, git };
}

async function installInProject(specifier) {
  const project = folder();
  writeFileSync(join(project, 'package.json'), '{"name": "my-server"}');
  await succeed(['npm', 'install', '--save-dev', specifier], project);
  return project;
}

async function expectMainJob(cwd) {
  const inspector = await launchInspector({ executable: NPX, args: everything(), cwd, env: NPM_SETTINGS });
  const page = await openPage(inspector);
  await expect(await run(page, 'echo', { message: 'インストール済み' })).toContainText(
    'Echo: インストール済み',
  );
  await expect(region(page, 'Protocol')).toContainText('tools/call');

  // npx put the command on the PATH of Inspector alone.
  expect(await inShell(await copy(page, 'CLI'))).toContain('Echo: インストール済み');
  const [server, path] = [(await inspector.connected()).id, join(folder(), 'snapshot.json')];
  const { command } = await inspector.op('snapshot.update', { server, path });
  await inShell(command, { cwd });

  // The signal goes to npx alone, as a supervisor's would.
  await inspector.stop();
  await expect(fetch(inspector.origin)).rejects.toThrow('fetch failed');
}

// npm and npx are .cmd files on Windows, which `start` does not run.
describe.runIf(POSIX)('installing', () => {
  test('in a fresh clone, npm start opens the sample, and npx inspector works after npm install', async () => {
    const { clone, git } = await freshClone();
    const state = folder();
    const started = await launchInspector({
      executable: ['npm', 'start'],
      home: INSTALLER.home,
      cwd: clone,
      env: {
        ...INSTALLER.env,
        CLIENT_PORT: '0',
        MCP_AUTO_OPEN_ENABLED: 'false',
        MCP_CATALOG_PATH: join(state, 'mcp.json'),
        MCP_STORAGE_DIR: state,
      },
    });
    await expect(await run(await openPage(started), 'brew_tea')).toContainText('煎茶をどうぞ');
    await started.stop();

    const builtAt = () => statSync(join(clone, 'dist/main.js')).mtimeMs;
    const first = builtAt();
    await succeed(['npm', 'install'], clone);
    await expectMainJob(clone);
    expect(builtAt()).toBe(first);
    expect(await git('status', '--porcelain')).toBe('');

    const manifest = join(clone, 'package.json');
    writeFileSync(
      manifest,
      JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '9.9.9' }),
    );
    expect(await succeed([...NPX, '--version'], clone)).toBe('9.9.9\n');
  });

  test('from a git URL', async () => {
    const { clone } = await freshClone();
    await expectMainJob(await installInProject(`git+${pathToFileURL(clone).href}`));
  });

  test('from a tarball, which is small, needs only the keychain binding and names what it bundles', async () => {
    const shelf = folder();
    const [packed] = JSON.parse(await succeed(['npm', 'pack', '--json', '--pack-destination', shelf], ROOT));
    const project = await installInProject(join(shelf, packed.filename));
    const modules = join(project, 'node_modules');
    const files = readdirSync(modules, { recursive: true }).filter((name) => !name.startsWith('.'));
    const packages = files
      .filter((name) => basename(name) === 'package.json')
      .map((name) => dirname(name))
      .filter((name) => name !== 'inspector/dist');
    expect(packages.filter((name) => !name.startsWith('@napi-rs/keyring-')).toSorted()).toEqual([
      '@napi-rs/keyring',
      'inspector',
    ]);
    expect(packages.length).toBeLessThanOrEqual(MAX_PACKAGES);
    const bytes = files.reduce((sum, name) => sum + statSync(join(modules, name)).size, 0);
    expect(bytes).toBeLessThan(MAX_INSTALLED_BYTES);
    await expectMainJob(project);

    const notices = (path) =>
      readFileSync(join(modules, 'inspector', path, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices('dist')).toMatch(/^fastify \S+ \(MIT\)\n\nMIT License/m);
    expect(notices('dist/web')).toMatch(/^react-dom .*[^]*^tailwindcss /m);

    const bin = (name, ...args) => start([join(modules, '.bin', name), ...args]).done;
    expect(await bin('mcp-inspector', '--version')).toMatchObject({ stdout: `${packed.version}\n` });
    // Node itself would exit with code 9 here, had it taken the flag for its own.
    expect(
      await bin('inspector', '--cli', 'x', '--method', 'ping', '--env-file', 'absent.env'),
    ).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^\{"error":.*absent\.env/m),
    });
  });
});
