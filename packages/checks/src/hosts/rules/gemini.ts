// Gemini's `parameters` field takes a part of OpenAPI. Its `parametersJsonSchema` has none of these limits.

import { quote } from '../../spec/scan.ts';
import { aParameter, answers400, issue, type Rule, unverified } from '../rule.ts';
import { listOf } from '../tool.ts';
import { keywordsIn } from './strict.ts';

const REFUSED = new Set(
  'exclusiveMinimum exclusiveMaximum const multipleOf uniqueItems propertyNames patternProperties additionalProperties $schema $ref oneOf allOf'.split(
    ' ',
  ),
);

const geminiKeyword: Rule = {
  id: 'gemini-keyword',
  summary: `A schema uses ${[...REFUSED].join(', ')}. Zod's \`.positive()\` writes exclusiveMinimum.`,
  verdicts: [answers400('gemini-parameters')],
  fix: 'Use inclusive bounds. Replace const with an enum of one value, oneOf with anyOf, and $ref with the definition. Remove the other keywords.',
  sources: [
    issue('pizza-bot-app/pizza-bot', 62),
    'https://github.com/zendev-sh/goai/pull/108',
    issue('promptfoo/promptfoo', 6902),
  ],
  checked: '2026-12-25',
  fails: aParameter({ type: 'integer', exclusiveMinimum: 0 }),
  passes: aParameter({ type: 'integer', minimum: 1 }),
  tool: ({ input }) => keywordsIn(input, REFUSED),
};

const geminiValues: Rule = {
  id: 'gemini-values',
  summary:
    "An `enum` has a value that is not a string, or a string's `format` is neither enum nor date-time.",
  verdicts: [unverified(answers400('gemini-parameters'))],
  fix: 'Use only strings in an enum, and name the format in the description.',
  sources: [],
  checked: '2026-12-25',
  fails: aParameter({ type: 'integer', enum: [1, 2] }),
  passes: aParameter({ type: 'string', enum: ['1', '2'] }),
  *tool({ input }) {
    for (const node of input.nodes) {
      const { type, format, enum: listed } = node.schema;
      if (listOf(listed).some((value) => typeof value !== 'string'))
        yield { path: [...node.path, 'enum'], says: 'contains a value that is not a string' };
      if (type !== 'string' || typeof format !== 'string' || format === 'enum' || format === 'date-time')
        continue;
      const path = [...node.path, 'format'];
      yield { path, says: `is ${quote(format)}`, patch: { path } };
    }
  },
};

export const GEMINI_RULES = [geminiKeyword, geminiValues];
