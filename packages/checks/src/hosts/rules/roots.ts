// The top level of a tool's two schemas.

import { isRecord } from '@inspector/json/text';
import { describe } from '../../spec/scan.ts';
import {
  anInput,
  answers400,
  aTool,
  degrades,
  issue,
  refuses,
  refusesAll,
  type Rule,
  unverified,
  type Verdict,
  VSCODE_SOURCE,
} from '../rule.ts';
import { rewritten, rootOf, setTo } from '../tool.ts';

const COMBINATORS = ['oneOf', 'anyOf', 'allOf'];
const ROOT_LOGIC = [...COMBINATORS, 'not', 'if'];
const DROPS_LOGIC = [
  refuses('claude-code', 'drops the tool with no message.'),
  degrades('vscode', 'deletes the keyword, so the model never sees it.'),
];
const BRANCHES = [{ required: ['id'] }, { required: ['title'] }];

const rootCombinator: Rule = {
  id: 'root-combinator',
  summary: '`oneOf`, `anyOf`, `allOf`, `not` or `if` is at the top level of `inputSchema`.',
  verdicts: [...DROPS_LOGIC, answers400('anthropic-api')],
  fix: 'Make the input one flat object and check the condition in the handler, or nest the union under a property.',
  sources: [issue('anthropics/claude-code', 95_504), issue('anthropics/claude-code', 4886), VSCODE_SOURCE],
  checked: '2026-12-25',
  fails: anInput({ properties: {}, anyOf: BRANCHES }),
  passes: anInput({ properties: { note: { type: 'object', anyOf: BRANCHES } } }),
  *tool({ input }) {
    for (const keyword of ROOT_LOGIC) {
      if (rootOf(input)[keyword] === undefined) continue;
      const verdicts = COMBINATORS.includes(keyword) ? undefined : DROPS_LOGIC;
      yield { path: ['inputSchema', keyword], says: 'is at the top level of the schema', verdicts };
    }
  },
};

const rootType: Rule = {
  id: 'root-type',
  summary: '`inputSchema` does not have `"type": "object"`.',
  verdicts: [
    refusesAll('claude-code', 'drops every tool of the server with no message.'),
    degrades('vscode', 'shows the model a tool with no parameters.'),
  ],
  fix: 'Write {"type": "object", "properties": {…}}. Convert a Zod or pydantic model to JSON Schema first.',
  sources: [issue('anthropics/claude-code', 88_049), VSCODE_SOURCE],
  checked: '2026-12-25',
  restates: ['spec-missing', 'spec-invalid'],
  fails: aTool({ inputSchema: { properties: {} } }),
  passes: aTool(),
  *tool(tool) {
    const { inputSchema } = tool.value;
    if (!isRecord(inputSchema) || inputSchema.type === 'object') return;
    const path = ['inputSchema', 'type'];
    // Any other member may be a parameter that belongs under properties.
    const isBare = Object.keys(inputSchema).every((key) => /^(?:\$schema|title|description)$/.test(key));
    const patch = isBare
      ? rewritten(
          tool,
          ['inputSchema'],
          [
            ['type', '"object"'],
            ['properties', '{}'],
          ],
        )
      : setTo(path, 'object');
    if (inputSchema.type === undefined) yield { path, says: 'is missing', patch };
    else yield { path, says: `is ${describe(inputSchema.type)}, but must be "object"` };
  },
};

const NEED_PROPERTIES = [
  refusesAll('copilot-cli', 'fails on every prompt with a GPT model.'),
  answers400('openai-api'),
];
/** The reports are all of a bare `{"type": "object"}`, and the specification recommends the closed form. */
const MAY_NEED_PROPERTIES: Verdict[] = NEED_PROPERTIES.map(({ host }) =>
  unverified(degrades(host, 'may answer 400 even if the schema has additionalProperties.')),
);

