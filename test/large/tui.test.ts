import { test } from 'vitest';
import { NODE } from '../support/process.ts';
import { hasTmux, openTui } from '../tui/tmux.ts';

const SERVER = String.raw`
const say = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  for (let data = 0; method === 'tools/call' && data < 1e5; data++) say({ method: 'notifications/message', params: { level: 'info', data } });
  const result = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools: [{ name: 'flood', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: Array.from({ length: 1e5 }, (_, n) => '行 ' + n).join('\n') }] },
  }[method];
  if (result) say({ id, result });
});`;

test.runIf(hasTmux)('a result of 100,000 lines after 100,000 notifications is read to its end', async () => {
  const { sees, press } = openTui(['--', NODE, '-e', SERVER]);
  await sees(/›flood/);
  press('r');
  await sees(/行 0[^]*Protocol \(100,00\d\)/);
  press('Tab', 'Tab', 'G');
  await sees(/行 99999/);
});
