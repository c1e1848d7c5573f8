// Ignores, in words.

import type { Ignore, UnusedIgnore } from '@inspector/api/checks';
import { FINDINGS } from '@inspector/checks/findings/finding';
import { RULES } from '@inspector/checks/hosts/rules';
import { quote } from '@inspector/checks/spec/scan';
import { didYouMean } from './suggest.ts';

const subjectText = ({ rule, tool, server }: Ignore): string =>
  [rule, tool && `for the tool ${quote(tool)}`, server && `in the server ${quote(server)}`]
    .filter(Boolean)
    .join(' ');

/** A mistyped rule is the one cause that can be told from a problem that has been fixed. */
export function ruleHint(rule: string): string | undefined {
  const known = [...RULES.keys(), ...Object.keys(FINDINGS)];
  return known.includes(rule) ? undefined : didYouMean(rule, known);
}

export const unusedText = (entry: UnusedIgnore): string =>
  `${entry.path}, line ${entry.line}: the ignore of ${subjectText(entry)} matched nothing. ${ruleHint(entry.rule) ?? ''}`.trim();
