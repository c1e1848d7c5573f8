// `{{seq}}` and the like, in the exact text of JSON. There, two opening braces can only be inside a string.

import { InspectorError } from '@inspector/errors/error';

/** What differs from call to call. */
export interface Turn {
  /** From 1, the warm-up included. */
  seq: number;
  /** From 0. */
  worker: number;
}

const RANGE = /^rand:(-?\d{1,15})-(-?\d{1,15})$/;
const NUMBER = String.raw`seq|worker|rand:[^{}"\\]{0,40}`;
const ANY = new RegExp(String.raw`\{\{(${NUMBER}|uuid)\}\}`, 'g');
/** A whole string that is not a key. */
const ALONE = new RegExp(String.raw`(?<!\\)"\{\{(${NUMBER})\}\}"(?!\s*:)`, 'g');

function rangeOf(name: string): [min: number, max: number] {
  const [, min, max] = RANGE.exec(name) ?? [];
  if (Number(min) <= Number(max)) return [Number(min), Number(max)];
  throw new InspectorError(`{{${name}}} needs two whole numbers, the smaller first, as in {{rand:1-100}}.`, {
    code: 'load_args_invalid',
  });
}

/** Throws for one that cannot be filled in. */
export function checkPlaceholders(json: string): void {
  for (const [, name = ''] of json.matchAll(ANY)) if (name.startsWith('rand:')) rangeOf(name);
}

function valueOf(name: string, turn: Turn): string {
  if (name === 'seq' || name === 'worker') return String(turn[name]);
  if (name === 'uuid') return crypto.randomUUID();
  const [min, max] = rangeOf(name);
  return String(min + Math.floor(Math.random() * (max - min + 1)));
}

/** A string that is nothing but a numeric placeholder becomes a number, unless `isText`. */
export function fillIn(json: string, turn: Turn, isText: boolean): string {
  if (!json.includes('{{')) return json;
  const fill = (_: string, name: string): string => valueOf(name, turn);
  return (isText ? json : json.replaceAll(ALONE, fill)).replaceAll(ANY, fill);
}