const rootProperties: Rule = {
  id: 'root-properties',
  summary: '`inputSchema` has no `properties`, as is common for a tool without parameters.',
  verdicts: [...NEED_PROPERTIES, ...MAY_NEED_PROPERTIES],
  fix: 'Add properties, even if it is empty.',
  sources: [issue('github/github-mcp-server', 1548), issue('github/copilot-cli', 2223)],
  checked: '2026-12-25',
  fails: anInput({}),
  passes: aTool(),
  *tool({ input }) {
    const root = rootOf(input);
    if (root.type !== 'object' || root.properties !== undefined) return;
    const path = ['inputSchema', 'properties'];
    const verdicts = root.additionalProperties === undefined ? NEED_PROPERTIES : MAY_NEED_PROPERTIES;
    yield { path, says: 'is missing', verdicts, patch: setTo(path, {}) };
  },
};

const OMIT_DIALECT = 'Remove $schema. MCP then reads the schema as 2020-12.';

const outputDialect: Rule = {
  id: 'output-dialect',
  summary:
    '`outputSchema` names a dialect before 2020-12, as the TypeScript SDK 1.x does. The specification allows it, and the validator that failed on it has since been fixed, so this is a warning.',
  verdicts: [
    degrades('claude-desktop', 'refused every call of the tool, in builds of August and September 2026.'),
  ],
  fix: `${OMIT_DIALECT} The TypeScript SDK 1.x adds it automatically; version 2 writes 2020-12.`,
  sources: [
    issue('anthropics/claude-code', 86_142),
    issue('anthropics/claude-code', 88_882),
    'https://github.com/modelcontextprotocol/typescript-sdk/pull/2534',
  ],
  checked: '2026-12-25',
  fails: aTool({ outputSchema: { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object' } }),
  passes: aTool({ outputSchema: { type: 'object' } }),
  *tool({ output }) {
    const { $schema } = rootOf(output);
    const dialect = typeof $schema === 'string' ? /draft-0\d|2019-09/.exec($schema)?.[0] : undefined;
    const path = ['outputSchema', '$schema'];
    if (dialect) yield { path, says: `names ${dialect}`, patch: { path } };
  },
};

const inputDialect: Rule = {
  id: 'input-dialect',
  summary: '`inputSchema` names the dialect 2020-12. The bug report is closed, so this is a warning.',
  verdicts: [degrades('vscode', 'dropped the tool, in builds of 2025.')],
  fix: OMIT_DIALECT,
  sources: [issue('microsoft/vscode', 251_315)],
  checked: '2026-12-25',
  fails: anInput({ $schema: 'https://json-schema.org/draft/2020-12/schema', properties: {} }),
  passes: aTool(),
  *tool({ input }) {
    const { $schema } = rootOf(input);
    const path = ['inputSchema', '$schema'];
    if (typeof $schema === 'string' && $schema.includes('2020-12'))
      yield { path, says: 'names 2020-12', patch: { path } };
  },
};

const APP = { _meta: { ui: { resourceUri: 'ui://notes/view' } } };
const RESULTS = { anyOf: [{ type: 'object' }, { type: 'null' }] };

const outputUnion: Rule = {
  id: 'output-union',
  summary: '`anyOf` is at the top level of `outputSchema`, on a server that has an MCP App.',
  verdicts: [refusesAll('claude-desktop', 'finds no tools on the connector, and neither does claude.ai.')],
  fix: 'Wrap the union in an object, and wrap structuredContent in the same way.',
  sources: [issue('anthropics/claude-ai-mcp', 485)],
  checked: '2026-12-25',
  fails: aTool({ ...APP, outputSchema: RESULTS }),
  passes: aTool({ ...APP, outputSchema: { type: 'object', properties: { result: RESULTS } } }),
  *tool({ output }, { hasApps }) {
    if (hasApps && rootOf(output).anyOf !== undefined)
      yield { path: ['outputSchema', 'anyOf'], says: 'is at the top level of the schema' };
  },
};

export const ROOT_RULES = [
  rootType,
  rootCombinator,
  rootProperties,
  inputDialect,
  outputDialect,
  outputUnion,
];
