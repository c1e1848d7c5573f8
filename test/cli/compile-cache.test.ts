import { chmodSync, existsSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, folder, NODE, POSIX, start } from '../support/process.ts';
import { answer, scripted } from './harness.ts';

const node = process.env.TEST_NODE ?? (Number.parseInt(process.versions.node) >= 22 ? NODE : undefined);

async function list(home) {
  const target = scripted({ 'tools/list': answer({ tools: [] }) });
  const command = [node, '--', BIN, '--cli', '--method', 'tools/list', '--', ...target];
  const { code, stdout } = await start(command, { home }).done;
  expect([code, JSON.parse(stdout)]).toEqual([0, { tools: [] }]);
}

function usedHome() {
  const home = folder();
  const state = join(home, '.mcp-inspector/state');
  mkdirSync(state, { recursive: true, mode: 0o700 });
  return { home, state, cache: join(state, 'compile-cache') };
}

describe.skipIf(!node)('the compile cache', () => {
  test('is not made in a new home', async () => {
    const home = folder();
    await list(home);
    expect(readdirSync(home)).toEqual([]);
  });

  test("is kept in the state folder, and takes the place of an old version's", async () => {
    const { home, cache } = usedHome();
    for (const name of ['old', 'recent']) mkdirSync(join(cache, name), { recursive: true });
    utimesSync(join(cache, 'old'), 0, 0);
    await list(home);
    await list(home);
    expect(readdirSync(cache).toSorted()).toEqual([expect.stringMatching(/^[\da-f]{16}$/), 'recent']);
    const files = readdirSync(cache, { recursive: true, withFileTypes: true }).filter((each) =>
      each.isFile(),
    );
    expect(files.length).toBeGreaterThan(0);
  });

  test.runIf(POSIX)('is not used where others can write', async () => {
    const { home, state, cache } = usedHome();
    chmodSync(state, 0o777);
    await list(home);
    expect(existsSync(cache)).toBe(false);
  });
});
