// The top level of `inputSchema`.

import { isRecord } from '@inspector/json/text';
import { describe } from '../../spec/scan.ts';
import { ifForModel } from '../readers.ts';
import {
  anInput,
  answers400,
  aTool,
  degrades,
  dropsAll,
  dropsTool,
  issue,
  measured,
  type Rule,
  unverified,
  VSCODE_SOURCE,
} from '../rule.ts';
import { listOf, rewritten, rootOf, setTo } from '../tool.ts';

const ANTHROPIC = answers400('anthropic-api');
const OPENAI = answers400('openai-api');
const VSCODE_DELETES = degrades('vscode', 'deletes the keyword, so the model never sees it.');
const CLAUDE_FLATTENS = measured(
  'claude-code',
  'warning',
  'changed',
  'flattens it into one object, and adds a sentence about it to the description.',
  'Input constraint:',
);
const COPILOT_REMOVES = measured('copilot-cli', 'warning', 'changed', 'takes the keyword out of the schema.');
const CODEX_REMOVES = measured(
  'codex',
  'warning',
  'changed',
  'removes not and if, so the model never sees them.',
);
const FOR_COMBINATOR = [ANTHROPIC, OPENAI, CLAUDE_FLATTENS, COPILOT_REMOVES, VSCODE_DELETES];
const FOR_CONDITION = [CODEX_REMOVES, COPILOT_REMOVES, VSCODE_DELETES];
const ROOT_LOGIC = Object.entries({
  oneOf: FOR_COMBINATOR,
  anyOf: FOR_COMBINATOR,
  allOf: FOR_COMBINATOR,
  not: [OPENAI, ...FOR_CONDITION],
  if: FOR_CONDITION,
});
const BRANCHES = [{ required: ['id'] }, { required: ['title'] }];
const KEYS = { id: { type: 'string' }, title: { type: 'string' } };

const rootCombinator: Rule = {
  id: 'root-combinator',
  summary: '`oneOf`, `anyOf`, `allOf`, `not` or `if` is at the top level of `inputSchema`.',
  verdicts: [...FOR_COMBINATOR, CODEX_REMOVES],
  fix: 'Make the input one flat object and check the condition in the handler, or nest the union under a property.',
  sources: [issue('anthropics/claude-code', 4886), issue('nspady/google-calendar-mcp', 39), VSCODE_SOURCE],
  checked: '2026-12-30',
  fails: anInput({ properties: KEYS, anyOf: BRANCHES }),
  passes: anInput({ properties: { note: { type: 'object', properties: KEYS, anyOf: BRANCHES } } }),
  *tool({ input }) {
    for (const [keyword, verdicts] of ROOT_LOGIC) {
      if (rootOf(input)[keyword] !== undefined)
        yield { path: ['inputSchema', keyword], says: 'is at the top level of the schema', verdicts };
    }
  },
};

const LOSE_ALL = [dropsAll('gemini-cli'), dropsAll('opencode')];
const CODEX_LOSES_ALL = dropsAll('codex');
const CLAUDE_DROPS = dropsTool('claude-code');
const CLINE_DROPS = dropsTool('cline');
const VSCODE_EMPTIES = degrades('vscode', 'shows the model a tool with no parameters.');

