// Real processes and folders that end with the test that made them.

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onEnd } from './lifetime.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const NODE = process.execPath;
export const BIN = join(ROOT, 'bin/inspector.js');
export const POSIX = process.platform !== 'win32';

/** The built executable, as a command. */
export const INSPECTOR = [NODE, '--', BIN];

const BARE_ENVIRONMENT = {
  PATH: process.env.PATH,
  MCP_AUTO_OPEN_ENABLED: 'false',
  MCP_INSPECTOR_SECRET_STORE: 'file',
};

type Stream = 'stdout' | 'stderr';
type Output = Record<Stream, string>;

export interface StartOptions {
  home?: string;
  /** The home folder by default. */
  cwd?: string;
  /** Added to a bare environment. `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Everything printed so far. */
  output: Output;
  done: Promise<Output & { code: number | null }>;
  /** Rejects, with the whole output, if the program ends without having printed it. */
  waitFor: (stream: Stream, pattern: RegExp) => Promise<RegExpExecArray>;
  stop: () => Promise<void>;
}

export function folder(): string {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'inspector-test-')));
  onEnd(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function start([command = '', ...args]: string[], options: StartOptions = {}): Running {
  const { home = folder(), cwd = home, env } = options;
  const child = spawn(command, args, {
    cwd,
    env: { ...BARE_ENVIRONMENT, HOME: home, USERPROFILE: home, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => (output[stream] += text));
  }
  const done: Running['done'] = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });

  const waitFor: Running['waitFor'] = (stream, pattern) =>
    new Promise((resolve, reject) => {
      const look = (): void => {
        const match = pattern.exec(output[stream]);
        if (!match) return;
        child[stream].off('data', look);
        resolve(match);
      };
      child[stream].on('data', look);
      look();
      done.then(({ code, stdout, stderr }) => {
        reject(new Error(`Exit ${code} without ${pattern} on ${stream}:\n${stdout}\n${stderr}`));
      }, reject);
    });

  const stop = async (): Promise<void> => {
    child.kill();
    await done;
  };
  onEnd(stop);
  return { child, output, done, waitFor, stop };
}
