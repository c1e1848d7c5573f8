import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listing, tool } from '../cli/check-support.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';

test("the page reports a tool's name once another server of the config has listed it too", async () => {
  const [command, ...args] = listing(tool('send'));
  const file = join(folder(), 'mcp.json');
  writeFileSync(file, JSON.stringify({ mcpServers: { mail: { command, args }, chat: { command, args } } }));
  const { op, workspace } = await launchInspector({ args: ['--config', file] });
  const [mail, chat] = (await workspace()).servers.map(({ id }) => ({ server: id }));
  const messages = async () =>
    (await op('checks.review', mail)).tools.map(({ findings }) => findings.map(({ message }) => message));
  await op('servers.connect', mail);
  await expect.poll(messages).toEqual([[]]);
  await op('servers.connect', chat);
  await expect.poll(messages).toEqual([['The tool "send" has the same name as a tool of "chat".']]);
});
