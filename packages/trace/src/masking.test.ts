import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trace } from './trace.ts';

const SECRETS = [
  'k3Y-9fQ2xLw81zRt',
  'postgres',
  'required',
  'created_at',
  '10000000',
  'object',
  'tools/call',
  '2025-11-25',
  '1234567890123456',
];

const word = fc.constantFrom(...SECRETS, 'a', 'two words');
const uri = word.map((password) => `postgres://me:${encodeURIComponent(password)}@db/${password.length}`);
const scalar = fc.oneof(
  word,
  uri,
  word.map((each) => `password=${each}`),
  fc.constantFrom(10000000, 1234567890123456, null),
);
const members = (value) => fc.dictionary(fc.constantFrom('password', 'created_at', 'required'), value);
const property = fc.oneof(
  fc.record({ type: fc.constantFrom('string', 'integer') }),
  fc.constantFrom(
    { pattern: '^k3Y' },
    { maxLength: 12 },
    { minLength: 16 },
    { format: 'uri' },
    { anyOf: [{ pattern: '^k3Y' }, { type: 'null' }] },
  ),
  fc.record({ enum: fc.uniqueArray(word, { minLength: 1, maxLength: 2 }) }),
);
const schema = fc.record({
  type: fc.constant('object'),
  properties: members(property),
  required: fc.subarray(['created_at']),
});
const conversation = fc.record({
  tool: fc.record({
    name: word.map((each) => `${each}_query`),
    description: scalar,
    inputSchema: schema,
    outputSchema: schema,
  }),
  resources: fc.array(fc.record({ name: word, uri: fc.oneof(uri, word) }), { maxLength: 3 }),
  result: fc.record({
    content: fc.array(fc.record({ type: fc.constantFrom('text', 'object'), text: scalar }), { maxLength: 2 }),
    structuredContent: members(scalar),
    isError: fc.boolean(),
  }),
});

function live({ tool, resources, result }, secret) {
  const trace = new Trace();
  const events = [];
  trace.subscribe((event) => events.push(event));
  if (secret) trace.secrets.add('PASSWORD', secret);
  const exchanges = [
    ['tools/list', {}, { tools: [tool] }],
    ['resources/list', {}, { resources }],
    ['tools/call', { name: tool.name }, result],
  ];
  for (const [id, [method, params, answer]] of exchanges.entries()) {
    for (const [dir, message] of [
      ['out', { method, params }],
      ['in', { result: answer }],
    ]) {
      const value = { jsonrpc: '2.0', id, ...message };
      trace.append({ type: 'message', dir, text: JSON.stringify(value) }, value);
    }
  }
  return { trace, events };
}

async function verdictOf(trace) {
  await trace.problems();
  return [...trace.ledger.views.protocol].map((row) => ({
    outcome: row.outcome,
    findings: trace.findings
      .of(row)
      .map(({ rule, where }) => `${rule} ${where}`)
      .toSorted(),
  }));
}

test('masking changes no outcome or finding, live or in the reopened recording', async () => {
  let [masked, flagged] = [0, 0];
  await fc.assert(
    fc.asyncProperty(conversation, fc.constantFrom(...SECRETS), async (given, secret) => {
      const expected = await verdictOf(live(given).trace);
      const { trace, events } = live(given, secret);
      const verdict = await verdictOf(trace);
      // That a result holds the secret can be said only by one who knows it.
      const others = (rows) =>
        rows.map((row) => ({
          ...row,
          findings: row.findings.filter((each) => !each.startsWith('credential-exposed')),
        }));
      expect(others(verdict)).toEqual(others(expected));

      const reopened = new Trace();
      for (const event of events) reopened.replay(JSON.parse(JSON.stringify(event)));
      expect(await verdictOf(reopened)).toEqual(verdict);

      for (const { text } of events.filter(({ type }) => type === 'message')) JSON.parse(text);
      if (secret === SECRETS[0])
        expect(JSON.stringify([events, await trace.problems()])).not.toContain(secret);
      masked += events.some((event) => event.masked);
      flagged += expected.some(({ findings }) => findings.length > 0);
    }),
    { seed: 15, numRuns: 400 },
  );
  expect(Math.min(masked, flagged)).toBeGreaterThan(40);
});
