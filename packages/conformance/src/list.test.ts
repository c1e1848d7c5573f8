import { expect, test } from 'vitest';
import { erasOf, levelIn, specUrl, VERSIONS } from './check.ts';
import { CHECK_GROUPS, checkNamed, CHECKS } from './list.ts';

test('each id is used once, and can be named with or without the prefix of its finding', () => {
  expect(new Set(CHECKS.map(({ id }) => id)).size).toBe(CHECKS.length);
  expect(['ping', ' conformance-ping'].map(checkNamed)).toEqual(['ping', 'ping']);
  expect(() => checkNamed('pnig')).toThrow("There is no conformance check 'pnig'.");
});

const INTRO = `# Conformance checks

Generated from \`packages/conformance/src/checks\` by \`npm test -- list.test --update\`. [Conformance](../conformance.md) says how to run them.

A broken MUST is an error, a SHOULD a warning, and advice a note. The checks of deployment are MUST where they send a request that must be answered and that real hosts send. A check's finding is \`conformance-ID\`. The level links to the specification of each version that the check applies to; 2025-11-25 also stands for the earlier ones.`;

const TRANSPORTS = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' };
const plain = (text) => text.replaceAll(/[\\*$<[]|\b_|_\b/g, '\\$&');

function row(check) {
  const { id, transports, expects, fails, fix } = check;
  const levels = erasOf(check).map(
    (era) => `[${levelIn(check, era)}](${specUrl(check, era)}) in ${VERSIONS[era]}`,
  );
  const over = transports?.map((name) => TRANSPORTS[name]).join(', ') ?? 'all';
  return `| \`${id}\` | ${levels.join(', ')} | ${over} | ${[expects, fails, fix].map(plain).join(' | ')} |`;
}

test('the reference in docs is that of the descriptors', async () => {
  const head =
    '| Id | Level | Transports | Expects | Fails a server that | Fix |\n| --- | --- | --- | --- | --- | --- |';
  const groups = Object.entries(CHECK_GROUPS).map(
    ([title, checks]) => `## ${title}\n\n${[head, ...checks.map(row)].join('\n')}`,
  );
  await expect(`${[INTRO, ...groups].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../docs/reference/conformance.md',
  );
});
