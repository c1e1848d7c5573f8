import type { Rule } from './rule.ts';
import { GEMINI_RULES } from './rules/gemini.ts';
import { NAME_RULES } from './rules/names.ts';
import { ORDINARY_RULES } from './rules/ordinary.ts';
import { OUTPUT_RULES } from './rules/outputs.ts';
import { PATTERN_RULES } from './rules/patterns.ts';
import { REFERENCE_RULES } from './rules/references.ts';
import { ROOT_RULES } from './rules/roots.ts';
import { SIZE_RULES } from './rules/sizes.ts';
import { STRICT_RULES } from './rules/strict.ts';
import { TEXT_RULES } from './rules/texts.ts';
import { TYPE_RULES } from './rules/types.ts';
import { VALIDITY_RULES } from './rules/validity.ts';

export const RULE_GROUPS: Record<string, Rule[]> = {
  Names: NAME_RULES,
  'The top level of a schema': ROOT_RULES,
  'Invalid schemas': VALIDITY_RULES,
  Types: TYPE_RULES,
  Patterns: PATTERN_RULES,
  References: REFERENCE_RULES,
  'Output schemas': OUTPUT_RULES,
  Descriptions: TEXT_RULES,
  Sizes: SIZE_RULES,
  'Notes on the whole server': ORDINARY_RULES,
  Profiles: [...STRICT_RULES, ...GEMINI_RULES],
};

export const RULES: ReadonlyMap<string, Rule> = new Map(
  Object.values(RULE_GROUPS).flatMap((rules) => rules.map((rule) => [rule.id, rule] as const)),
);
