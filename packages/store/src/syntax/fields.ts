import { entriesOf, kindAt, pathText, unquote, type JsonPath } from '@inspector/json/text';
import { StoreError } from '../entry.ts';
import { BACKSLASH_ADVICE, EATEN_BACKSLASH } from './syntax-error.ts';

/** The spellings of one field, the preferred one first. */
type Keys = string | readonly string[];

function scalarText(text: string, path: JsonPath): string {
  const kind = kindAt(text);
  // A number keeps the digits that were written: 3.10 is not 3.1.
  if (kind === 'number' || kind === 'boolean') return text;
  if (kind !== 'string') throw new StoreError(`${pathText(path)} must be text.`);
  const value = unquote(text);
  if (EATEN_BACKSLASH.test(value)) throw new StoreError(`${pathText(path)} has an ${BACKSLASH_ADVICE}`);
  return value;
}

function objectText(text: string, path: JsonPath): string {
  if (kindAt(text) === 'object') return text;
  throw new StoreError(`${pathText(path) || 'It'} must be an object, in braces.`);
}

/** The members of a JSON object, each read as the kind of value that it should be. `null` is absent. */
export class Fields {
  readonly #members: Map<string, string>;
  readonly #path: JsonPath;
  /** The keys whose values were read, each with its members if it was read as an object. */
  readonly #used = new Map<string, Fields | undefined>();
  /** Keys that are written more than once. The last one counts. */
  readonly repeated = new Set<string>();

  constructor(text: string, path: JsonPath = []) {
    this.#path = path;
    this.#members = new Map();
    for (const [key, value] of entriesOf(objectText(text, path))) {
      if (this.#members.has(String(key))) this.repeated.add(String(key));
      this.#members.set(String(key), value);
    }
  }

  /** Each key with the exact text of its value. */
  get members(): [key: string, text: string][] {
    return [...this.#members].filter(([, text]) => text !== 'null');
  }

  /** The paths of the members that hold something and were never read. `raw`, `has` and `kind` only look. */
  get unused(): JsonPath[] {
    return this.members.flatMap(([key, text]) => {
      if (this.#used.has(key)) return this.#used.get(key)?.unused ?? [];
      return /^(?:""|\[\s*\]|\{\s*\})$/.test(text) ? [] : [[...this.#path, key]];
    });
  }

  #keyOf(keys: Keys): string | undefined {
    return [keys].flat().find((key) => (this.#members.get(key) ?? 'null') !== 'null');
  }

  #read<T>(keys: Keys, read: (text: string, path: JsonPath) => T): T | undefined {
    const key = this.#keyOf(keys);
    if (key === undefined) return undefined;
    this.#used.set(key, this.#used.get(key));
    return read(this.#members.get(key) ?? '', [...this.#path, key]);
  }

  #items<T>(keys: Keys, read: (text: string, path: JsonPath) => T): T[] | undefined {
    return this.#read(keys, (text, path) => {
      if (kindAt(text) !== 'array') throw new StoreError(`${pathText(path)} must be a list, in brackets.`);
      return entriesOf(text).map(([index, item]) => read(item, [...path, index]));
    });
  }

  raw(keys: Keys): string | undefined {
    const key = this.#keyOf(keys);
    return key === undefined ? undefined : this.#members.get(key);
  }

  /** The exact text of an object that is taken whole. */
  objectText(keys: Keys): string | undefined {
    return this.#read(keys, (text, path) => objectText(text, path));
  }

  has(keys: Keys): boolean {
    return this.raw(keys) !== undefined;
  }

  kind(keys: Keys): ReturnType<typeof kindAt> | undefined {
    const text = this.raw(keys);
    return text === undefined ? undefined : kindAt(text);
  }

  text(keys: Keys): string | undefined {
    return this.#read(keys, scalarText);
  }

  /** For a name, path or address, where spaces around it are a slip and an empty one says nothing. */
  word(keys: Keys): string | undefined {
    return this.text(keys)?.trim() || undefined;
  }

  texts(keys: Keys): string[] | undefined {
    return this.#items(keys, scalarText);
  }

  object(keys: Keys): Fields | undefined {
    return this.#read(keys, (text, path) => {
      const key = String(path.at(-1));
      const fields = this.#used.get(key) ?? new Fields(text, path);
      this.#used.set(key, fields);
      return fields;
    });
  }

  objects(keys: Keys): Fields[] | undefined {
    return this.#items(keys, (text, path) => new Fields(text, path));
  }

  record(keys: Keys): Record<string, string> {
    const fields = this.raw(keys) === '[]' ? undefined : this.object(keys);
    return Object.fromEntries(fields?.members.map(([key]) => [key, fields.text(key) ?? '']) ?? []);
  }

  number(keys: Keys): number | undefined {
    return this.#read(keys, (text, path) => {
      const digits = scalarText(text, path).trim();
      if (/^\d+(?:\.\d+)?(?:e\+?\d+)?$/i.test(digits)) return Number(digits);
      throw new StoreError(`${pathText(path)} must be a number, 0 or more.`);
    });
  }

  choice<T extends string>(keys: Keys, choices: readonly T[]): T | undefined {
    return this.#read(keys, (text, path) => {
      const word = scalarText(text, path).trim().toLowerCase();
      const chosen = choices.find((each) => each === word);
      if (chosen !== undefined) return chosen;
      throw new StoreError(`${pathText(path)} must be one of ${choices.join(', ')}.`);
    });
  }

  flag(keys: Keys): boolean | undefined {
    const word = this.choice(keys, ['true', 'false']);
    return word === undefined ? undefined : word === 'true';
  }
}
