import { entriesOf, isRecord, objectText } from '@inspector/json/text';
import { quote } from '../../spec/scan.ts';
import { aParameter, answers400, degrades, issue, refusesAll, type Rule } from '../rule.ts';
import { exactAt, follow, isParameter, rootOf, type Walk } from '../tool.ts';

const COLOUR = { type: 'string', enum: ['red', 'blue'] };
const BY_REFERENCE = aParameter({ $ref: '#/$defs/Colour' }, { $defs: { Colour: COLOUR } });

const parameterReference: Rule = {
  id: 'parameter-ref',
  summary: "A parameter's type is given only by a `$ref`. That is how pydantic writes a model or an enum.",
  verdicts: [
    degrades('claude-code', 'has sent such an object as a string, and such an enum as null.'),
    degrades('gemini-cli', 'got a 400 for such tools, in November 2025.'),
  ],
  fix: 'Replace the $ref with the definition itself.',
  sources: [
    issue('anthropics/claude-code', 18_260),
    issue('anthropics/claude-code', 58_794),
    issue('google-gemini/gemini-cli', 13_326),
  ],
  checked: '2026-12-25',
  fails: BY_REFERENCE,
  passes: aParameter(COLOUR),
  *tool(tool) {
    for (const node of tool.input.nodes) {
      const { $ref, type } = node.schema;
      if (typeof $ref !== 'string' || type !== undefined || !isParameter(node)) continue;
      const found = follow(rootOf(tool.input), $ref);
      if (!found || !isRecord(found.target)) continue;
      const members = [
        ...entriesOf(exactAt(tool, 'inputSchema', ...found.path)),
        ...entriesOf(exactAt(tool, ...node.path)).filter(([key]) => key !== '$ref'),
      ];
      const patch = { path: node.path, json: objectText(new Map(members)) };
      yield { path: node.path, says: 'has its type only through $ref', patch };
    }
  },
};

/** With these a `$ref` may lead where a pointer from the root does not. */
const hasNamedParts = ({ nodes }: Walk): boolean =>
  nodes.some(({ schema, parent }) => schema.$anchor ?? schema.$dynamicAnchor ?? (parent && schema.$id));

const IN_INPUT = [answers400('anthropic-api')];
const IN_OUTPUT = [
  refusesAll('claude-code', 'fails to list any tool, if it is in outputSchema.'),
  refusesAll('gemini-cli', 'fails to list any tool, if it is in outputSchema.'),
];

const unresolvedReference: Rule = {
  id: 'ref-unresolved',
  summary: 'A `$ref` points to nothing, or outside its own schema.',
  verdicts: [...IN_OUTPUT, ...IN_INPUT],
  fix: 'Put the $defs that it needs at the top level of this schema. Hosts do not look anywhere else.',
  sources: [
    issue('anthropics/claude-code', 76_881),
    issue('google-gemini/gemini-cli', 13_326),
    issue('PrefectHQ/fastmcp', 2807),
  ],
  checked: '2026-12-25',
  restates: ['schema-ref-missing'],
  fails: aParameter({ $ref: '#/$defs/Colour' }),
  passes: BY_REFERENCE,
  *tool({ input, output }) {
    for (const walk of [input, output]) {
      const root = rootOf(walk);
      const own = typeof root.$id === 'string' ? root.$id.replace(/#$/, '') : '';
      for (const { schema, path } of walk.nodes) {
        const { $ref } = schema;
        if (typeof $ref !== 'string') continue;
        const local = $ref.startsWith(own) ? $ref.slice(own.length) || '#' : $ref;
        if (follow(root, local)) continue;
        if (hasNamedParts(walk)) break;
        const says = `is ${quote($ref)}, which ${local.startsWith('#') ? 'points to nothing' : 'is outside the schema'}`;
        yield { path: [...path, '$ref'], says, verdicts: walk === input ? IN_INPUT : IN_OUTPUT };
      }
    }
  },
};

export const REFERENCE_RULES = [unresolvedReference, parameterReference];
