// A tool's `outputSchema`. No model reads it, but a host compiles it and checks results against it.

import type { MeasuredHost } from '@inspector/hosts/ids';
import { isRecord } from '@inspector/json/text';
import { patternError } from '../../spec/patterns.ts';
import { describe, quote } from '../../spec/scan.ts';
import { typeMeant, writeType } from '../../spec/type-names.ts';
import {
  aTool,
  degrades,
  dropsAll,
  type Example,
  issue,
  measured,
  refusesAll,
  type Rule,
  type Verdict,
} from '../rule.ts';
import { isTypeName, listOf, rewritten, rootOf, setTo } from '../tool.ts';
import { isUnused } from '../unused.ts';

const anOutput = (schema: unknown, value?: unknown): Example => ({
  ...aTool({ outputSchema: { type: 'object', properties: { value: schema } } }),
  ...(value !== undefined && { result: { value } }),
});

const APP = { _meta: { ui: { resourceUri: 'ui://notes/view' } } };
const RESULTS = { anyOf: [{ type: 'object' }, { type: 'null' }] };

const outputUnion: Rule = {
  id: 'output-union',
  summary: '`anyOf` is at the top level of `outputSchema`, on a server that has an MCP App.',
  verdicts: [refusesAll('claude-desktop', 'finds no tools on the connector, and neither does claude.ai.')],
  fix: 'Wrap the union in an object, and wrap structuredContent in the same way.',
  sources: [issue('anthropics/claude-ai-mcp', 485)],
  checked: '2026-12-25',
  coversAppTools: true,
  fails: aTool({ ...APP, outputSchema: RESULTS }),
  passes: aTool({ ...APP, outputSchema: { type: 'object', properties: { result: RESULTS } } }),
  *tool({ output }, { hasApps }) {
    if (hasApps && rootOf(output).anyOf !== undefined)
      yield { path: ['outputSchema', 'anyOf'], says: 'is at the top level of the schema' };
  },
};

const outputType: Rule = {
  id: 'output-type',
  summary:
    '`outputSchema` does not have `"type": "object"`. It is an error before protocol 2026-07-28. After that it is a warning, since the server may list another schema to an older client.',
  verdicts: [
    measured('gemini-cli', 'warning', 'no-tools', 'drops every tool of the server if it gets this schema.'),
  ],
  fix: 'Wrap the value in an object, and wrap structuredContent in the same way.',
  sources: [],
  checked: '2026-12-30',
  restates: ['spec-missing', 'spec-invalid'],
  coversAppTools: true,
  fails: aTool({ outputSchema: { type: 'array', items: { type: 'string' } } }),
  passes: anOutput({ type: 'array', items: { type: 'string' } }),
  *tool({ value: { outputSchema } }) {
    if (!isRecord(outputSchema) || outputSchema.type === 'object') return;
    const { type } = outputSchema;
    yield {
      path: ['outputSchema', 'type'],
      says: type === undefined ? 'is missing' : `is ${describe(type)}`,
    };
  },
};

const outputInvalid: Rule = {
  id: 'output-invalid',
  summary:
    "`outputSchema` cannot be compiled: it has an unknown type, or a `pattern` that JavaScript rejects in Unicode mode, such as Python's `(?P<name>…)`.",
  verdicts: [dropsAll('opencode')],
  fix: "Write the pattern in JavaScript's syntax, or remove it.",
  sources: [],
  checked: '2026-12-30',
  restates: ['spec-invalid', 'schema-pattern'],
  coversAppTools: true,
  fails: anOutput({ type: 'string', pattern: '^(?P<id>[a-z]+)$' }),
  passes: anOutput({ type: 'string', pattern: '^(?<id>[a-z]+)$' }),
  *tool({ output }) {
    for (const node of output.nodes) {
      const { schema, path, parent } = node;
      if (isUnused(node, output)) continue;
      const { type, pattern } = schema;
      if (parent && typeof type === 'string' && !isTypeName(type)) {
        const meant = typeMeant(type);
        yield {
          path: [...path, 'type'],
          says: `is ${quote(type)}, which is not a JSON Schema type`,
          fix: meant ? writeType(meant) : 'Use a JSON Schema type.',
          patch: meant ? setTo([...path, 'type'], meant) : undefined,
        };
      }
      const error = typeof pattern === 'string' && patternError(pattern, 'u');
      if (error) yield { path: [...path, 'pattern'], says: `does not compile in Unicode mode: ${error}` };
    }
  },
};

const failsCall = (host: MeasuredHost, effect: string): Verdict =>
  measured(host, 'warning', 'call-fails', effect);
/** They check a result with the validator of the TypeScript SDK 1.x. */
const CHECKERS = ['gemini-cli', 'opencode'] as const;

const outputMultiple: Rule = {
  id: 'output-multiple',
  summary:
    '`outputSchema` has a `multipleOf` that is not exact in binary, such as 0.01. The TypeScript SDK divides in floating point, and finds that 19.99 is not a multiple of it.',
  verdicts: CHECKERS.map((host) => failsCall(host, 'rejects some valid results.')),
  fix: 'Remove multipleOf, and give the precision in the description.',
  sources: [],
  checked: '2026-12-30',
  coversAppTools: true,
  fails: anOutput({ type: 'number', multipleOf: 0.01 }, 19.99),
  passes: anOutput({ type: 'number', multipleOf: 0.25 }, 19.75),
  *tool({ output }) {
    for (const node of output.nodes) {
      const { multipleOf } = node.schema;
      if (typeof multipleOf !== 'number' || Number.isInteger(multipleOf * 2 ** 20)) continue;
      const path = [...node.path, 'multipleOf'];
      yield { path, says: `is ${multipleOf}, which is not exact in binary`, patch: { path } };
    }
  },
};

const PAIR = { type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }] };

const outputTuple: Rule = {
  id: 'output-tuple',
  summary:
    '`outputSchema` has `prefixItems` with `"items": false`, as Zod 4 writes a tuple. A draft-07 validator ignores `prefixItems`, and so allows no item.',
  verdicts: [
    ...CHECKERS.map((host) => failsCall(host, 'rejects a result that has the tuple.')),
    degrades('cursor', 'rejects a result that has the tuple.'),
  ],
  fix: 'Remove items, and limit the length with maxItems.',
  sources: [issue('ScriptedAlchemy/agent-bundle', 563)],
  checked: '2026-12-30',
  coversAppTools: true,
  fails: anOutput({ ...PAIR, items: false }, [1, 'a']),
  passes: anOutput({ ...PAIR, maxItems: 2 }, [1, 'a']),
  *tool(tool) {
    for (const { schema, path } of tool.output.nodes) {
      const { length } = listOf(schema.prefixItems);
      if (length === 0 || schema.items !== false) continue;
      const most = typeof schema.maxItems === 'number' ? Math.min(schema.maxItems, length) : length;
      const patch = rewritten(tool, path, [
        ['items', undefined],
        ['maxItems', String(most)],
      ]);
      yield { path: [...path, 'items'], says: 'is false next to prefixItems', patch };
    }
  },
};

export const OUTPUT_RULES = [outputType, outputInvalid, outputUnion, outputMultiple, outputTuple];
