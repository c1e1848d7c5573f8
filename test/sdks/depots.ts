// The same small server on each SDK, as tooling/test-sdks.mjs has built it.

import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { freePort } from '../support/network.ts';
import { ROOT, start } from '../support/process.ts';

const cache = (path) => join(ROOT, '.cache', path);
export const source = (path) => join(ROOT, 'test/sdks/servers', path);

export const UV_PYTHON = cache('sdks-uv/bin/python');

/** Makes uvx use what was downloaded before the tests. */
export const OFFLINE_UV = {
  UV_PYTHON,
  UV_OFFLINE: '1',
  UV_CACHE_DIR: cache('sdks-uv-cache'),
  UV_CONSTRAINT: source('python-versions.txt'),
};

/** The options make it start sooner. */
const JAVA = [
  'java',
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-cp',
  `${cache('sdks-java')}:${cache('sdks-java/*')}`,
];

const DEPOTS = {
  go: { command: [cache('sdks-go/depot')] },
  rust: { command: [cache('sdks-rust/debug/depot')] },
  java: { command: [...JAVA, 'Depot'] },
  'java-modern': { command: [...JAVA, 'Modern'] },
  fastmcp: {
    command: ['uvx', '--from', source('fastmcp'), 'depot'],
    env: { ...OFFLINE_UV, FASTMCP_CHECK_FOR_UPDATES: 'off' },
  },
};

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

/** A command with its environment, or the URL of a server that runs until the test ends. */
export async function depot(sdk, transport) {
  const { command, env = {} } = DEPOTS[sdk];
  if (transport === 'stdio') return { target: command, settings: { env } };
  const port = await freePort();
  start([...command, String(port), ...(transport === 'stateless' ? [transport] : [])], { env });
  await expect.poll(() => isListening(port)).toBe(true);
  return { target: `http://127.0.0.1:${port}/mcp`, settings: {} };
}

/** The same as arguments of a command. */
export const argumentsOf = ({ target, settings: { env = {} } }) => [
  ...Object.entries(env).flatMap(([name, value]) => ['-e', `${name}=${String(value)}`]),
  ...(typeof target === 'string' ? [target] : ['--', ...target]),
];
