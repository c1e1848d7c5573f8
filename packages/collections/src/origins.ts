// Finds the earlier result that an argument was taken from. On a fresh server, an id will be another.

import type { PlacedValue, ValuePlace, ValueType } from '@inspector/api/results';
import { type Row, wholeCall, hasResult } from '@inspector/events/row';
import { type JsonPath, kindAt, withValueAt, textOf } from '@inspector/json/text';
import type { Trace } from '@inspector/trace/trace';
import { callsBefore, paramsOf, resultOf } from './observed.ts';
import { asType, type Leaf, leavesOf, valueAt, valuesIn, WORD } from './result-values.ts';

const SEARCHED_CALLS = 200;
const MAX_RESULT_BYTES = 2 ** 20;
const MAX_WORDS = 100;
const MAX_LEAVES = 1000;
const MAX_PLACES = 10;

const ID_WORD = /^(?:id|uuid|guid|key|token|cursor|handle|number|num|no|ref|slug|sha|uri|url|.*番号)$/;
/** They say nothing about which kind of thing an id is of. */
const GENERAL_WORD =
  /^(?:add|by|call|content|create|created|delete|edit|find|from|get|list|new|next|parent|read|remove|result|search|set|source|structured|target|text|to|update|with)$/;

export interface Origin extends PlacedValue {
  row: number;
  /** A field of the form followed it. */
  isFollowed?: boolean;
}

export interface Use {
  path: JsonPath;
  /** The name of the member that has it. */
  key: string;
  origin: Origin;
  /** Set if it is the whole value, and has another type than in the result. */
  type?: ValueType;
  /** It is one word of a longer string. */
  isPart: boolean;
}

/** What the page knew when it made a call: a field of it followed this value. */
export type Hint = { row: number; place: ValuePlace };
const hints = new WeakMap<Row, Hint[]>();
export const noteHints = (row: Row, given: Hint[]): void => void hints.set(row, given);

const wordsOf = (name: string): string[] =>
  name
    .split(/[^\p{L}]+|(?<=[a-z])(?=[A-Z])/u)
    .map((word) => word.toLowerCase().replace(/(?<=..)s$/, ''))
    .filter(Boolean);
const namesId = (key: string): boolean => ID_WORD.test(wordsOf(key).at(-1) ?? '');
const nounsOf = (name: string): string[] =>
  wordsOf(name).filter((word) => !ID_WORD.test(word) && !GENERAL_WORD.test(word));

/** No two things are likely to have it by chance. */
export const isDistinctive = (text: string): boolean =>
  /^\S{8,}$/.test(text) && (/^\d+$/.test(text) || (/\d/.test(text) && /[a-z]/i.test(text)));

interface Earlier {
  row: Row;
  result: string;
  /** By its text, each argument. */
  sent: Map<string, Leaf[]>;
  /** The same for the result. It is read when it is first searched. */
  values?: Map<string, PlacedValue[]>;
}

function byText<Item extends { key: string; value: string }>(items: Iterable<Item>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(textOf(item.value));
    if (!group) groups.set(textOf(item.value), [item]);
    else if (group.length < MAX_PLACES && !group.some((other) => other.key === item.key)) group.push(item);
  }
  return groups;
}

/** The earlier calls of a row never change, and a preview asks at each keystroke. */
const searches = new WeakMap<Row, Map<string, Use[]>>();

