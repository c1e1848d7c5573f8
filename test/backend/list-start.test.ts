import { expect, test } from 'vitest';
import { answer, scripted } from '../cli/harness.ts';
import { serverFor } from './client.ts';

const SECRET = 'k3Y-9fQ2xLw81zRt';
const toolsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `tool_${index % 120}`,
    description: `It uses ${SECRET}.`,
    ...(index % 50 !== 0 && { inputSchema: { type: 'object' } }),
  }));
const open = (count) =>
  serverFor(scripted({ 'tools/list': answer({ tools: toolsOf(count) }) }), { env: { API_KEY: SECRET } });

test('the start of a long list is its first items, with their findings and their masks', async () => {
  const { at } = await open(150);
  await at('lists.first', { kind: 'tools' });
  const [start, whole] = [
    await at('lists.start', { kind: 'tools' }),
    await at('lists.get', { kind: 'tools' }),
  ];
  expect(whole.items).toHaveLength(150);
  expect(start.items).toEqual(whole.items.slice(0, 100));
  expect(start.items[0]).toContain('[masked:API_KEY]');
  expect(start.findings.map(({ index, rule }) => `${index} ${rule}`)).toEqual([
    '0 spec-missing',
    '50 spec-missing',
  ]);
});

test('a short list has no start', async () => {
  const { at } = await open(100);
  await at('lists.first', { kind: 'tools' });
  expect(await at('lists.start', { kind: 'tools' })).toBeNull();
});
