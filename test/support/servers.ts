// The servers that tests inspect, each as a command: an array of words.

import { join } from 'node:path';
import { INSPECTOR, NODE, ROOT, start, type StartOptions } from './process.ts';

/** The path of a file in test/fixtures. */
export const fixture = (name: string): string => join(ROOT, 'test/fixtures', name);

const referenceServer = (name: string): string =>
  join(ROOT, `test/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);

export const sample = (...args: string[]): string[] => [...INSPECTOR, '--sample', ...args];
export const unruly = (...args: string[]): string[] => [NODE, fixture('unruly-server.mjs'), ...args];
export const flawed = (...args: string[]): string[] => [NODE, fixture('flawed-server.mjs'), ...args];
export const modern = (...args: string[]): string[] => [NODE, fixture('modern-server.mjs'), ...args];
export const asking = (...args: string[]): string[] => [NODE, fixture('asking-server.mjs'), ...args];
export const obedient = (...args: string[]): string[] => [NODE, fixture('obedient-server.mjs'), ...args];
export const live = (...args: string[]): string[] => [NODE, fixture('live-server.mjs'), ...args];
export const notes = (...args: string[]): string[] => [NODE, fixture('notes-server.mjs'), ...args];
export const tracker = (...args: string[]): string[] => [NODE, fixture('tracker-server.mjs'), ...args];
export const issues = (...args: string[]): string[] => [NODE, fixture('issues-server.mjs'), ...args];
export const everything = (): string[] => [NODE, referenceServer('everything'), 'stdio'];
export const basicReact = (): string[] => [NODE, referenceServer('basic-react'), '--stdio'];
export const apps = (): string[] => [NODE, fixture('apps-server.mjs')];
export const zod = (): string[] => [NODE, fixture('zod-server.mjs')];
export const memory = (): string[] => [NODE, referenceServer('memory')];
export const filesystem = (directory: string): string[] => [NODE, referenceServer('filesystem'), directory];

/** Runs a command until the test ends, and resolves with the first URL that it prints on stdout. */
export async function startHttpServer(command: string[], options?: StartOptions): Promise<string> {
  const [url] = await start(command, options).waitFor('stdout', /https?:\/\/\S+(?=\s)/);
  return url;
}

export const sampleAt = (transport: 'http' | 'sse'): Promise<string> =>
  startHttpServer(sample('--transport', transport, '--port', '0'));
