import { expect, test } from 'vitest';
import { BASIS } from './matrix.ts';
import { CHECKED_HOSTS, hostLabel } from '@inspector/hosts/ids';
import { Review } from './review.ts';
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
    (finding) => finding.rule === rule,
  );
}

function patched(tool, { path, json }) {
  const copy = structuredClone(tool);
  const parent = path.slice(0, -1).reduce((value, key) => value[key], copy);
  if (json === undefined) delete parent[path.at(-1)];
  else parent[path.at(-1)] = JSON.parse(json);
  return copy;
}

test.each([...RULES.values()])(
  '$id finds its failing example, and neither its passing one nor its own patch',
  (rule) => {
    const found = findingsOf(rule.fails, rule.id);
    expect(found).not.toEqual([]);
    expect(findingsOf(rule.passes, rule.id)).toEqual([]);
    const patchs = found.flatMap(({ patch }) => patch ?? []);
    const after =
      patchs.length === found.length ? { tools: [patchs.reduce(patched, rule.fails.tools[0])] } : rule.passes;
    expect(findingsOf(after, rule.id)).toEqual([]);
  },
);

const code = (example) => {
  const text = JSON.stringify(
    example.tools.length === 1 && !example.instructions ? example.tools[0] : example,
  )
    .replace('"description":"Finds notes.",', '')
    .replaceAll(/\p{Cf}/gu, (char) => `\\u{${char.codePointAt(0).toString(16)}}`);
  return `\`${text.length > 300 ? `${text.slice(0, 120)}…` : text}\``;
};

const ruleText = ({ id, summary, verdicts, fix, sources, checked, fails, passes }) =>
  [
    `### \`${id}\`\n\n${summary}\n`,
    ...verdicts.map(
      ({ host, severity, effect, unverified }) =>
        `- **${severity}**: ${hostLabel(host)} ${effect}${unverified ? ' (unverified)' : ''}`,
    ),
    `- Fix: ${fix}`,
    `- Fails: ${code(fails)}`,
    `- Passes: ${code(passes)}`,
    ...(sources.length > 0
      ? [`- Checked on ${checked}: ${sources.map((url) => `<${url}>`).join(', ')}`]
      : []),
  ].join('\n');

test('the reference in docs is that of the rules', async () => {
  const intro = `# Host rules\n\nGenerated from \`packages/checks/src/hosts\` by \`npm test -- rules.test --update\`. [Checks](../checks.md) says how to run them.\n\n${BASIS} A verdict is marked unverified where its source could not be opened.`;
  const groups = Object.entries(RULE_GROUPS).flatMap(([title, rules]) => [
    `## ${title}`,
    ...rules.map(ruleText),
  ]);
  await expect(`${[intro, ...groups].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/reference/host-rules.md',
  );
});
