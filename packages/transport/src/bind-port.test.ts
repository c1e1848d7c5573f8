import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { bindPort } from './bind-port.ts';

function bind(options) {
  const server = createServer();
  onTestFinished(() => void server.close());
  return bindPort(server, { host: '127.0.0.1', defaultPort: 0, setting: '--port', ...options });
}

test('a default port that is in use gives way to a free one', async () => {
  const busy = await bind();
  const port = await bind({ defaultPort: busy });
  expect(port).toBeGreaterThan(0);
  expect(port).not.toBe(busy);
});

test('a chosen port that is in use is an error that names the setting', async () => {
  const port = await bind();
  await expect(bind({ port })).rejects.toMatchObject({
    message: `Port ${port} is already in use.`,
    hint: 'Choose another with --port.',
  });
});
