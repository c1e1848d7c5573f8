import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { fixture } from '../support/servers.ts';

test.each([
  ['stdio', ['not-utf8', 'stdout-noise']],
  ['stdio-tap', ['not-utf8', 'stdout-noise']],
  ['http', []],
  ['http-tap', []],
])('a released recording of %s opens whole', async (name, rules) => {
  const file = fixture(`released/recording/${name}.jsonl`);
  const web = await launchInspector({ args: ['--open', file] });
  const at = (name, input) => web.op(name, { server: 's1', ...input });
  await expect.poll(async () => (await at('servers.get')).observed.progress).toBeUndefined();
  expect(await at('servers.get')).toMatchObject({ warnings: [], lists: { tools: { count: 1 } } });
  expect((await at('trace.problems')).map(({ rule }) => rule).toSorted()).toEqual([
    'credential-exposed',
    ...rules,
  ]);

  const views = await Promise.all(
    ['protocol', 'console', 'network'].map((view) => at('trace.rows', { view })),
  );
  const rows = views.flatMap((view) => view.rows);
  expect(
    rows.filter(({ kind }) => kind === 'request').map(({ method, outcome }) => `${method} ${outcome}`),
  ).toEqual(['initialize ok', 'tools/list ok', 'tools/call ok']);
  const shown = (await Promise.all(rows.map(({ seq }) => at('trace.row', { seq })))).flatMap(
    ({ events }) => events,
  );
  const [, ...stored] = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  // That one has no row.
  expect(shown).toEqual(
    expect.arrayContaining(stored.filter(({ status }) => status?.state !== 'connecting')),
  );
  expect(JSON.stringify(shown)).toContain('玉露 [masked:');
});
