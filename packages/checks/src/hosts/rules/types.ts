// How a schema says what type a value has.

import { isRecord, textAt } from '@inspector/json/text';
import { paramHeaderErrors } from '../../param-headers.ts';
import { describe, quote } from '../../spec/scan.ts';
import { typeMeant, writeType } from '../../spec/type-names.ts';
import {
  aParameter,
  answers400,
  degrades,
  issue,
  notes,
  refusesAll,
  type Rule,
  unverified,
  VSCODE_SOURCE,
} from '../rule.ts';
import { exactAt, isParameter, listOf, type Node, rewritten, setTo, typed } from '../tool.ts';

const UNSEEN_BY_VSCODE = new Set([
  '$defs',
  'definitions',
  'prefixItems',
  'propertyNames',
  'dependentSchemas',
]);

function isSeenByVsCode({ keyword, parent }: Node): boolean {
  return !UNSEEN_BY_VSCODE.has(keyword) && (!parent || isSeenByVsCode(parent));
}

const VSCODE_FAILS = refusesAll('vscode', 'fails every chat request while the tool is enabled.');
const GEMINI_NEEDS_ITEMS = unverified(answers400('gemini-api'));

const arrayItems: Rule = {
  id: 'array-items',
  summary:
    'An array has no `items`. This includes a tuple that has only `prefixItems`, as pydantic writes it.',
  verdicts: [VSCODE_FAILS, GEMINI_NEEDS_ITEMS],
  fix: 'Give the type of the items, as in "items": {"type": "string"}.',
  sources: [VSCODE_SOURCE],
  checked: '2026-12-25',
  fails: aParameter({ type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }] }),
  passes: aParameter({ type: 'array', items: { type: 'string' } }),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      const { schema, path } = node;
      if (schema.type !== 'array' || schema.items) continue;
      const tuple = listOf(schema.prefixItems).length > 0 && exactAt(tool, ...path, 'prefixItems');
      yield {
        path,
        says: 'is an array without items',
        verdicts: isSeenByVsCode(node) ? undefined : [GEMINI_NEEDS_ITEMS],
        patch: tuple ? { path: [...path, 'items'], json: `{"anyOf":${tuple}}` } : undefined,
      };
    }
  },
};

const tupleItems: Rule = {
  id: 'tuple-items',
  summary: '`items` is a list, which means a tuple in draft-07 and is invalid in 2020-12.',
  verdicts: [degrades('vscode', 'turns it into anyOf for Claude and GPT-4, which loses the order.')],
  fix: 'Use an object with named members, or prefixItems together with items.',
  sources: [VSCODE_SOURCE],
  checked: '2026-12-25',
  restates: ['spec-invalid'],
  fails: aParameter({ type: 'array', items: [{ type: 'number' }, { type: 'string' }] }),
  passes: aParameter({ type: 'object', properties: { page: { type: 'number' }, text: { type: 'string' } } }),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      if (!Array.isArray(node.schema.items) || !isSeenByVsCode(node)) continue;
      const items = exactAt(tool, ...node.path, 'items');
      const patch = rewritten(tool, node.path, [
        ['prefixItems', items],
        ['items', `{"anyOf":${items}}`],
        ['additionalItems', undefined],
      ]);
      yield { path: [...node.path, 'items'], says: 'is a list', patch };
    }
  },
};

const TAKES_BOOLEAN = /^(additional|unevaluated)/;
const BOOLEAN_PARAMETER = refusesAll('claude-code', 'drops every tool of the server with no message.');
const BOOLEAN_WITHIN = unverified(
  degrades('claude-code', 'may drop every tool for a nested boolean schema too.'),
);

export const booleanSchema: Rule = {
  id: 'boolean-schema',
  summary:
    '`true` or `false` is used as a schema, outside `additionalProperties` and similar keywords. `--strict` exits 6 only for this rule.',
  verdicts: [BOOLEAN_PARAMETER, BOOLEAN_WITHIN],
  fix: 'Write a schema with a type. Use {} in place of true, and remove a property that is false.',
  sources: [issue('anthropics/claude-code', 92_900), issue('anthropics/claude-code', 82_949)],
  checked: '2026-12-25',
  restates: ['schema-boolean'],
  fails: aParameter(true),
  passes: aParameter({ type: 'string' }, { additionalProperties: false }),
  *tool({ input, output }) {
    for (const node of [...input.others, ...output.others]) {
      const { schema, path, keyword } = node;
      if (typeof schema !== 'boolean' || TAKES_BOOLEAN.test(keyword)) continue;
      const verdicts = [isParameter(node) ? BOOLEAN_PARAMETER : BOOLEAN_WITHIN];
      yield { path, says: `is ${schema}`, verdicts, patch: setTo(path, schema ? {} : { not: {} }) };
    }
  },
};

const CURSOR_REFUSES_VALUE = degrades('cursor', 'refused any value for such a parameter, in November 2025.');
const VSCODE_DROPS_NULL = degrades('vscode', 'drops null from a list of three or more, for Gemini.');

