// What each call of a load test sends.

import type { ScenarioStep } from '@inspector/api/load';
import { entriesOf, kindAt, objectText, textAt } from '@inspector/json/text';
import { checkPlaceholders, fillIn, type Turn } from './placeholders.ts';

export interface Step {
  method: string;
  params(turn: Turn): string;
  asTask?: boolean;
  /** In a scenario, whose report has a row for each step. */
  listed?: ScenarioStep;
}

export interface Variation {
  /** Objects whose members take the place of the arguments with the same keys, one object for each call. */
  rows?: readonly string[];
  isRandom?: boolean;
  /** Whether this argument takes only text, so that a number in it stays a string. */
  isText?: (key: string) => boolean;
}

/** `params` is the exact text of an object. Its `arguments` and `uri` may have placeholders. */
export function varied(params: string, { rows = [], isRandom, isText }: Variation = {}): Step['params'] {
  if (kindAt(params) !== 'object' || (rows.length === 0 && !params.includes('{{'))) return () => params;
  const members = entriesOf(params);
  const given = textAt(params, ['arguments']) ?? '{}';
  if (kindAt(given) !== 'object') return () => params;
  checkPlaceholders(given + (textAt(params, ['uri']) ?? ''));
  const base = entriesOf(given);
  const texts = new Map<string, boolean>();

  function takesText(key: string): boolean {
    if (!texts.has(key)) texts.set(key, isText?.(key) ?? false);
    return texts.get(key) === true;
  }

  function argumentsOf(turn: Turn): string {
    const row = rows[isRandom ? Math.floor(Math.random() * rows.length) : (turn.seq - 1) % rows.length];
    const merged = row === undefined ? base : [...new Map([...base, ...entriesOf(row)])];
    return objectText(
      merged.map(([key, json]) => [
        key,
        fillIn(json, turn, json.startsWith('"{{') && takesText(String(key))),
      ]),
    );
  }

  return (turn) =>
    objectText(
      members.map(([key, json]) => {
        if (key === 'arguments') return [key, argumentsOf(turn)];
        return [key, key === 'uri' ? fillIn(json, turn, true) : json];
      }),
    );
}

/** Takes steps in proportion to their weights, evenly mixed and the same in each run: smooth weighted round robin. */
export function mixOf(steps: readonly [Step, ...Step[]]): () => Step {
  if (steps.length === 1) return () => steps[0];
  const shares = steps.map((step) => ({ step, weight: step.listed?.weight ?? 1, credit: 0 }));
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  return () => {
    for (const share of shares) share.credit += share.weight;
    const next = shares.reduce((best, share) => (share.credit > best.credit ? share : best));
    next.credit -= total;
    return next.step;
  };
}
