// The tokens of a server against a budget, and against a snapshot.

import { type CheckFinding, type Report, type TokenChange, tokensOf } from '@inspector/api/checks';
import { finding } from '@inspector/checks/findings/finding';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { quote } from '@inspector/checks/spec/scan';
import { grouped, toolTokens } from '@inspector/checks/tokens';
import { isRecord, parseJson } from '@inspector/json/text';
import { keyOf } from './review.ts';

const MOST_NAMED = 5;

export function overBudget(report: Report, budget: number): CheckFinding[] {
  const total = tokensOf(report);
  if (total <= budget) return [];
  const largest = [
    ...report.tools.map(({ name, tokens }) => ({ name: quote(name), tokens })),
    { name: 'the instructions', tokens: report.instructionTokens },
  ]
    .filter(({ tokens }) => tokens > 0)
    .toSorted((a, b) => b.tokens - a.tokens)
    .slice(0, MOST_NAMED)
    .map(({ name, tokens }) => `${name} (${grouped(tokens)})`);
  const excess = `${grouped(total - budget)} over the budget of ${grouped(budget)}`;
  const message = `The server has an estimated ${grouped(total)} tokens, ${excess}. The largest: ${largest.join(', ')}.`;
  return [forAnyHost(finding('token-budget', 'tools', message))];
}

function tokensByName(texts: readonly string[]): Map<string, number> {
  const tokens = new Map<string, number>();
  texts.forEach((text, index) => {
    const value = parseJson(text);
    const name = keyOf('tools', value, index);
    tokens.set(name, (tokens.get(name) ?? 0) + toolTokens(isRecord(value) ? value : {}));
  });
  return tokens;
}

const sum = (tokens: Map<string, number>): number => [...tokens.values()].reduce((a, b) => a + b, 0);

/** Both sides are counted now, so a snapshot stores no number, and a better estimate is no change. */
export function tokenChange(snapshot: readonly string[], current: readonly string[]): TokenChange {
  const [olds, news] = [tokensByName(snapshot), tokensByName(current)];
  const tools = [...new Set([...olds.keys(), ...news.keys()])]
    .map((name) => ({ name, before: olds.get(name) ?? 0, after: news.get(name) ?? 0 }))
    .filter(({ before, after }) => before !== after)
    .toSorted((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  return { before: sum(olds), after: sum(news), tools };
}
