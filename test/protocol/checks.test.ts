// Each conformance check, on a server that passes it and on one that fails it.

import { CHECKS } from '@inspector/conformance/list';
import { describe, expect, test } from 'vitest';
import { configOf, conformanceOf, TOKEN } from './support.ts';

/** These fail by silence, so a short wait cannot change their verdict. */
const SILENT = new Set([
  'ping',
  'ids',
  'concurrent-requests',
  'joined-messages',
  'stdin-closed',
  'stream-ends',
  'discover-answered',
]);
const WITH_TOKEN = { headers: { authorization: `Bearer ${TOKEN}` } };
/** The flaw cannot be had with this transport, or in this era. */
const NOT_IN = {
  'discover-optional': 'http',
  'malformed-json': 'http',
  'concurrent-requests': 'http',
  'same-lists': 'http',
  'after-cancel': 'http',
  'stays-up': 'http',
  'non-ascii': 'http',
  'split-message': 'http',
  'discover-first': 'http',
  'discover-answered': 'http',
  'later-client': 'http modern',
  'one-response': 'http modern',
  'second-client': 'modern',
  'version-header': 'modern',
};

const cases = CHECKS.flatMap(({ id, spec, transports = ['stdio', 'http'], stage }) =>
  transports
    .filter((transport) => transport !== 'sse')
    .flatMap((transport) =>
      ['legacy', 'modern'].filter((era) => spec[era]).map((era) => ({ id, transport, era, stage })),
    )
    .filter(({ transport, era }) => !`${transport} ${era}`.includes(NOT_IN[id])),
);

test('every check has a failing server', () => {
  expect([...new Set(cases.map(({ id }) => id))]).toEqual(CHECKS.map(({ id }) => id));
});

test.each(cases)('$id fails over $transport in the $era era', async ({ id, transport, era, stage }) => {
  const isProtected = stage === 'anonymous';
  const settings = { ...(isProtected && WITH_TOKEN), ...(SILENT.has(id) && { requestTimeout: 1000 }) };
  const config = await configOf([transport, era, id, ...(isProtected ? ['protected'] : [])], settings);
  const { results, findings } = await conformanceOf(config, { only: [id], earlier: { era, isOpen: false } });
  expect(results).toMatchObject([{ check: id, status: 'failed' }]);
  expect(results[0].sdk).toBeUndefined();
  expect(findings).toMatchObject([
    { rule: `conformance-${id}`, spec: results[0].spec, row: expect.any(Number) },
  ]);
  expect(findings[0].exchange).not.toEqual([]);
});

describe('a correct server', () => {
  const passed = new Set();

  test.each([
    ['stdio', 'legacy'],
    ['stdio', 'modern'],
    ['stdio', 'both'],
    ['http', 'legacy'],
    ['http', 'modern'],
    ['http', 'both', 'protected'],
  ])('fails nothing over %s in the era %s', async (...args) => {
    const run = await conformanceOf(await configOf(args, args.includes('protected') && WITH_TOKEN));
    expect(run.failures).toEqual([]);
    expect(run.unchecked).toBeUndefined();
    expect(run.protocolVersions).toEqual(
      { legacy: ['2025-11-25'], modern: ['2026-07-28'], both: ['2025-11-25', '2026-07-28'] }[args[1]],
    );
    expect(new Set(run.results.map(({ check }) => check)).size).toBe(CHECKS.length);
    expect(run.results.filter(({ status, message }) => status === 'skipped' && !message)).toEqual([]);
    expect((await run.trace.problems()).filter(({ rule }) => rule === 'internal-error')).toEqual([]);
    for (const id of run.passed) passed.add(id);
  });

  test('has passed every check', () => {
    expect(CHECKS.map(({ id }) => id).filter((id) => !passed.has(id))).toEqual([]);
  });
});