const rootType: Rule = {
  id: 'root-type',
  summary:
    '`inputSchema` does not have `"type": "object"`, or is missing. Codex and Cline object only to a missing one.',
  verdicts: [...LOSE_ALL, CLAUDE_DROPS, CODEX_LOSES_ALL, CLINE_DROPS, VSCODE_EMPTIES],
  fix: 'Write {"type": "object", "properties": {…}}. Convert a Zod or pydantic model to JSON Schema first.',
  sources: [VSCODE_SOURCE],
  checked: '2026-12-25',
  restates: ['spec-missing', 'spec-invalid'],
  coversAppTools: true,
  fails: aTool({ inputSchema: { properties: {} } }),
  passes: aTool(),
  *tool(tool) {
    const { inputSchema } = tool.value;
    if (inputSchema === undefined) {
      yield {
        path: ['inputSchema'],
        says: 'is missing',
        verdicts: [...LOSE_ALL, CODEX_LOSES_ALL, ...ifForModel(tool, CLAUDE_DROPS, CLINE_DROPS)],
        fix: 'Add {"type": "object", "properties": {}}, even if the tool takes nothing.',
      };
    }
    if (!isRecord(inputSchema) || inputSchema.type === 'object') return;
    const verdicts = [...LOSE_ALL, ...ifForModel(tool, CLAUDE_DROPS, VSCODE_EMPTIES)];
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
    if (inputSchema.type === undefined) yield { path, says: 'is missing', verdicts, patch };
    else yield { path, says: `is ${describe(inputSchema.type)}, but must be "object"`, verdicts };
  },
};

/** The reports are all of a bare `{"type": "object"}`, and the specification recommends the closed form. */
const MAY_NEED_PROPERTIES = unverified(
  degrades('openai-api', 'may answer 400 even if the schema has additionalProperties.'),
);

const rootProperties: Rule = {
  id: 'root-properties',
  summary: '`inputSchema` has no `properties`, as is common for a tool without parameters.',
  verdicts: [OPENAI, MAY_NEED_PROPERTIES],
  fix: 'Add properties, even if it is empty.',
  sources: [issue('github/github-mcp-server', 1548), issue('github/copilot-cli', 2223)],
  checked: '2026-12-25',
  fails: anInput({}),
  passes: aTool(),
  *tool({ input }) {
    const root = rootOf(input);
    if (root.type !== 'object' || root.properties !== undefined) return;
    const path = ['inputSchema', 'properties'];
    const verdicts = [root.additionalProperties === undefined ? OPENAI : MAY_NEED_PROPERTIES];
    yield { path, says: 'is missing', verdicts, patch: setTo(path, {}) };
  },
};

const hasMembers = (value: unknown): boolean => isRecord(value) && Object.keys(value).length > 0;
const CLOSES = 'sets it to false, so the model may send only the named parameters.';
const OPENCODE_CLOSES = measured('opencode', 'warning', 'changed', CLOSES, '"additionalProperties":false');

const rootOpen: Rule = {
  id: 'root-open',
  summary:
    '`inputSchema` takes parameters that it does not name: `additionalProperties` is a schema, or is `true` with no named parameter, or only a variant names them.',
  verdicts: [OPENCODE_CLOSES],
  fix: 'Put the free-form values in an object under one named parameter.',
  sources: [],
  checked: '2026-12-30',
  fails: anInput({ properties: {}, additionalProperties: { type: 'string' } }),
  passes: anInput({ properties: { labels: { type: 'object', additionalProperties: { type: 'string' } } } }),
  *tool({ input }) {
    const { additionalProperties: others, properties } = rootOf(input);
    if (hasMembers(others) || (others === true && !hasMembers(properties)))
      yield { path: ['inputSchema', 'additionalProperties'], says: 'allows parameters of any name' };
    const variants = ['anyOf', 'oneOf', 'allOf'].flatMap((keyword) => listOf(rootOf(input)[keyword]));
    const isNamed = (name: string): boolean => isRecord(properties) && Object.hasOwn(properties, name);
    const hasOwn = (variant: unknown): boolean =>
      isRecord(variant) && isRecord(variant.properties) && !Object.keys(variant.properties).every(isNamed);
    if (others === undefined && variants.some(hasOwn))
      yield {
        path: ['inputSchema', 'additionalProperties'],
        says: 'is left open for the parameters of its variants',
        fix: 'Name every parameter in the properties at the top level.',
      };
  },
};

export const ROOT_RULES = [rootType, rootCombinator, rootProperties, rootOpen];