export class OriginFinder {
  readonly #trace: Trace;
  readonly #calls = new Map<Row, Earlier>();

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  /** In the params of a call. */
  usesOf(row: Row): Use[] {
    const followed = (hints.get(row) ?? []).flatMap(({ row: seq, place }): Origin[] => {
      const source = this.#trace.ledger.rowOf(seq);
      const value = source && valueAt(resultOf(this.#trace, source) ?? '{}', place);
      return value === undefined ? [] : [{ row: seq, place, key: '', value, isFollowed: true }];
    });
    const leaves = [...leavesOf(paramsOf(this.#trace, row) ?? '{}')];
    return this.#uses(
      row,
      leaves.filter(({ path: [top] }) => top !== 'name' && top !== '_meta'),
      followed,
      false,
    );
  }

  /** In a value that is expected of a call, under the member `key`. `known` are those of its params. */
  usesIn(row: Row, json: string, key: string, known: Origin[]): Use[] {
    return this.#uses(row, [...leavesOf(json, key)], known, true);
  }

  #uses(row: Row, leaves: Leaf[], known: Origin[], isExpected: boolean): Use[] {
    const done = searches.get(row) ?? new Map<string, Use[]>();
    const key = JSON.stringify([leaves, known, isExpected]);
    const uses = done.get(key) ?? this.#search(row, leaves, known, isExpected);
    searches.set(row, done.set(key, uses));
    return uses;
  }

  #search(row: Row, leaves: Leaf[], known: Origin[], isExpected: boolean): Use[] {
    const earlier = this.#earlier(row);
    return leaves.slice(0, MAX_LEAVES).flatMap(({ path, key, value }): Use[] => {
      const text = textOf(value);
      const knownFor = (wanted: string): Origin | undefined =>
        known.find((each) => textOf(each.value) === wanted);
      // A count may equal an id by chance, unless it is all that the field followed.
      const isOnly =
        !isExpected && knownFor(text) && leaves.filter((other) => other.value === value).length === 1;
      const isId = namesId(key) || isDistinctive(text);
      const whole = ((isId || isOnly) && knownFor(text)) || (isId && this.#find(text, key, row, earlier));
      if (whole) {
        const type = kindAt(value) === 'number' ? 'number' : 'string';
        if (asType(whole.value, type) !== value && type === 'number') return [];
        return [
          { path, key, origin: whole, isPart: false, type: type === kindAt(whole.value) ? undefined : type },
        ];
      }
      if (kindAt(value) !== 'string') return [];
      const isUri = key === 'uri';
      const words = [...new Set(text.match(WORD))].filter((word) => word !== text);
      return words
        .filter(
          (word) =>
            isDistinctive(word) || ((isUri || isExpected) && knownFor(word)) || (isUri && /\d/.test(word)),
        )
        .slice(0, MAX_WORDS)
        .flatMap((word) => {
          const origin = knownFor(word) ?? this.#find(word, key, row, earlier);
          return origin ? { path, key: isUri || !namesId(key) ? 'id' : key, origin, isPart: true } : [];
        });
    });
  }

  /** Oldest first. Those since the server's start, and then those before it, whose ids a database may have kept. */
  #earlier(row: Row): Earlier[][] {
    const { calls, startAt } = callsBefore(this.#trace, row.seq, SEARCHED_CALLS);
    const usable = calls.flatMap((call) => {
      const { outcome, responseSize = 0 } = wholeCall(call);
      if (!hasResult(outcome) || responseSize > MAX_RESULT_BYTES) return [];
      const read: Earlier = this.#calls.get(call) ?? {
        row: call,
        result: resultOf(this.#trace, call) ?? '{}',
        sent: byText(leavesOf(paramsOf(this.#trace, call) ?? '{}')),
      };
      this.#calls.set(call, read);
      return read;
    });
    const start = startAt(row.seq);
    return [usable.filter((each) => each.row.seq > start), usable.filter((each) => each.row.seq < start)];
  }

  #find(text: string, key: string, user: Row, groups: Earlier[][]): Origin | undefined {
    const [own, general] = [nounsOf(key), nounsOf(user.name ?? '')];
    const isSure = isDistinctive(text);
    const isNumber = /^\d+$/.test(text) && !isSure;
    // A result may spell a character as an escape.
    const plain = /\w+/.exec(text)?.[0] ?? '';
    for (const calls of groups) {
      let best: { origin: Origin; score: number } | undefined;
      for (const call of calls) {
        const { row, result, sent } = call;
        const keys = (sent.get(text) ?? []).map((leaf) => leaf.key);
        // The user made it up, or it has come from further back.
        if (keys.length > 0 && !isNumber) break;
        if (!result.includes(plain)) continue;
        call.values ??= byText(valuesIn(result));
        for (const found of call.values.get(text) ?? []) {
          const { path, inner = [], after } = found.place;
          const isId =
            isSure ||
            (after === undefined ? namesId(found.key) || found.key === 'text' : !keys.some(namesId));
          if (!isId || keys.includes(found.key)) continue;
          const nouns = nounsOf([row.name, ...path, ...inner, after].join(' '));
          const shared = (words: string[]): number => words.filter((word) => nouns.includes(word)).length;
          if (isNumber && own.length > 0 && nouns.length > 0 && shared(own) === 0) continue;
          const score = 2 * shared(own) + Math.min(1, shared(general));
          if (!best || (isNumber && score > best.score)) best = { origin: { ...found, row: row.seq }, score };
        }
      }
      if (best) return best.origin;
    }
    return undefined;
  }
}

/** `replace` gives JSON for each use, or nothing to leave it. */
export function withUses(json: string, uses: Use[], replace: (use: Use) => string | undefined): string {
  let result = json;
  for (const { path, value } of leavesOf(json)) {
    const here = uses.filter(
      (use) => use.path.length === path.length && use.path.every((step, at) => step === path[at]),
    );
    const [first] = here;
    if (!first) continue;
    const replaceWord = (word: string): string => {
      const use = here.find(({ origin }) => textOf(origin.value) === word);
      return textOf((use && replace(use)) ?? JSON.stringify(word));
    };
    const next = first.isPart ? JSON.stringify(textOf(value).replaceAll(WORD, replaceWord)) : replace(first);
    result = withValueAt(result, path, next ?? value) ?? result;
  }
  return result;
}
