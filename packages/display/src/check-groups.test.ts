import { checkDefinitions } from '@inspector/checks/definitions';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { expect, test } from 'vitest';
import { groupFindings } from './check-groups.ts';
import { findingsText } from './check-text.ts';

const found = (rule, name, message, host = 'codex') => ({
  rule,
  severity: 'warning',
  kind: 'tools',
  name,
  message,
  where: '',
  fix: '',
  verdicts: [{ host, severity: 'warning', effect: '' }],
});
const namesOf = (findings) => groupFindings(findings).map((group) => group.map(({ name }) => name).join());

test('what a real host did is one finding for each host, and keeps every message and tool', () => {
  const many = Array.from({ length: 30 }, (_, index) => found('host-changed', `t${index}`, `Lost ${index}.`));
  const findings = [...many, found('host-changed', 'other', 'Lost 0.', 'opencode')];
  expect(groupFindings(findings)).toHaveLength(2);
  for (const { name, message } of many)
    expect(findingsText(findings)[0]).toContain(`${message}\n    Tool: ${name}`);
});

test('different mistakes under one rule of the specification stay apart', () => {
  const tools = [{ title: 1 }, { title: 1 }, { description: 1 }].map((more, index) => ({
    name: `t${index}`,
    inputSchema: { type: 'object' },
    ...more,
  }));
  const findings = checkDefinitions('tools', tools, '2025-11-25').map((each) => ({
    ...forAnyHost({ ...each, where: each.where.replace(/^tools\[\d\]\./, '') }),
    kind: 'tools',
    name: tools[each.index].name,
  }));
  expect(namesOf(findings)).toEqual(['t0,t1', 't2']);
});

test('probes count once for each tool, and changes once each', () => {
  const of = (rule) => ['a', 'a', 'b'].map((name, index) => found(rule, name, `Case ${index}.`));
  expect(namesOf(of('probe-accepted'))).toEqual(['a,a', 'b']);
  expect(namesOf(of('snapshot-breaking'))).toEqual(['a', 'a', 'b']);
  expect(findingsText(of('snapshot-breaking'))).toEqual([expect.stringContaining('(3 findings)')]);
});
