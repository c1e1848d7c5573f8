import { compactJson } from '@inspector/json/format';
import { childrenOf, kindAt, skipSpace, unquote, type JsonKind } from '@inspector/json/text';

/** A place in a schema's text. It is read on demand and by position, so key order and digits are as written. */
export class Source {
  readonly kind: JsonKind;
  readonly start: number;
  readonly parent: Source | undefined;
  readonly #document: string;
  readonly #end: number;
  #members: Map<string, Source> | undefined;

  /** `document` must be valid JSON. */
  constructor(document: string, start = skipSpace(document, 0), end = document.length, parent?: Source) {
    this.kind = kindAt(document, start);
    this.start = start;
    this.parent = parent;
    this.#document = document;
    this.#end = end;
  }

  get text(): string {
    return compactJson(this.#document.slice(this.start, this.#end));
  }

  get members(): ReadonlyMap<string, Source> {
    this.#members ??= new Map(
      childrenOf(this.#document, this.start).map(({ key, start, end }) => [
        String(key),
        new Source(this.#document, start, end, this),
      ]),
    );
    return this.#members;
  }

  get items(): Source[] {
    return this.kind === 'array' ? [...this.members.values()] : [];
  }

  get string(): string | undefined {
    return this.kind === 'string' ? unquote(this.text) : undefined;
  }

  get number(): number | undefined {
    return this.kind === 'number' ? Number(this.text) : undefined;
  }

  get(key: string): Source | undefined {
    return this.members.get(key);
  }

  is(literal: boolean): boolean {
    return this.kind === 'boolean' && this.text === String(literal);
  }
}

/** The values that schemas which all apply give to one keyword, outermost first. */
export function keyword(parts: readonly Source[], name: string): Source[] {
  return parts.flatMap((part) => part.get(name) ?? []);
}
