// A home and a project on the C: drive of the prefix that `npm run test:wine` made, with spaces and Japanese in each path.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect } from 'vitest';
import { callTool, withJson } from '../cli/harness.ts';
import { launchInspector } from '../support/inspector.ts';
import { onEnd } from '../support/lifetime.ts';
import { NODE, ROOT, start } from '../support/process.ts';

if (!process.env.TEST_WINE) throw new Error('Run these tests with: npm run test:wine');
const WINE = JSON.parse(process.env.TEST_WINE);
const DRIVE = join(WINE.WINEPREFIX, 'drive_c');
const helper = (name) => join(ROOT, 'test/wine', name);
const onWindows = (path) => `C:\\${relative(DRIVE, path).replaceAll('/', '\\')}`;

export const INSTALLED = `C:\\users\\${WINE.USER}\\AppData\\Roaming\\npm`;
export const BIN = `${INSTALLED}\\node_modules\\inspector\\bin\\inspector.js`;
export const SERVER = '本 棚\\日記 server.mjs';
export const diary = (...args) => ['node', SERVER, ...args];

/** Wine replaces USERPROFILE in the first process that it starts. */
const WINDOWS_NODE = [
  NODE,
  helper('in-wine.mjs'),
  String.raw`C:\Program Files\nodejs\node.exe`,
  '--import',
  'data:text/javascript,process.env.USERPROFILE=process.env.TEST_PROFILE',
];

/** Under Wine 8 a socket that is asked for TCP keep-alive cannot connect, and every HTTP client asks. */
const NO_KEEP_ALIVE = `import { Socket } from 'node:net'; Socket.prototype.setKeepAlive = function () { return this; };`;

/** Every process under Wine is also one of Linux, and has the Linux environment of the first. */
function nodeProcesses(profile) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const [line, environment] = ['cmdline', 'environ'].map((name) =>
        readFileSync(`/proc/${pid}/${name}`, 'utf8'),
      );
      const isOurs =
        environment.includes(`TEST_PROFILE=${profile}\0`) && /^[^\0]*node(?:\.exe)?\0/i.test(line);
      return isOurs && !line.includes('in-wine.mjs')
        ? { pid: Number(pid), line: line.replaceAll('\0', ' ') }
        : [];
    } catch {
      return [];
    }
  });
}

export function windowsProject(own = {}) {
  const home = mkdtempSync(join(DRIVE, 'users', '鈴木 花子 '));
  const cwd = join(home, 'My 仕事 (新)');
  const profile = onWindows(home);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const write = (name, text) => {
    const path = join(cwd, name.replaceAll('\\', '/'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  const source = readFileSync(helper('diary-server.mjs'), 'utf8');
  write('package.json', '{}');
  write(SERVER, source);
  const processes = () => nodeProcesses(profile);
  onEnd(() => {
    for (const { pid } of processes()) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It ended with its parent.
      }
    }
  });

  const env = {
    ...WINE,
    HOME: home,
    TEST_PROFILE: profile,
    NODE_OPTIONS: `--import="data:text/javascript,${NO_KEEP_ALIVE}"`,
    CLIENT_PORT: '0',
    MCP_SANDBOX_PORT: '0',
    ...own,
  };
  const options = { home, cwd, env };
  const node = (...args) => start([...WINDOWS_NODE, ...args], options);
  /** Inspector on Windows' pipes. */
  const call = (messages, ...args) =>
    node(`Z:${helper('caller.mjs')}`, JSON.stringify(messages), '--', BIN, ...args).done.then(withJson);
  return {
    home,
    cwd,
    folder: onWindows(cwd),
    source,
    read,
    write,
    node,
    call,
    run: (...args) => call([], ...args),
    begin: (...args) => node('--', BIN, ...args),
    web: (...args) => launchInspector({ ...options, executable: [...WINDOWS_NODE, '--', BIN], args }),
    /** What the server had when its input ended. */
    saved: () => JSON.parse(read('diary.log')),
    processes,
    expectNothingLeft: () => expect.poll(processes, { timeout: 30_000 }).toEqual([]),
  };
}

/** Its stdout, once it has exited with 0. */
export async function succeeded(running) {
  const done = await running;
  expect(done.code, `${done.stdout}\n${done.stderr}`).toBe(0);
  return done.stdout;
}

export const textOf = async (running) => JSON.parse(await succeeded(running)).content[0].text;

/** How `--cli` with these arguments starts the diary. */
export const where = async (project, ...args) =>
  JSON.parse(await textOf(project.run('--cli', ...callTool('where'), ...args)));
