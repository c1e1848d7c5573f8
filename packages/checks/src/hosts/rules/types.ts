// How a schema says what type a value has.

import { ifForModel, isCheckedByClaudeCode, isKeptByCodex, isSeenByVsCode } from '../readers.ts';
import {
  aParameter,
  answers400,
  degrades,
  dropsAll,
  dropsTool,
  issue,
  measured,
  notes,
  refusesAll,
  type Rule,
  unverified,
  VSCODE_SOURCE,
} from '../rule.ts';
import { exactAt, hasType, isParameter, listOf, rewritten, setTo, typed } from '../tool.ts';

const VSCODE_FAILS = refusesAll('vscode', 'fails every chat request while the tool is enabled.');
const APIS_NEED_ITEMS = [answers400('openai-api'), unverified(answers400('gemini-api'))];
const CODEX_STRINGS = measured(
  'codex',
  'warning',
  'changed',
  'tells the model that the items are strings.',
  '"items":{"type":"string"}',
);

const arrayItems: Rule = {
  id: 'array-items',
  summary:
    'An array has no `items`. This includes a tuple that has only `prefixItems`, as pydantic writes it.',
  verdicts: [VSCODE_FAILS, ...APIS_NEED_ITEMS, CODEX_STRINGS],
  fix: 'Give the type of the items, as in "items": {"type": "string"}.',
  sources: [
    VSCODE_SOURCE,
    issue('digitalocean-labs/mcp-digitalocean', 265),
    issue('spacelift-io/spacectl', 402),
  ],
  checked: '2026-12-30',
  fails: aParameter({ type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }] }),
  passes: aParameter({ type: 'array', items: { type: 'string' } }),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      const { schema, path } = node;
      if (!hasType(schema, 'array') || schema.items) continue;
      const tuple = listOf(schema.prefixItems).length > 0 && exactAt(tool, ...path, 'prefixItems');
      // The reports are all of a type that is not a list.
      const verdicts = schema.type === 'array' ? [...APIS_NEED_ITEMS] : [];
      if (schema.type === 'array' && isSeenByVsCode(node)) verdicts.push(VSCODE_FAILS);
      if (isKeptByCodex(node, tool.input)) verdicts.push(CODEX_STRINGS);
      yield {
        path,
        says: 'is an array without items',
        verdicts,
        patch: tuple ? { path: [...path, 'items'], json: `{"anyOf":${tuple}}` } : undefined,
      };
    }
  },
};

const REFUSE_TUPLE = [answers400('anthropic-api'), answers400('openai-api')];
const CLAUDE_DROPS = dropsTool('claude-code');
const CODEX_DROPS = dropsTool('codex');
const COPILOT_UNORDERS = measured(
  'copilot-cli',
  'warning',
  'changed',
  'gives every item the same schema, which loses the order.',
);
const VSCODE_UNORDERS = degrades(
  'vscode',
  'turns it into anyOf for Claude and GPT-4, which loses the order.',
);

const tupleItems: Rule = {
  id: 'tuple-items',
  summary:
    "`items` is a list, which means a tuple in draft-07 and is invalid in 2020-12. The TypeScript SDK 1.x writes this for Zod's `z.tuple()`.",
  verdicts: [CLAUDE_DROPS, CODEX_DROPS, ...REFUSE_TUPLE, COPILOT_UNORDERS, VSCODE_UNORDERS],
  fix: 'Use an object with named members, an array of one type with a fixed length, or prefixItems together with items.',
  sources: [
    VSCODE_SOURCE,
    'https://github.com/hyperdxio/hyperdx/pull/2925',
    issue('playcanvas/editor-mcp-server', 81),
  ],
  checked: '2026-12-30',
  restates: ['spec-invalid'],
  fails: aParameter({ type: 'array', items: [{ type: 'number' }, { type: 'string' }] }),
  passes: aParameter({ type: 'object', properties: { page: { type: 'number' }, text: { type: 'string' } } }),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      if (!Array.isArray(node.schema.items)) continue;
      const items = exactAt(tool, ...node.path, 'items');
      const patch = rewritten(tool, node.path, [
        ['prefixItems', items],
        ['items', `{"anyOf":${items}}`],
        ['additionalItems', undefined],
      ]);
      const verdicts = [...REFUSE_TUPLE, COPILOT_UNORDERS];
      if (isCheckedByClaudeCode(tool.input)) verdicts.push(CLAUDE_DROPS);
      if (isKeptByCodex(node, tool.input)) verdicts.push(CODEX_DROPS);
      if (isSeenByVsCode(node)) verdicts.push(VSCODE_UNORDERS);
      yield { path: [...node.path, 'items'], says: 'is a list', verdicts, patch };
    }
  },
};

