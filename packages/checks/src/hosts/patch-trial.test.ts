import { CHECKED_HOSTS, DEFAULT_HOSTS } from '@inspector/hosts/ids';
import { expect, test } from 'vitest';
import { checkDefinitions } from '../definitions.ts';
import { Review } from './review.ts';
import { aParameter, aTool } from './rule.ts';
import { RULES } from './rules.ts';

function review(tools, hosts = DEFAULT_HOSTS) {
  const ofSpec = checkDefinitions('tools', tools, '2025-11-25');
  const definitions = tools.map((value, index) => ({
    kind: 'tools',
    value,
    text: JSON.stringify(value),
    findings: ofSpec.filter((finding) => finding.index === index),
  }));
  const reviewer = new Review({ name: 'notes', isNamed: true }, definitions, { hosts });
  return definitions.map((definition) => reviewer.definition(definition).findings);
}

function patched(tool, { path, json }) {
  const copy = JSON.parse(JSON.stringify(tool));
  const parent = path.slice(0, -1).reduce((value, key) => value[key], copy);
  if (json === undefined) delete parent[path.at(-1)];
  else parent[path.at(-1)] = JSON.parse(json);
  return copy;
}

const errorsOf = (tools, hosts) =>
  review(tools, hosts)
    .flat()
    .flatMap(({ rule, where, verdicts }) =>
      verdicts.flatMap(({ host, severity }) => (severity === 'error' ? `${rule} ${host} ${where}` : [])),
    );

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const PARAMETERS = [
  ...[...RULES.values()].flatMap(({ fails }) => fails.tools[0].inputSchema?.properties?.query ?? []),
  ...['array', 'object', 'str'].map((type) => ({ type: [type, 'null'] })),
  ...['list', 'dict'].map((type) => ({ type })),
  { type: 'object', properties: [] },
  { type: 'array' },
  { type: 'array', items: [] },
  false,
].filter((schema) => JSON.stringify(schema).length < 500);
const PLACES = [
  (schema) => aParameter(schema),
  (schema) => aParameter(schema, { $schema: DRAFT_07 }),
  (schema) => aParameter({ $ref: '#/$defs/A' }, { $defs: { A: schema } }),
  (schema) => aParameter({ type: 'array', prefixItems: [schema] }),
  (schema) => aParameter({ type: 'array', items: [schema] }),
  (schema) => aTool({ inputSchema: schema }),
  (schema) => aTool({ outputSchema: { $schema: DRAFT_07, type: 'object', properties: { a: schema } } }),
];
const named = (...names) => names.map((name) => aTool({ name }).tools[0]);
const SERVERS = [
  ...[...RULES.values()].map(({ fails }) => fails.tools.slice(0, 1)),
  ...PLACES.flatMap((place) => PARAMETERS.map((schema) => place(schema).tools)),
  aTool({ inputSchema: {} }).tools,
  named('a.b', 'a_b'),
  named('1a', '_1a'),
  named('1'.repeat(54)),
];

test.each([
  ['the usual hosts', DEFAULT_HOSTS],
  ['all hosts', CHECKED_HOSTS],
])('no patch brings a new error for %s', (_, hosts) => {
  const brought = SERVERS.flatMap(([tool, ...others]) => {
    const known = errorsOf([tool, ...others], hosts);
    return review([tool, ...others], hosts)[0].flatMap(({ rule, patch }) =>
      (patch ? errorsOf([patched(tool, patch), ...others], hosts) : [])
        .filter((error) => !known.includes(error))
        .map((error) => `${rule} brings ${error}`),
    );
  });
  expect([...new Set(brought)]).toEqual([]);
});

test.each([
  [aParameter({ type: ['array', 'null'] }), { type: 'array', items: {} }],
  [aParameter({ type: 'str' }), { type: 'string' }],
  [aParameter({ type: 'List[int]' }), { type: 'array', items: {} }],
  [aTool({ inputSchema: {} }), undefined],
])('the patch for %j leaves no error', ({ tools: [tool] }, query) => {
  const fixed = patched(tool, review([tool])[0].find(({ patch }) => patch).patch);
  expect([errorsOf([fixed]), fixed.inputSchema.properties.query]).toEqual([[], query]);
});

test.each([undefined, { type: 'array' }])(
  'the schema that is suggested for %j has no error',
  (inputSchema) => {
    const tool = JSON.parse(JSON.stringify(aTool({ inputSchema }).tools[0]));
    const [suggested] = /\{.*\}/.exec(review([tool])[0][0].fix.replace('…', ''));
    expect(errorsOf([{ ...tool, inputSchema: JSON.parse(suggested) }])).toEqual([]);
  },
);

test('one name is suggested for one tool, and a fix without its patch says what else has to change', () => {
  const [[first], [second]] = review(named('a.b', 'a b'));
  expect([first.patch.json, second.patch]).toEqual(['"a_b"', undefined]);
  expect(second.fix).toContain('another name than "a_b"');
  const [[{ fix, patch }]] = review(named('1'.repeat(54)));
  expect([fix, patch]).toEqual([expect.stringMatching(/^Begin the name.*has 55 characters/), undefined]);
});
