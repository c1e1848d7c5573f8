// The calls of a file while more are being saved into it: those that it has, and those that it will gain.

import type { ValueType } from '@inspector/api/results';
import { jsonPathOf, type Section, SECTIONS } from '@inspector/api/tests';
import { entriesOf, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { freeName } from '@inspector/config/command-line';
import type { SavedCall } from './calls.ts';
import type { Collection } from './collection.ts';
import { withCalls, withCaptures, withExpectations, withoutExpectations } from './edit.ts';
import { equals } from './matchers.ts';
import type { Origin } from './origins.ts';
import { wordPattern } from './result-values.ts';
import { blockYaml } from './yaml-writer.ts';

/** Each member is the exact text of JSON. */
export type Request = Record<'method' | 'params' | 'elicit' | 'sampling', string | undefined>;

export interface FileCall {
  section: Section;
  name: string;
  request: Request;
  /** Present if the file has it already. */
  known?: SavedCall;
  /** What it gains. */
  expect: string[];
  captures: [name: string, json: string][];
  /** The positions of the expectations that it loses. */
  removed: number[];
}

export const listIfAny = (items: string[]): string | undefined =>
  items.length > 0 ? `[${items.join(',')}]` : undefined;

export const isSameRequest = (a: Request, b: Request): boolean =>
  (['method', 'params', 'elicit', 'sampling'] as const).every((key) =>
    equals(a[key] ?? '{}', b[key] ?? '{}'),
  );

export function captureJson({ place: { path, inner, after } }: Origin, type: ValueType | undefined): string {
  const capture = {
    path: jsonPathOf(path),
    json: inner && jsonPathOf(inner),
    matches: after === undefined ? undefined : wordPattern(after),
    type,
  };
  return JSON.stringify((inner ?? after ?? type) === undefined ? capture.path : capture);
}

const placeOf = (capture: string): string =>
  kindAt(capture) === 'string'
    ? objectText([['path', capture]])
    : objectText(entriesOf(capture).filter(([key]) => key !== 'type'));

const capturesOf = ({ known, captures }: FileCall): [name: string, json: string][] => [
  ...entriesOf(textAt(known?.json ?? '{}', ['capture']) ?? '{}').map(([name, json]): [string, string] => [
    String(name),
    json,
  ]),
  ...captures,
];

const gainsOf = ({ expect, captures }: FileCall): [string, string | undefined][] => [
  ['expect', listIfAny(expect)],
  ['capture', captures.length > 0 ? objectText(captures) : undefined],
];

const jsonOf = (call: FileCall): string =>
  objectText([['name', JSON.stringify(call.name)], ...Object.entries(call.request), ...gainsOf(call)]);

export class FileCalls {
  readonly all: FileCall[];

  constructor({ calls }: Collection) {
    this.all = calls.map((known) => {
      const [method, params, elicit, sampling] = ['method', 'params', 'elicit', 'sampling'].map((key) =>
        textAt(known.json, [key]),
      );
      const { section, name } = known;
      return {
        section,
        name,
        known,
        request: { method, params, elicit, sampling },
        expect: [],
        captures: [],
        removed: [],
      };
    });
  }

  add(section: Section, request: Request, name?: string): FileCall {
    const { params = '{}', method = '""' } = request;
    const subject = [textAt(params, ['name']), textAt(params, ['uri']), method].map((each) =>
      parseJson(each ?? ''),
    );
    const wanted = subject.find((each): each is string => typeof each === 'string' && each !== '') ?? 'call';
    const free =
      name ??
      freeName(
        wanted.replaceAll(/\$\{capture:(.*?)\}/g, '{$1}'),
        new Set(this.all.map((call) => call.name)),
        ' ',
      );
    const call = { section, name: free, request, expect: [], captures: [], removed: [] };
    this.all.push(call);
    return call;
  }

  /** The name under which a call captures a value. It is added unless the call has it already. Inside a text, its type does not matter. */
  capture(call: FileCall, json: string, key: string, isInText: boolean): string {
    const taken = this.all.flatMap((each) => capturesOf(each).map(([name]) => name));
    // Another call may capture something else under the same name.
    const same = capturesOf(call).find(
      ([name, other]) =>
        (isInText ? equals(placeOf(other), placeOf(json)) : equals(other, json)) &&
        taken.indexOf(name) === taken.lastIndexOf(name),
    );
    if (same) return same[0];
    const name = freeName(key.replaceAll(/[^\p{L}\p{N}_]|^(?=\p{N}|$)/gu, '_'), new Set(taken), '_');
    call.captures.push([name, json]);
    return name;
  }

  #added(section: Section): string[] {
    return this.all.filter((call) => !call.known && call.section === section).map(jsonOf);
  }

  applyTo(original: string): string {
    let text = original;
    for (const { known, expect, captures, removed } of this.all) {
      if (!known) continue;
      const place = [known.section, known.index] as const;
      text = withoutExpectations(
        withExpectations(withCaptures(text, place, captures), place, expect),
        place,
        removed,
      );
    }
    return SECTIONS.reduce((before, section) => withCalls(before, section, this.#added(section)), text);
  }

  /** The lines that are added. Those of a call other than `chosen` are headed by its name. */
  addedYaml(chosen: FileCall | undefined): string {
    const gains = this.all.flatMap((call) => {
      if (!call.known || call.expect.length + call.captures.length === 0) return [];
      if (call === chosen && call.captures.length === 0) return blockYaml(listIfAny(call.expect) ?? '[]');
      return [`# in ${JSON.stringify(call.name)}`, ...blockYaml(objectText(gainsOf(call)))];
    });
    const [setup, calls] = [listIfAny(this.#added('setup')), listIfAny(this.#added('calls'))];
    const added = setup
      ? blockYaml(objectText(Object.entries({ setup, calls })), 3)
      : blockYaml(calls ?? '[]', 2);
    return [...gains, ...added].join('\n');
  }
}
