import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APP_FINDINGS } from './apps.ts';
import { AUTH_FINDINGS } from './auth.ts';
import { CHECK_FINDINGS } from './checks.ts';
import { EVENT_FINDINGS, SKILL_FINDINGS } from './extensions.ts';
import { FEATURE_FINDINGS } from './features.ts';
import { finding, FINDINGS } from './finding.ts';
import { HOST_RUN_FINDINGS } from './host-runs.ts';
import { LIMIT_FINDINGS } from './limits.ts';
import { MESSAGE_FINDINGS } from './messages.ts';
import { SAFETY_FINDINGS } from './safety.ts';
import { SCHEMA_FINDINGS } from './schemas.ts';
import { TRANSPORT_FINDINGS } from './transports.ts';

const TOPICS = {
  'Transports and encoding': TRANSPORT_FINDINGS,
  Messages: MESSAGE_FINDINGS,
  'Handshake, lists and calls': FEATURE_FINDINGS,
  Schemas: SCHEMA_FINDINGS,
  'Sign-in': AUTH_FINDINGS,
  'MCP Apps': APP_FINDINGS,
  Skills: SKILL_FINDINGS,
  Events: EVENT_FINDINGS,
  Safety: SAFETY_FINDINGS,
  'Probes and snapshots': CHECK_FINDINGS,
  'Real hosts': HOST_RUN_FINDINGS,
  "Inspector's limits and errors": LIMIT_FINDINGS,
};
const IDS = Object.keys(FINDINGS);
const ROOT = new URL('../../../../', import.meta.url);

test('a finding takes from its descriptor what the caller does not give', () => {
  const { means, fix } = FINDINGS['not-utf8'];
  const usual = { rule: 'not-utf8', severity: 'error', message: means, where: 'stderr', fix };
  expect(finding('not-utf8', 'stderr')).toEqual(usual);
  const given = { severity: 'info', fix: 'Do this.' };
  expect(finding('not-utf8', 'stderr', 'It broke.', given)).toEqual({
    ...usual,
    ...given,
    message: 'It broke.',
  });
});

test('each id is declared once, in a topic of the reference', () => {
  expect(Object.values(TOPICS).flatMap(Object.keys)).toEqual(IDS);
});

test('each declared finding is reported somewhere', () => {
  const entries = (folder, options) =>
    readdirSync(new URL(folder, ROOT), options).map((name) => folder + name);
  const source = ['apps/', 'packages/']
    .flatMap((folder) => entries(folder))
    .filter((folder) => existsSync(new URL(`${folder}/src/`, ROOT)))
    .flatMap((folder) => entries(`${folder}/src/`, { recursive: true }))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !/checks\/src\/findings\b/.test(path))
    .map((path) => readFileSync(new URL(path, ROOT), 'utf8'))
    .join('\n');
  // These two families are completed from a member of the event or the row.
  expect(
    IDS.filter((id) => !source.includes(`'${id.replace(/^(?:framing|response(?!-late))-/, '')}'`)),
  ).toEqual([]);
});

const INTRO = `# Findings

Generated from \`packages/checks/src/findings\` by \`npm test -- finding.test --update\`. What particular hosts reject is in [Host rules](host-rules.md).

A finding says what happened, where, and how to fix it. It is shown beside its message, under Problems, and on stderr of \`--cli\`. Its severity is error, warning or note (\`info\` in JSON). An error [fails the call that caused it](../cli.md#fail-a-job-on-findings). An error in a message that the client sent is only a warning.

Inspector continues where a real host would hang, disconnect or drop a whole list, so it can show a result that a host would not. Messages are checked against the negotiated protocol version; to check another, connect with \`--protocol-version\`. One message or definition gets at most 20 findings from the specification. A path such as \`tools[57].inputSchema\` counts from 0 through all pages.`;

const plain = (text) => text.replaceAll(/[\\*$<[]|\b_|_\b/g, '\\$&');

function row([id, { severity, means, note, fix, spec }]) {
  const link = spec && `[Specification](${new URL(spec, 'https://modelcontextprotocol.io/specification/')})`;
  const meaning = [plain(means), note, link].filter(Boolean).join(' ');
  return `| \`${id}\` | ${severity === 'info' ? 'note' : severity} | ${meaning} | ${plain(fix)} |`;
}

test('the reference in docs is that of the descriptors', async () => {
  const head = '| Id | Severity | Meaning | Fix |\n| --- | --- | --- | --- |';
  const topics = Object.entries(TOPICS).map(
    ([title, list]) => `## ${title}\n\n${[head, ...Object.entries(list).map(row)].join('\n')}`,
  );
  await expect(`${[INTRO, ...topics].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/reference/findings.md',
  );
});
