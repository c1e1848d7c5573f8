// `npm run test:sdks [-- ARGS]`: builds a server on each SDK, downloads two published ones, and runs test/sdks where
// only loopback exists.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { cached, installFromCondaForge, installFromDebian, runOffline } from './suites.mjs';
import { filesUnder, readIfPresent, root, run } from './workspace.mjs';

const SERVERS = 'test/sdks/servers';
const PUBLISHED = ['mcp-server-git', 'awslabs.aws-serverless-mcp-server'];

if (process.platform !== 'linux')
  throw new Error('The tests of SDKs need Linux, whose network namespaces keep the servers offline.');

const source = (name) => join(root, SERVERS, name);
const addToPath = (prefix) => (process.env.PATH = join(prefix, 'bin') + delimiter + process.env.PATH);

function hashOf(...paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(readIfPresent(path));
  return hash.digest('hex');
}

/** Whether the command runs, and prints a version that is at least this one. */
function has(least, command, ...args) {
  const [version] = /\d+\.\d+/.exec(String(spawnSync(command, args).stdout)) ?? ['0'];
  return version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

/** Toolchains are looked for only when there is something to build. */
const built = (name, build) => cached(`sdks-${name}`, hashOf(...filesUnder(`${SERVERS}/${name}`)), build);

installFromDebian('chromium-headless-shell', 'git', 'iproute2', 'tmux', 'util-linux');

built('go', (folder) => {
  if (!has('1.25', 'go', 'version')) addToPath(installFromCondaForge('go', 'go>=1.25'));
  process.env.CGO_ENABLED = '0';
  run('go', ['build', '-buildvcs=false', '-o', join(folder, 'depot'), '.'], source('go'));
});

// Cargo knows what is out of date, and compiling all again takes minutes.
if (!has('1.88', 'cargo', '--version')) addToPath(installFromCondaForge('rust', 'rust>=1.88'));
if (!has('1.0', 'cc', '--version')) installFromDebian('gcc', 'libc6-dev');
run(
  'cargo',
  ['build', '--quiet', '--locked', '--target-dir', join(root, '.cache/sdks-rust')],
  source('rust'),
);

if (!has('17.0', 'javac', '--version')) installFromDebian('default-jdk-headless');
built('java', (folder) => {
  if (!has('3.6', 'mvn', '--version')) installFromDebian('maven');
  const copy = 'org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies';
  run('mvn', ['--batch-mode', '--quiet', copy, `-DoutputDirectory=${folder}`], source('java'));
  const options = ['-parameters', '-proc:none', '-cp', join(folder, '*'), '-d', folder];
  run('javac', [...options, ...filesUnder(`${SERVERS}/java`).filter((path) => path.endsWith('.java'))]);
});

const python = installFromCondaForge('sdks-uv', 'python=3.13', 'uv=0.12');
addToPath(python);
cached('sdks-uv-cache', hashOf(`${SERVERS}/python-versions.txt`, '.cache/sdks-uv.installed'), (folder) => {
  const options = ['--quiet', '--cache-dir', folder, '--python', join(python, 'bin/python')];
  const pinned = ['--constraints', source('python-versions.txt')];
  // This only downloads them. They first run offline.
  for (const from of [...PUBLISHED, source('fastmcp')])
    run('uvx', [...options, ...pinned, '--from', from, 'python', '-c', 'pass']);
});

runOffline('sdks');
