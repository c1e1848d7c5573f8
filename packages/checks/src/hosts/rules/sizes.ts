import { isRecord } from '@inspector/json/text';
import { grouped } from '../../tokens.ts';
import { isKeptByCodex } from '../readers.ts';
import {
  aParameter,
  aTool,
  degrades,
  dropsAll,
  type Example,
  issue,
  measured,
  refusesAll,
  type Rule,
  unverified,
  type Verdict,
} from '../rule.ts';
import type { Node } from '../tool.ts';

export const manyTools = (count: number, { tools: [tool] }: Example = aTool()): Example => ({
  tools: Array.from({ length: count }, (_, index) => ({ ...tool, name: `search_${index}` })),
});

const CODEX_BYTES = 5000;
const CODEX_VALUES = ['$ref', 'type', 'description', 'enum', 'minItems', 'required'];
const encoder = new TextEncoder();

function scalarBytes(value: unknown): number {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return (
    encoder.encode(JSON.stringify(items.filter((item) => typeof item !== 'object'))).length -
    (Array.isArray(value) ? 0 : 2)
  );
}

/** A node as compact JSON, with its own key, and without the nodes in it. */
function ownBytes({ schema, path }: Node): number {
  const key = path.at(-1);
  let bytes = 2 + (typeof key === 'string' && path.length > 1 ? scalarBytes(key) + 1 : 0);
  for (const name of CODEX_VALUES)
    if (schema[name] !== undefined) bytes += name.length + 4 + scalarBytes(schema[name]);
  return bytes + (isRecord(schema.properties) ? '"properties":{}'.length : 0);
}

const schemaSize: Rule = {
  id: 'schema-size',
  summary: '`inputSchema` is over 5,000 bytes, counting only the keywords that Codex keeps.',
  verdicts: [
    measured(
      'codex',
      'warning',
      'changed',
      'removes its descriptions, then its definitions, then everything below three levels.',
    ),
  ],
  fix: 'Split the tool, or shorten its descriptions and enums.',
  sources: [
    'https://github.com/openai/codex/blob/339e981ba71b131eae3e2086a22b143f455a8cb8/codex-rs/tools/src/json_schema/compaction.rs',
  ],
  checked: '2026-12-25',
  fails: aParameter({
    type: 'string',
    description: 'A notebook.',
    enum: Array.from({ length: 500 }, (_, index) => `notebook_${index}`),
  }),
  passes: aParameter({ type: 'string' }),
  *tool({ input, text }) {
    if (text.length * 3 <= CODEX_BYTES) return;
    const bytes = input.nodes
      .filter((node) => isKeptByCodex(node, input))
      .reduce((sum, node) => sum + ownBytes(node), 0);
    if (bytes > CODEX_BYTES) yield { path: ['inputSchema'], says: `takes about ${grouped(bytes)} bytes` };
  },
};

const TOOL_TOKENS = refusesAll('chatgpt', 'will not create the connector if one tool has over 5,000 tokens.');
const SERVER_TOKENS = degrades(
  'chatgpt',
  'has refused a connector whose tools had over 16,000 tokens in total.',
);

const definitionTokens: Rule = {
  id: 'definition-tokens',
  summary: 'One tool has about 5,000 tokens or more, or all tools together have over 16,000.',
  verdicts: [TOOL_TOKENS, SERVER_TOKENS],
  fix: 'Shorten descriptions and enums, or offer fewer tools at a time.',
  sources: [issue('directus/mcp', 14), issue('homeassistant-ai/ha-mcp', 614)],
  checked: '2026-12-25',
  fails: aTool({ description: 'Finds notes. '.repeat(2500) }),
  passes: aTool(),
  *tool({ tokens }) {
    if (tokens >= 5000)
      yield { path: [], says: `has an estimated ${grouped(tokens)} tokens`, verdicts: [TOOL_TOKENS] };
  },
  *server(_server, tools) {
    const total = tools.reduce((sum, { tokens }) => sum + tokens, 0);
    if (total > 16_000)
      yield {
        path: ['tools'],
        says: `has an estimated ${grouped(total)} tokens in total`,
        verdicts: [SERVER_TOKENS],
      };
  },
};

const TOOL_LIMITS: [most: number, Verdict][] = [
  [40, unverified(degrades('cursor', 'used only 40 tools, in 2025.'))],
  [100, unverified(degrades('windsurf', 'uses at most 100 tools.'))],
  [128, degrades('vscode', 'sends at most 128 tools with a request.')],
  [128, refusesAll('openai-api', 'answers 400 to more than 128 tools.')],
  [512, unverified(refusesAll('gemini-api', 'answers 400 to more than 512 tools.'))],
  [2048, { ...dropsAll('codex'), effect: 'refuses a server with more than 2,048 tools.' }],
];

const toolCount: Rule = {
  id: 'tool-count',
  summary: 'This one server has more tools than a host accepts from all its servers together.',
  verdicts: TOOL_LIMITS.map(([, verdict]) => verdict),
  fix: 'Let users choose sets of tools, or merge tools that differ only by an argument.',
  sources: [
    'https://github.com/microsoft/vscode-copilot-chat/blob/31acd00a86424e2ee6e980e54919cf31fbf88030/src/platform/configuration/common/configurationService.ts',
    issue('zed-industries/zed', 32_946),
    issue('anomalyco/opencode', 4909),
  ],
  checked: '2026-12-30',
  fails: manyTools(129),
  passes: manyTools(40),
  *server(_server, { length }) {
    const verdicts = TOOL_LIMITS.flatMap(([most, verdict]) => (length > most ? verdict : []));
    yield { path: ['tools'], says: `has ${grouped(length)} items`, verdicts };
  },
};

export const SIZE_RULES = [schemaSize, definitionTokens, toolCount];
