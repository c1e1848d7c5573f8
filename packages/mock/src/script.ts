// What a mock knows: who the server was, and what it answered.

import { entriesOf, kindAt, objectText, textAt } from '@inspector/json/text';
import { type Era, LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import type { Handshake } from '@inspector/protocol/status';
import { maskedNames } from '@inspector/secrets/masks';

/** The exact text of a `result` or an `error`. */
export type Answer = { result: string } | { error: string };

export const errorOf = (code: number, message: string, data?: string): Answer => ({
  error: objectText(Object.entries({ code: String(code), message: JSON.stringify(message), data })),
});

export interface Question {
  key: string;
  method: string;
  params: string | undefined;
  /** Absent if the client gave none, or an error. */
  answer?: string;
}

/** `after` is in milliseconds since the client last spoke. */
export type Step = { after: number } & (
  | { method: string; params: string | undefined }
  | { questions: Question[] }
);

export interface Exchange {
  method: string;
  params: string;
  era?: Era;
  /** What the server sent before its answer. */
  steps: Step[];
  after: number;
  /** Read when it is needed, so that a large recording costs little memory. */
  answer(): Answer;
  /** The answer that made it a task. */
  task?(): Answer;
  /** The names of the masks in what the server sent. */
  masks: Set<string>;
}

export interface Script {
  name: string;
  handshake?: Partial<Handshake>;
  /** In recorded order. */
  exchanges: Exchange[];
  warnings: string[];
}

export const membersOf = (json: string | undefined): [string | number, string][] =>
  json !== undefined && kindAt(json) === 'object' ? entriesOf(json) : [];

export const without = (json: string | undefined, ...keys: string[]): string =>
  objectText(membersOf(json).filter(([key]) => !keys.includes(String(key))));

/** A snapshot has only the lists. */
export function scriptOfLists(name: string, lists: Partial<Record<ListKind, string[]>>): Script {
  const isOffered = (kind: ListKind): boolean =>
    LIST_KINDS.some((each) => LISTS[each].capability === LISTS[kind].capability && lists[each]?.length);
  const exchanges = LIST_KINDS.filter((kind) => kind === 'tools' || isOffered(kind)).map((kind): Exchange => {
    const result = objectText([[kind, `[${(lists[kind] ?? []).join(',')}]`]]);
    const masks = new Set(maskedNames(result));
    return {
      method: LISTS[kind].method,
      params: '{}',
      steps: [],
      after: 0,
      answer: () => ({ result }),
      masks,
    };
  });
  return { name, exchanges, warnings: [] };
}

/** The text of each listed item by its name or URI. Of one that changed, the latest. */
export function itemsIn({ exchanges }: Script, kind: ListKind): Map<string, string> {
  const { method, key } = LISTS[kind];
  const pages = exchanges.filter((each) => each.method === method).map((each) => each.answer());
  const items = pages.flatMap((page) =>
    'result' in page ? entriesOf(textAt(page.result, [kind]) ?? '[]') : [],
  );
  return new Map(items.map(([, item]) => [stringAt(item, key) ?? '', item]));
}
