// Schemas that are invalid, or that contradict themselves.

import { isRecord, textAt } from '@inspector/json/text';
import { paramHeaderErrors } from '../../param-headers.ts';
import { describe, quote } from '../../spec/scan.ts';
import { typeMeant, writeType } from '../../spec/type-names.ts';
import { ifForModel, isCheckedByClaudeCode, isKeptByCodex } from '../readers.ts';
import {
  aParameter,
  answers400,
  degrades,
  dropsAll,
  dropsTool,
  issue,
  measured,
  refuses,
  type Rule,
  type Verdict,
  VSCODE_SOURCE,
} from '../rule.ts';
import { isTypeName, listOf, type Node, type Tool, typed } from '../tool.ts';

const isNumber = (value: unknown): boolean => typeof value === 'number';

const STRUCTURE: [keyword: string, expected: string, fits: (value: unknown) => boolean, empty?: string][] = [
  ['required', 'an array of names', Array.isArray, '[]'],
  ['properties', 'an object', isRecord, '{}'],
  ['enum', 'an array', Array.isArray],
  [
    'type',
    '"string", "number", "integer", "boolean", "object", "array" or "null"',
    (type) => Array.isArray(type) || isTypeName(type),
  ],
  ['description', 'a string', (text) => typeof text === 'string'],
  ['minimum', 'a number', isNumber],
  ['maximum', 'a number', isNumber],
  ['exclusiveMinimum', 'a number', isNumber],
  ['exclusiveMaximum', 'a number', isNumber],
];

const LOSE_ALL = [dropsAll('gemini-cli'), dropsAll('opencode')];
const CLAUDE_DROPS = dropsTool('claude-code');
const CODEX_DROPS = dropsTool('codex');
const CODEX_UNTYPED = measured('codex', 'warning', 'changed', 'removes a type that it does not know.');
const COPILOT_REMOVES = measured(
  'copilot-cli',
  'warning',
  'changed',
  'removes "required": true, so the parameter is optional.',
);
const VSCODE_OMITS = refuses('vscode', 'omits the tool, and shows a warning.');
const PARSED_BY_CODEX = new Set(['required', 'properties', 'enum', 'description']);

function verdictsFor(tool: Tool, node: Node, keyword: string): Verdict[] {
  const isNull = node.schema[keyword] === null;
  // A client reads these two itself. Claude Code takes null there for absent.
  const isOutline = !node.parent && (keyword === 'required' || keyword === 'properties');
  const isInCodex = isKeptByCodex(node, tool.input);
  return [
    ...(isOutline ? LOSE_ALL : []),
    VSCODE_OMITS,
    ...ifForModel(
      tool,
      (isOutline ? !isNull : isCheckedByClaudeCode(tool.input)) && CLAUDE_DROPS,
      isInCodex && !isNull && PARSED_BY_CODEX.has(keyword) && CODEX_DROPS,
      isInCodex && keyword === 'type' && CODEX_UNTYPED,
      !isOutline && keyword === 'required' && node.schema.required === true && COPILOT_REMOVES,
    ),
  ];
}

const schemaInvalid: Rule = {
  id: 'schema-invalid',
  summary:
    '`inputSchema` is not a valid JSON Schema. Examples: `"required": null` from Go, `"properties": []` from PHP, or a type such as `"str"`. Only an error in `required` or `properties` at the top level costs a server all of its tools.',
  verdicts: [...LOSE_ALL, CLAUDE_DROPS, CODEX_DROPS, CODEX_UNTYPED, COPILOT_REMOVES, VSCODE_OMITS],
  fix: 'Write an empty list as [] and an empty map as {}. Write required as a list of names next to properties, not inside each property.',
  sources: ['https://github.com/microsoft/vscode/pull/244908', issue('github/github-mcp-server', 404)],
  checked: '2026-12-30',
  restates: ['spec-invalid'],
  coversAppTools: true,
  fails: aParameter({ type: 'string' }, { required: null }),
  passes: aParameter({ type: 'string' }, { required: [] }),
  *tool(tool) {
    const dialect = tool.input.nodes[0]?.schema.$schema;
    const isDraft4 = typeof dialect === 'string' && dialect.includes('draft-04');
    for (const node of tool.input.nodes) {
      const { schema, path: above, parent } = node;
      for (const [keyword, expected, fits, empty] of STRUCTURE) {
        const value = schema[keyword];
        if (value === undefined || fits(value) || (keyword === 'type' && !parent)) continue;
        if (isDraft4 && keyword.startsWith('exclusive')) continue;
        const path = [...above, keyword];
        const isBlank = /^(null|\[\s*\]|\{\s*\})$/.test(textAt(tool.text, path) ?? '');
        const meant = keyword === 'type' ? typeMeant(value) : undefined;
        const emptied = isBlank && empty ? { path, json: empty } : undefined;
        yield {
          path,
          says: `is ${describe(value)}, but must be ${expected}`,
          verdicts: verdictsFor(tool, node, keyword),
          fix: meant ? writeType(meant) : empty ? undefined : `Make it ${expected}.`,
          patch: meant ? typed(tool, node, meant) : emptied,
        };
      }
    }
  },
};

const requiredUndeclared: Rule = {
  id: 'required-undeclared',
  summary: '`required` names a property that is not in `properties`.',
  verdicts: [degrades('vscode', 'removes the name from required.'), answers400('gemini-api')],
  fix: 'Declare the property, or correct the name.',
  sources: [VSCODE_SOURCE, issue('google-gemini/gemini-cli', 1458)],
  checked: '2026-12-25',
  fails: aParameter({ type: 'string' }, { required: ['qeury'] }),
  passes: aParameter({ type: 'string' }, { required: ['query'] }),
  *tool({ input }) {
    for (const { schema, path } of input.nodes) {
      const { type, properties, required } = schema;
      if (type !== 'object' || !isRecord(properties)) continue;
      for (const [index, name] of listOf(required).entries()) {
        if (typeof name === 'string' && !Object.hasOwn(properties, name))
          yield {
            path: [...path, 'required', index],
            says: `is ${quote(name)}, which is not in properties`,
          };
      }
    }
  },
};

const paramHeader: Rule = {
  id: 'invalid-param-header',
  summary:
    '`x-mcp-header` is not a valid header name, is used twice, or is not on a string, integer or boolean that is nested only in `properties`. It is an error if the server uses protocol 2026-07-28.',
  verdicts: [degrades('any', 'must hide the tool when it uses protocol 2026-07-28 over HTTP.')],
  fix: 'Correct the annotation, or remove it.',
  sources: ['https://modelcontextprotocol.io/specification/2026-07-28/server/tools#x-mcp-header'],
  checked: '2026-12-25',
  restates: ['invalid-param-header'],
  coversAppTools: true,
  fails: aParameter({ type: 'number', 'x-mcp-header': 'Query' }),
  passes: aParameter({ type: 'string', 'x-mcp-header': 'Query' }),
  tool: ({ value, text }) =>
    text.includes('x-mcp-header')
      ? paramHeaderErrors(value).map(({ says, fix, path }) => ({ path, says, fix }))
      : [],
};

export const VALIDITY_RULES = [schemaInvalid, requiredUndeclared, paramHeader];
