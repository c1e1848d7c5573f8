// JSONPath finds places in the parsed value. The value there is then cut from the exact text.

import { type Child, childrenOf, type JsonPath, kindAt, skipSpace, unquote } from '@inspector/json/text';
import { jsonPathOf } from '@inspector/api/tests';
import { compile, JSONPathError, type JSONValue } from 'json-p3';

export interface Locator {
  path: string;
  /** A path into the JSON that the string at `path` holds. */
  json?: string;
}

export interface Match {
  place: string;
  /** The last key of its path. */
  member?: string;
  /** Exact. */
  text: string;
}

/** Why a value could not be checked, with the nearest thing to it that there is. */
export class MatchError extends Error {
  readonly actual: string | undefined;

  constructor(message: string, actual?: string) {
    super(message);
    this.actual = actual;
  }
}

export function locatorError({ path, json }: Locator): string | undefined {
  // A path with a reference in it is known only when its call runs.
  for (const query of [path, json ?? '$'].filter((text) => !text.includes('${'))) {
    if (!query.startsWith('$')) return `A path must begin with $, as in $.${query.replace(/^\./, '')}`;
    try {
      compile(query);
    } catch (error) {
      if (!(error instanceof JSONPathError)) throw error;
      return `${query} is not a valid JSONPath: ${error.message}`;
    }
  }
  return undefined;
}

/** The path matches nothing. */
class NoMatchError extends MatchError {}

/** A JSON text that can be asked many paths, and is scanned once. */
export class Subject {
  readonly text: string;
  readonly #value: JSONValue;
  readonly #children = new Map<number, Map<string | number, Child>>();

  /** Throws if the text is not JSON. */
  constructor(text: string) {
    this.text = text;
    this.#value = JSON.parse(text);
  }

  /** At least one, or else it throws a `MatchError`. */
  find({ path, json }: Locator): Match[] {
    const matches = this.#query(path, '');
    if (json === undefined) return matches;
    return matches.flatMap(({ place, text }) => innerSubject(place, text).#query(json, ` in ${place}`));
  }

  /** Perhaps none. With `json`, the string that is searched must exist all the same. */
  findAny({ path, json }: Locator): Match[] {
    const orNone = (subject: Subject, query: string, within: string): Match[] => {
      try {
        return subject.#query(query, within);
      } catch (error) {
        if (error instanceof NoMatchError) return [];
        throw error;
      }
    };
    if (json === undefined) return orNone(this, path, '');
    return this.#query(path, '').flatMap(({ place, text }) =>
      orNone(innerSubject(place, text), json, ` in ${place}`),
    );
  }

  #query(path: string, within: string): Match[] {
    const query = compile(path);
    const locations = query.query(this.#value).locations();
    if (locations.length > 0)
      return locations.map((at) => ({
        place: jsonPathOf(at) + within,
        member: at.findLast((key) => typeof key === 'string'),
        text: this.#textAt(at),
      }));
    // The deepest part of the path that does exist shows what is there instead.
    let nearest: JsonPath = [];
    for (let steps = 1, prefix = '$'; steps < query.segments.length; steps++) {
      prefix += query.segments[steps - 1]?.toString();
      nearest = compile(prefix).match(this.#value)?.location ?? nearest;
    }
    const message = `${path}${within} matches nothing. The value shown is at ${jsonPathOf(nearest)}.`;
    throw new NoMatchError(message, this.#textAt(nearest));
  }

  #textAt(path: JsonPath): string {
    let span = { start: skipSpace(this.text, 0), end: this.text.length };
    for (const key of path) {
      const { start } = span;
      const children =
        this.#children.get(start) ?? new Map(childrenOf(this.text, start).map((child) => [child.key, child]));
      this.#children.set(start, children);
      const child = children.get(key);
      if (!child) throw new MatchError(`${jsonPathOf(path)} matches nothing.`);
      span = child;
    }
    return this.text.slice(span.start, span.end).trimEnd();
  }
}

function innerSubject(place: string, text: string): Subject {
  try {
    return new Subject(kindAt(text) === 'string' ? unquote(text) : '');
  } catch {
    throw new MatchError(`${place} is not a string that contains JSON.`, text);
  }
}
