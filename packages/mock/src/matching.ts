// Which recorded requests are the same as a new one, and how the nearest differs where none is.

import { didYouMean, listNames } from '@inspector/display/suggest';
import { equalityKey, isSameJson } from '@inspector/json/equality';
import {
  entriesOf,
  type JsonPath,
  kindAt,
  objectText,
  pathText,
  textAt,
  unquote,
  withValueAt,
  textOf,
} from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { firstMask, MASK } from '@inspector/secrets/masks';
import { METHOD_NOT_FOUND, INVALID_PARAMS } from '@inspector/protocol/json-rpc';
import { type Answer, errorOf, type Exchange, itemsIn, membersOf, type Script, without } from './script.ts';

const MAX_DEPTH = 50;
const MAX_SHOWN = 5;
const SHOWN_LENGTH = 200;

interface Difference {
  path: JsonPath;
  recorded: string | undefined;
  given: string | undefined;
}

/** The params without what says how to carry out a request, rather than what is asked. */
export function meaningOf(params: string): string {
  const isEmpty = ['{}', 'null'].some((none) => isSameJson(textAt(params, ['arguments']), none));
  return without(
    params,
    '_meta',
    'task',
    'inputResponses',
    'requestState',
    ...(isEmpty ? ['arguments'] : []),
  );
}

export const requestKey = (method: string, meaning: string): string => `${method} ${equalityKey(meaning)}`;

export const subjectOf = (params: string): string | undefined =>
  stringAt(params, 'name') ?? stringAt(params, 'uri');

/** A mask stands for any text, since the secret that it hid is not known. */
function fitsMasks(recorded: string, given: string): boolean {
  if (kindAt(recorded) !== 'string' || !firstMask(recorded)) return false;
  const text = textOf(given);
  const [first = '', ...rest] = unquote(recorded)
    .split(MASK)
    .filter((_, index) => index % 2 === 0);
  const last = rest.pop() ?? '';
  let at = first.length;
  for (const part of rest) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : Infinity;
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

export function differences(
  recorded: string | undefined,
  given: string | undefined,
  path: JsonPath = [],
): Difference[] {
  if (recorded === undefined || given === undefined)
    return recorded === given ? [] : [{ path, recorded, given }];
  const kind = kindAt(recorded);
  if ((kind === 'object' || kind === 'array') && kind === kindAt(given) && path.length < MAX_DEPTH) {
    const [a, b] = [new Map(entriesOf(recorded)), new Map(entriesOf(given))];
    return [...new Set([...a.keys(), ...b.keys()])].flatMap((key) =>
      differences(a.get(key), b.get(key), [...path, key]),
    );
  }
  return isSameJson(recorded, given) || fitsMasks(recorded, given) ? [] : [{ path, recorded, given }];
}

const shown = (json: string | undefined): string =>
  json === undefined
    ? 'not set'
    : json.length > SHOWN_LENGTH
      ? `${json.slice(0, SHOWN_LENGTH).replace(/\p{Cs}$/u, '')}…`
      : json;

export function differencesText(all: Difference[]): string {
  const lines = all
    .slice(0, MAX_SHOWN)
    .map(
      ({ path, recorded, given }) =>
        `${pathText(path) || 'it'} was ${shown(recorded)}, and is ${shown(given)} here`,
    );
  return [...lines, ...(all.length > MAX_SHOWN ? [`and ${all.length - MAX_SHOWN} more differ`] : [])].join(
    '; ',
  );
}

interface Group {
  method: string;
  meaning: string;
  subject: string | undefined;
  exchanges: Exchange[];
}

export class Matcher {
  readonly tools: Map<string, string>;
  readonly #groups = new Map<string, Group>();
  readonly #masked: Group[];

  constructor(script: Script) {
    this.tools = itemsIn(script, 'tools');
    for (const exchange of script.exchanges) {
      const { method } = exchange;
      const meaning = this.#meaningOf(method, exchange.params);
      const key = requestKey(method, meaning);
      const group = this.#groups.get(key) ?? { method, meaning, subject: subjectOf(meaning), exchanges: [] };
      this.#groups.set(key, group);
      group.exchanges.push(exchange);
    }
    this.#masked = [...this.#groups.values()].filter(({ meaning }) => firstMask(meaning));
  }

  /** An argument that has its schema's default means the same as one that is left out. */
  #meaningOf(method: string, params: string): string {
    const tool = method === 'tools/call' ? this.tools.get(subjectOf(params) ?? '') : undefined;
    const args = textAt(params, ['arguments']);
    if (!tool || args === undefined || kindAt(args) !== 'object') return meaningOf(params);
    const properties = new Map(membersOf(textAt(tool, ['inputSchema', 'properties'])));
    const given = entriesOf(args).filter(
      ([key, value]) => !isSameJson(value, textAt(properties.get(key) ?? '{}', ['default'])),
    );
    return meaningOf(withValueAt(params, ['arguments'], objectText(given)) ?? params);
  }

  /** In recorded order. */
  find(method: string, params: string): Exchange[] {
    const meaning = this.#meaningOf(method, params);
    const group =
      this.#groups.get(requestKey(method, meaning)) ??
      this.#masked.find((each) => each.method === method && differences(each.meaning, meaning).length === 0);
    return group?.exchanges ?? [];
  }

  miss(method: string, params: string): Answer {
    const meaning = this.#meaningOf(method, params);
    const subject = subjectOf(meaning);
    const start = `The recording has no answer to this ${[method, subject].filter(Boolean).join(' of ')}.`;
    const ofMethod = [...this.#groups.values()].filter((group) => group.method === method);
    if (ofMethod.length === 0)
      return errorOf(
        subject === undefined ? METHOD_NOT_FOUND : INVALID_PARAMS,
        `${start} It has no ${method} at all.`,
      );
    const same = ofMethod.filter((group) => group.subject === subject);
    if (same.length === 0 && subject !== undefined) {
      const names = [...new Set(ofMethod.flatMap((group) => group.subject ?? []))];
      return errorOf(
        INVALID_PARAMS,
        `${start} ${didYouMean(subject, names) ?? `It has answers for ${listNames(names)}.`}`,
      );
    }
    const withArguments = (json: string): string =>
      subject === undefined || textAt(json, ['arguments'])
        ? json
        : (withValueAt(json, ['arguments'], '{}') ?? json);
    const nearest = (same.length > 0 ? same : ofMethod)
      .map((group) => ({ group, found: differences(withArguments(group.meaning), withArguments(meaning)) }))
      .reduce((a, b) => (b.found.length < a.found.length ? b : a));
    const message = `${start} The nearest recorded call is ${shown(nearest.group.meaning)}: ${differencesText(nearest.found)}.`;
    return errorOf(INVALID_PARAMS, message, objectText([['nearest', nearest.group.meaning]]));
  }
}