const typeList: Rule = {
  id: 'type-list',
  summary:
    '`type` is a list. OpenAI strict requires exactly that for an optional value, so no schema works in both.',
  verdicts: [CURSOR_REFUSES_VALUE, VSCODE_DROPS_NULL],
  fix: 'Give one type. To make a parameter optional, remove it from required instead of allowing null.',
  sources: [issue('cursor/cursor', 3778), VSCODE_SOURCE],
  checked: '2026-12-25',
  fails: aParameter({ type: ['string', 'null'] }),
  passes: aParameter({ type: 'string' }),
  *tool(tool) {
    const { input } = tool;
    for (const node of input.nodes) {
      const { type } = node.schema;
      if (!Array.isArray(type)) continue;
      const real = type.filter((name) => name !== 'null');
      const verdicts = isParameter(node) ? [CURSOR_REFUSES_VALUE] : [];
      if (real.length > 1 && real.length < type.length && isSeenByVsCode(node))
        verdicts.push(VSCODE_DROPS_NULL);
      const path = [...node.path, 'type'];
      const isOptional = !listOf(node.parent?.schema.required).includes(node.path.at(-1));
      const patch =
        real.length === 1 && typeof real[0] === 'string' && isOptional
          ? typed(tool, node, real[0])
          : undefined;
      yield { path, says: 'is a list', verdicts, patch };
    }
  },
};

const TYPING = ['type', '$ref', '$dynamicRef', 'anyOf', 'oneOf', 'allOf', 'enum', 'const', 'not'];

const typeMissing: Rule = {
  id: 'type-missing',
  summary: 'A property has no type.',
  verdicts: [notes('any', 'cannot tell the model what to send.'), unverified(answers400('openai-strict'))],
  fix: 'Add type. In Python, annotate the parameter with something other than Any.',
  sources: [],
  checked: '2026-12-25',
  fails: aParameter({ description: 'What to look for.' }),
  passes: aParameter({ type: 'string', description: 'What to look for.' }),
  *tool({ input }) {
    for (const { schema, path, keyword, parent } of input.nodes) {
      // Under allOf, if and the like, a property only adds to what is said of it elsewhere.
      if (keyword !== 'properties' || parent?.schema.type === undefined) continue;
      if (TYPING.every((name) => schema[name] === undefined)) yield { path, says: 'has no type' };
    }
  },
};

const TYPE_NAMES = new Set<unknown>(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']);
const STRUCTURE: [keyword: string, expected: string, fits: (value: unknown) => boolean, empty?: string][] = [
  ['required', 'an array of names', Array.isArray, '[]'],
  ['properties', 'an object', isRecord, '{}'],
  ['enum', 'an array', Array.isArray],
  [
    'type',
    '"string", "number", "integer", "boolean", "object", "array" or "null"',
    (type) => Array.isArray(type) || TYPE_NAMES.has(type),
  ],
];
const CLAUDE_LOSES_ALL = refusesAll(
  'claude-code',
  'drops every tool, and may report it as a failed sign-in.',
);

const schemaInvalid: Rule = {
  id: 'schema-invalid',
  summary:
    '`inputSchema` is not a valid JSON Schema. Examples: `"required": null` from Go, `"properties": []` from PHP, or a type such as `"str"`.',
  verdicts: [CLAUDE_LOSES_ALL, VSCODE_FAILS],
  fix: 'Write an empty list as [] and an empty map as {}. Write required as a list of names next to properties, not inside each property.',
  sources: [issue('anthropics/claude-code', 44_364), VSCODE_SOURCE],
  checked: '2026-12-25',
  restates: ['spec-invalid'],
  fails: aParameter({ type: 'string' }, { required: null }),
  passes: aParameter({ type: 'string' }, { required: [] }),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      const { schema, path: above, parent } = node;
      for (const [keyword, expected, fits, empty] of STRUCTURE) {
        const value = schema[keyword];
        if (value === undefined || fits(value) || (keyword === 'type' && !parent)) continue;
        const path = [...above, keyword];
        const isBlank = /^(null|\[\s*\]|\{\s*\})$/.test(textAt(tool.text, path) ?? '');
        const meant = keyword === 'type' ? typeMeant(value) : undefined;
        const emptied = isBlank && empty ? { path, json: empty } : undefined;
        yield {
          path,
          says: `is ${describe(value)}, but must be ${expected}`,
          verdicts: parent || !empty ? [VSCODE_FAILS] : undefined,
          fix: meant
            ? writeType(meant)
            : keyword === 'type' || keyword === 'enum'
              ? `Make it ${expected}.`
              : undefined,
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
  fails: aParameter({ type: 'number', 'x-mcp-header': 'Query' }),
  passes: aParameter({ type: 'string', 'x-mcp-header': 'Query' }),
  tool: ({ value, text }) =>
    text.includes('x-mcp-header')
      ? paramHeaderErrors(value).map(({ says, fix, path }) => ({ path, says, fix }))
      : [],
};

export const TYPE_RULES = [
  schemaInvalid,
  booleanSchema,
  arrayItems,
  tupleItems,
  typeList,
  typeMissing,
  requiredUndeclared,
  paramHeader,
];