const TAKES_BOOLEAN = /^(additional|unevaluated)/;
const GEMINI_LOSES_ALL = dropsAll('gemini-cli');
const OPENCODE_LOSES_ALL = dropsAll('opencode');
const CODEX_STRING = measured(
  'codex',
  'warning',
  'changed',
  'tells the model to send a string.',
  '{"type":"string"}',
);
const COPILOT_OPENS = measured(
  'copilot-cli',
  'warning',
  'changed',
  'replaces false with a schema that allows any value.',
);
const MAY_NEED_OBJECT = notes('any', 'may expect an object in this place.');

export const booleanSchema: Rule = {
  id: 'boolean-schema',
  summary:
    '`true` or `false` is used as a schema, outside `additionalProperties` and similar keywords. Only a property at the top level costs a server all of its tools. `--strict` exits 6 only for this rule.',
  verdicts: [GEMINI_LOSES_ALL, OPENCODE_LOSES_ALL, CODEX_STRING, COPILOT_OPENS, MAY_NEED_OBJECT],
  fix: "Write a schema with a type. Use {} in place of true, and remove a property that is false. Go's any and Rust's serde_json::Value become true.",
  sources: [issue('anthropics/claude-code', 92_900), issue('anthropics/claude-code', 82_949)],
  checked: '2026-12-25',
  restates: ['schema-boolean'],
  coversAppTools: true,
  fails: aParameter(true),
  passes: aParameter({ type: 'string' }, { additionalProperties: false }),
  *tool(tool) {
    for (const walk of [tool.input, tool.output]) {
      for (const node of walk.others) {
        const { schema, path, keyword } = node;
        if (typeof schema !== 'boolean' || TAKES_BOOLEAN.test(keyword)) continue;
        const isInput = walk === tool.input;
        const verdicts = ifForModel(
          tool,
          isInput && isKeptByCodex(node, walk) && CODEX_STRING,
          isInput && !schema && COPILOT_OPENS,
        );
        if (isParameter(node)) verdicts.push(GEMINI_LOSES_ALL, ...(isInput ? [OPENCODE_LOSES_ALL] : []));
        else verdicts.push(MAY_NEED_OBJECT);
        yield { path, says: `is ${schema}`, verdicts, patch: setTo(path, schema ? {} : { not: {} }) };
      }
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

/** From these Codex guesses a type. */
const TYPE_HINTS =
  'properties required additionalProperties items prefixItems format minimum maximum exclusiveMinimum exclusiveMaximum multipleOf'.split(
    ' ',
  );
const UNTYPED = [
  notes('any', 'cannot tell the model what to send.'),
  unverified(answers400('openai-strict')),
];
const CODEX_EMPTIES = measured('codex', 'warning', 'changed', 'removes its description too.');

const CODEX_GUESSES = measured('codex', 'info', 'changed', 'guesses a type from its other keywords.');

const typeMissing: Rule = {
  id: 'type-missing',
  summary: 'A property has no type.',
  verdicts: [CODEX_EMPTIES, CODEX_GUESSES, ...UNTYPED],
  fix: 'Add type. In Python, annotate the parameter with something other than Any; in Java, than Object.',
  sources: [],
  checked: '2026-12-25',
  fails: aParameter({ description: 'What to look for.' }),
  passes: aParameter({ type: 'string', description: 'What to look for.' }),
  *tool({ input }) {
    for (const node of input.nodes) {
      const { schema, path, keyword, parent } = node;
      // Under allOf, if and the like, a property only adds to what is said of it elsewhere.
      if (keyword !== 'properties' || parent?.schema.type === undefined) continue;
      if (TYPING.some((name) => name in schema)) continue;
      const isGuessed = TYPE_HINTS.some((name) => name in schema);
      const verdicts = [...UNTYPED];
      if ((isGuessed || schema.description) && isKeptByCodex(node, input))
        verdicts.push(isGuessed ? CODEX_GUESSES : CODEX_EMPTIES);
      yield { path, says: 'has no type', verdicts };
    }
  },
};

export const TYPE_RULES = [booleanSchema, arrayItems, tupleItems, typeList, typeMissing];
