import { entriesOf, isRecord, objectText } from '@inspector/json/text';
import { quote } from '../../spec/scan.ts';
import { grouped, toolTokens } from '../../tokens.ts';
import { aParameter, answers400, degrades, issue, measured, type Rule, type Verdict } from '../rule.ts';
import { exactAt, follow, isParameter, rewritten, rootOf } from '../tool.ts';
import { hasNamedParts, unusedDefinitions } from '../unused.ts';

const COLOUR = { type: 'string', enum: ['red', 'blue'] };
const BY_REFERENCE = aParameter({ $ref: '#/$defs/Colour' }, { $defs: { Colour: COLOUR } });

const parameterReference: Rule = {
  id: 'parameter-ref',
  summary: "A parameter's type is given only by a `$ref`. That is how pydantic writes a model or an enum.",
  verdicts: [degrades('claude-code', 'has sent such an object as a string, and such an enum as null.')],
  fix: 'Replace the $ref with the definition itself.',
  sources: [issue('anthropics/claude-code', 18_260), issue('anthropics/claude-code', 58_794)],
  checked: '2026-12-30',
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

const unresolvedReference: Rule = {
  id: 'ref-unresolved',
  summary: 'A `$ref` in `inputSchema` points to nothing, or outside its own schema.',
  verdicts: [answers400('anthropic-api')],
  fix: 'Put the $defs that it needs at the top level of this schema. Hosts do not look anywhere else.',
  sources: [issue('PrefectHQ/fastmcp', 2807)],
  checked: '2026-12-30',
  restates: ['schema-ref-missing'],
  fails: aParameter({ $ref: '#/$defs/Colour' }),
  passes: BY_REFERENCE,
  *tool({ input }) {
    const root = rootOf(input);
    const own = typeof root.$id === 'string' ? root.$id.replace(/#$/, '') : '';
    for (const { schema, path } of input.nodes) {
      const { $ref } = schema;
      if (typeof $ref !== 'string') continue;
      const local = $ref.startsWith(own) ? $ref.slice(own.length) || '#' : $ref;
      if (follow(root, local)) continue;
      if (hasNamedParts(input)) return;
      const says = `is ${quote($ref)}, which ${local.startsWith('#') ? 'points to nothing' : 'is outside the schema'}`;
      yield { path: [...path, '$ref'], says };
    }
  },
};

/** Fewer are not worth a change. */
const WARNED_TOKENS = 100;
const SENDERS = ['claude-code', 'copilot-cli', 'gemini-cli', 'cline', 'opencode'] as const;
const sendUnused = (severity: Verdict['severity']): Verdict[] =>
  SENDERS.map((host) => measured(host, severity, 'kept', 'sends them to the model.'));
const [MANY_UNUSED, FEW_UNUSED] = [sendUnused('warning'), sendUnused('info')];

const unusedDefinition: Rule = {
  id: 'definitions-unused',
  summary: `\`$defs\` or \`definitions\` of \`inputSchema\` has schemas that the input does not use. Generators that start from OpenAPI often copy all of them into every tool. Under ${WARNED_TOKENS} tokens it is a note.`,
  verdicts: MANY_UNUSED,
  fix: 'Give each tool only the definitions that it refers to.',
  sources: [],
  checked: '2026-12-30',
  fails: aParameter({ type: 'string' }, { $defs: { Colour: COLOUR } }),
  passes: BY_REFERENCE,
  *tool(tool) {
    for (const [key, unused] of unusedDefinitions(tool.input)) {
      if (unused.size === 0) continue;
      const path = ['inputSchema', key];
      const tokens = toolTokens({ inputSchema: Object.fromEntries(unused) });
      const patch = rewritten(
        tool,
        path,
        [...unused.keys()].map((name) => [name, undefined]),
      );
      const what = unused.size === 1 ? '1 unused definition' : `${grouped(unused.size)} unused definitions`;
      yield {
        path,
        says: `has ${what}, an estimated ${grouped(tokens)} of the tool's ${grouped(tool.tokens)} tokens`,
        verdicts: tokens < WARNED_TOKENS ? FEW_UNUSED : MANY_UNUSED,
        patch: patch.json === '{}' ? { path } : patch,
      };
    }
  },
};

export const REFERENCE_RULES = [unresolvedReference, parameterReference, unusedDefinition];
