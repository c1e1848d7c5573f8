// What hosts do, or once did, to an ordinary server. Each rule gives one note, however many tools it concerns.

import { isVisibleTo } from '@inspector/protocol/apps';
import { isRecord } from '@inspector/json/text';
import { grouped } from '../../tokens.ts';
import {
  anInput,
  aParameter,
  aTool,
  type Hit,
  issue,
  measured,
  notes,
  type Rule,
  type ToolCost,
} from '../rule.ts';
import { walkSchema } from '../tool.ts';

function* toolsThat(count: number, says: string): Iterable<Hit> {
  if (count > 0) yield { path: [], says: `has ${grouped(count)} ${count === 1 ? 'tool' : 'tools'} ${says}` };
}

function countDialect(tools: readonly ToolCost[], member: string, dialect: RegExp): number {
  return tools.filter(({ value: { [member]: schema } }) => {
    return isRecord(schema) && typeof schema.$schema === 'string' && dialect.test(schema.$schema);
  }).length;
}

const FIXED = 'Nothing is needed for current builds.';

const inputDialect: Rule = {
  id: 'input-dialect',
  summary: '`inputSchema` names the dialect 2020-12, as Zod 4 does. The bug report is closed.',
  verdicts: [notes('vscode', 'dropped such tools, in builds of 2025.')],
  fix: `${FIXED} For those builds, remove $schema.`,
  sources: [issue('microsoft/vscode', 251_315)],
  checked: '2026-12-25',
  coversAppTools: true,
  fails: anInput({ $schema: 'https://json-schema.org/draft/2020-12/schema', properties: {} }),
  passes: aTool(),
  server: (_server, tools) =>
    toolsThat(countDialect(tools, 'inputSchema', /2020-12/), 'whose inputSchema.$schema names 2020-12'),
};

const outputDialect: Rule = {
  id: 'output-dialect',
  summary:
    '`outputSchema` names a dialect before 2020-12, as the TypeScript SDK 1.x does. The specification allows it, and the validator that failed on it has since been fixed.',
  verdicts: [
    notes('claude-desktop', 'refused every call of such tools, in builds of August and September 2026.'),
  ],
  fix: `${FIXED} For those builds, remove $schema, or use version 2 of the TypeScript SDK.`,
  sources: [
    issue('anthropics/claude-code', 86_142),
    issue('anthropics/claude-code', 88_882),
    'https://github.com/modelcontextprotocol/typescript-sdk/pull/2534',
  ],
  checked: '2026-12-25',
  coversAppTools: true,
  fails: aTool({ outputSchema: { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object' } }),
  passes: aTool({ outputSchema: { type: 'object' } }),
  server: (_server, tools) =>
    toolsThat(
      countDialect(tools, 'outputSchema', /draft-0\d|2019-09/),
      'whose outputSchema.$schema names a dialect before 2020-12',
    ),
};

/** Copilot CLI moves `minItems` too, but Codex keeps it, so nothing is lost. */
const MOVED_BY_COPILOT = new Set(
  'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern format maxItems uniqueItems minProperties maxProperties patternProperties propertyNames dependentRequired not if then else'.split(
    ' ',
  ),
);
const REMOVED_BY_CODEX = new Set([
  ...MOVED_BY_COPILOT,
  ...'default examples deprecated nullable prefixItems contains contentEncoding'.split(' '),
]);

const CODEX_REMOVES = measured('codex', 'info', 'changed', 'removes them, so the model cannot see them.');
const COPILOT_MOVES = measured('copilot-cli', 'info', 'changed', 'moves the constraints into descriptions.');

/** At the top level, `root-combinator` reports these. */
const CONDITIONS = new Set(['not', 'if', 'then', 'else']);

function keywordsOf({ value }: ToolCost): string[] {
  return walkSchema(value, 'inputSchema').nodes.flatMap(({ schema, parent }) =>
    Object.keys(schema).filter((key) => REMOVED_BY_CODEX.has(key) && (parent || !CONDITIONS.has(key))),
  );
}

const constraintKeywords: Rule = {
  id: 'constraint-keywords',
  summary: `An input schema uses ${[...REMOVED_BY_CODEX].join(', ')}.`,
  verdicts: [CODEX_REMOVES, COPILOT_MOVES],
  fix: 'Keep them. Where the model must know a limit or a default, also say it in the description.',
  sources: [],
  checked: '2026-12-30',
  fails: aParameter({ type: 'integer', maximum: 5 }),
  passes: aParameter({ type: 'integer', description: 'At most 5.' }),
  *server(_server, tools) {
    const users = tools.map(keywordsOf).filter(({ length }) => length > 0);
    const used = [...new Set(users.flat())].toSorted();
    const verdicts = used.some((key) => MOVED_BY_COPILOT.has(key)) ? undefined : [CODEX_REMOVES];
    const says = `whose input uses the ${used.length === 1 ? 'keyword' : 'keywords'} ${used.join(', ')}`;
    for (const hit of toolsThat(users.length, says)) yield { ...hit, verdicts };
  },
};

const instructionsIgnored: Rule = {
  id: 'instructions-ignored',
  summary: 'The server has `instructions`.',
  verdicts: (['copilot-cli', 'cline'] as const).map((host) =>
    measured(host, 'info', 'changed', 'does not give them to the model.'),
  ),
  fix: "Put what the model must know about a tool in that tool's description.",
  sources: [],
  checked: '2026-12-30',
  fails: { ...aTool(), instructions: 'Search before you write a note.' },
  passes: aTool(),
  *server({ instructions }) {
    if (instructions?.trim()) yield { path: ['instructions'], says: 'is set' };
  },
};

const appToolShown: Rule = {
  id: 'app-tool-shown',
  summary:
    "A tool's `_meta.ui.visibility` leaves out the model. Rules about what a model reads are not applied to such a tool, but a host without MCP Apps may not hide it.",
  verdicts: (['copilot-cli', 'gemini-cli', 'opencode'] as const).map((host) =>
    measured(host, 'info', 'kept', 'gives such tools to the model, if the server lists them.'),
  ),
  fix: 'List such tools only to a client that declares the extension io.modelcontextprotocol/ui.',
  sources: [],
  checked: '2026-12-30',
  coversAppTools: true,
  fails: aTool({ _meta: { ui: { visibility: ['app'] } } }),
  passes: aTool({ _meta: { ui: { visibility: ['app', 'model'] } } }),
  server: (_server, tools) =>
    toolsThat(tools.filter(({ value }) => !isVisibleTo(value, 'model')).length, 'only for an app'),
};

export const ORDINARY_RULES = [
  constraintKeywords,
  instructionsIgnored,
  appToolShown,
  inputDialect,
  outputDialect,
];
