import { expect, test } from 'vitest';
import { BASIS, verdictText } from './matrix.ts';
import { CHECKED_HOSTS, measuredVersion } from '@inspector/hosts/ids';
import { Review } from './review.ts';
import { aParameter } from './rule.ts';
import { RULE_GROUPS, RULES } from './rules.ts';

function findingsOf({ tools, instructions }, rule) {
  const definitions = tools.map((value) => ({
    kind: 'tools',
    value,
    text: JSON.stringify(value),
    findings: [],
  }));
  const review = new Review({ name: 'notes', isNamed: true, instructions }, definitions, {
    hosts: CHECKED_HOSTS,
  });
  const reviewed = definitions.map((definition) => review.definition(definition));
  return [...review.server(reviewed), ...reviewed.flatMap(({ findings }) => findings)].filter(
    (finding) => !rule || finding.rule === rule,
  );
}

function patched(tool, { path, json }) {
  const copy = structuredClone(tool);
  const parent = path.slice(0, -1).reduce((value, key) => value[key], copy);
  if (json === undefined) delete parent[path.at(-1)];
  else parent[path.at(-1)] = JSON.parse(json);
  return copy;
}

/** As the reference page shows it: one tool by itself, and invisible characters as escapes. */
function printed(example) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = JSON.stringify(
    example.tools.length === 1 && !example.instructions && !example.result ? example.tools[0] : example,
  );
  return text.replaceAll(/\p{Cf}/gu, (char) => char.split('').map(escape).join(''));
}

/** The examples are tested as a reader would copy them. */
function copied(example) {
  const value = JSON.parse(printed(example));
  return value.tools ? value : { tools: [value] };
}

test.each([...RULES.values()])(
  '$id finds its failing example, and neither its passing one nor its own patch',
  (rule) => {
    const found = findingsOf(copied(rule.fails), rule.id);
    expect(found).not.toEqual([]);
    expect(findingsOf(copied(rule.passes), rule.id)).toEqual([]);
    const patches = found.flatMap(({ patch }) => patch ?? []);
    const after =
      patches.length === found.length
        ? { tools: [patches.reduce(patched, rule.fails.tools[0])] }
        : rule.passes;
    expect(findingsOf(after, rule.id)).toEqual([]);
  },
);

test('a verdict says what it rests on', () => {
  const [claude, ...others] = RULES.get('parameter-name').verdicts.map(verdictText);
  expect(claude).toBe(`Claude Code drops the tool. (Measured on ${measuredVersion('claude-code')}.)`);
  expect(others).toEqual(['Anthropic API answers 400 to any request with the tool. (From documentation.)']);
});

test('a tool that is only for an app is held to what a client needs, and not to what a model needs', () => {
  const inputSchema = { properties: { 'a[0]': { type: 'array' } }, anyOf: [{}] };
  const _meta = { ui: { visibility: ['app'] } };
  const tools = Array.from({ length: 129 }, (_, index) => ({ name: `poll.${index}`, inputSchema, _meta }));
  const found = findingsOf({ tools });
  expect([...new Set(found.map(({ rule }) => rule))]).toEqual(['app-tool-shown', 'root-type']);
  expect(found[1].verdicts.map(({ host }) => host)).toEqual(['gemini-cli', 'opencode']);
});

test('a fixed bug is one note, however many tools have the line', () => {
  const [tool] = RULES.get('output-dialect').fails.tools;
  const found = findingsOf({ tools: ['a', 'b', 'c'].map((name) => ({ ...tool, name })) }, 'output-dialect');
  expect(found).toMatchObject([{ severity: 'info', message: expect.stringContaining('has 3 tools') }]);
});

test.each([
  [
    'through another',
    { $ref: '#/$defs/A' },
    { A: { items: { $ref: '#/$defs/B' } }, B: {}, C: {} },
    ['A', 'B'],
  ],
  ['only by each other', {}, { A: { $ref: '#/$defs/B' }, B: { $ref: '#/$defs/A' } }, []],
  ['in part', { $ref: '#/$defs/A/not' }, { A: { not: {} }, B: {} }, ['A']],
  ['by an escaped name', { $ref: '#/$defs/a~1b%20c' }, { 'a/b c': {}, B: {} }, ['a/b c']],
  ['by an unknown keyword', { discriminator: { mapping: { a: '#/$defs/A' } } }, { A: {}, B: {} }, ['A']],
])('the patch keeps just the definitions in use, if some are used %s', (_, schema, $defs, kept) => {
  const example = aParameter(schema, { $defs });
  const [{ patch }] = findingsOf(example, 'definitions-unused');
  expect(Object.keys(patched(example.tools[0], patch).inputSchema.$defs ?? {})).toEqual(kept);
});

test('unused definitions are a warning if they cost much, and nothing where an anchor may lead to them', () => {
  const severities = (A) =>
    findingsOf(aParameter({}, { definitions: { A } }), 'definitions-unused').map(({ severity }) => severity);
  expect(severities({ description: 'A note. '.repeat(60) })).toEqual(['warning']);
  expect(severities({ description: 'A note.' })).toEqual(['info']);
  expect(severities({ $anchor: 'a' })).toEqual([]);
});

function code(example) {
  const text = printed(example);
  return `\`${text.length > 400 ? `${text.slice(0, 120)}…` : text}\``;
}

const ruleText = ({ id, summary, verdicts, fix, sources, checked, fails, passes }) =>
  [
    `### \`${id}\`\n\n${summary}\n`,
    ...verdicts.map(
      (each) => `- **${each.severity === 'info' ? 'note' : each.severity}**: ${verdictText(each)}`,
    ),
    `- Fix: ${fix}`,
    `- Fails: ${code(fails)}`,
    `- Passes: ${code(passes)}`,
    ...(sources.length > 0
      ? [`- Checked on ${checked}: ${sources.map((url) => `<${url}>`).join(', ')}`]
      : []),
  ].join('\n');

test('the reference in docs is that of the rules', async () => {
  const intro = `# Host rules\n\nGenerated from \`packages/checks/src/hosts\` by \`npm test -- rules.test --update\`. [Checks](../checks.md) says how to run them.\n\n${BASIS} \`npm run test:hosts\` repeats the measurements. What a model's API refuses cannot be measured that way. A verdict is marked unverified where its source could not be opened.`;
  const groups = Object.entries(RULE_GROUPS).flatMap(([title, rules]) => [
    `## ${title}`,
    ...rules.map(ruleText),
  ]);
  await expect(`${[intro, ...groups].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/reference/host-rules.md',
  );
});
