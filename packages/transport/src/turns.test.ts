import { expect, test } from 'vitest';
import { launch } from './stdio/launch.ts';
import { paced } from './turns.ts';

test('a slow reader gets all of a flood, in order, with other work in between and the exit last', async () => {
  const script = 'process.stdout.write(Array.from({ length: 1e5 }, (_, n) => n).join())';
  const launched = launch({
    type: 'stdio',
    command: process.execPath,
    args: ['-e', script],
    env: {},
  });
  const chunks = [];
  const sinceOtherWork = { bytes: 0, most: 0 };
  await new Promise((resolve) =>
    launched.listen(
      paced(launched.running.child, (event) => {
        if (event.type === 'exit') resolve();
        if (event.type !== 'stdout') return;
        chunks.push(event.chunk);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
        sinceOtherWork.bytes += event.chunk.length;
        sinceOtherWork.most = Math.max(sinceOtherWork.most, sinceOtherWork.bytes);
        setImmediate(() => (sinceOtherWork.bytes = 0));
      }),
    ),
  );
  expect(Buffer.concat(chunks).toString()).toBe(Array.from({ length: 1e5 }, (_, n) => n).join());
  expect(sinceOtherWork.most).toBeLessThanOrEqual(2 * 8192);
});
