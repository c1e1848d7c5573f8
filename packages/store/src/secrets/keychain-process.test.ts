import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KeychainProcess } from './keychain-process.ts';

const BINDING = `exports.AsyncEntry = class {
  pid() { return process.pid; }
  prompt() { return new Promise(() => {}); }
  crash() { process.exit(9); }
};`;

function open() {
  const directory = mkdtempSync(join(tmpdir(), 'inspector-keychain-'));
  writeFileSync(join(directory, 'binding.cjs'), BINDING);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    // Ends the idle process.
    vi.runAllTimers();
    vi.useRealTimers();
    rmSync(directory, { recursive: true });
  });
  const calls = new KeychainProcess(join(directory, 'binding.cjs'));
  return (method) => calls.call([], method);
}

test('a prompt that nobody answers holds up no other call, and fails at the deadline', async () => {
  const call = open();
  const prompting = call('prompt');
  const pid = await call('pid');
  vi.advanceTimersByTime(60_000);
  await expect(prompting).rejects.toThrow('no answer in 60 s');
  expect(await call('pid')).not.toBe(pid);
});

test('a binding that crashes fails its call, and no later one', async () => {
  const call = open();
  await expect(call('crash')).rejects.toThrow('its process ended with 9');
  expect(await call('pid')).toBeGreaterThan(0);
});
