// Puts a streamed assistant message together, with every field that it has, known or not.

import { isRecord } from '@inspector/json/text';

type Members = Record<string, unknown>;

export interface ToolCall extends Members {
  id: string;
  function: { name: string; arguments: string };
}

/** Some providers repeat these in each piece. Any other text comes in parts. */
const WHOLE = new Set(['role', 'id', 'type', 'name']);

function merge(into: Members, piece: Members): void {
  for (const [key, value] of Object.entries(piece)) {
    const known = Object.hasOwn(into, key) ? into[key] : undefined;
    if (value === null || key === '__proto__') continue;
    if (typeof known === 'string' && typeof value === 'string')
      into[key] = WHOLE.has(key) ? known || value : known + value;
    else if (Array.isArray(known) && Array.isArray(value)) known.push(...value);
    else if (isRecord(known) && isRecord(value)) merge(known, value);
    else into[key] = value;
  }
}

const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

export class Assembly {
  readonly #members: Members = { role: 'assistant' };
  readonly #calls: Members[] = [];
  readonly #byIndex = new Map<unknown, Members>();
  readonly #idPrefix: string;

  /** `idPrefix` is for calls that come without an id. */
  constructor(idPrefix: string) {
    this.#idPrefix = idPrefix;
  }

  add({ tool_calls: calls, ...rest }: Members): void {
    merge(this.#members, rest);
    for (const { index, ...piece } of Array.isArray(calls) ? calls.filter(isRecord) : []) {
      let call = this.#byIndex.get(index);
      // Some providers give every call the same index, or none, and then only a new id tells.
      if (!call || (piece.id && call.id && piece.id !== call.id)) {
        this.#byIndex.set(index, (call = {}));
        this.#calls.push(call);
      }
      merge(call, piece);
    }
  }

  get text(): string {
    return textOf(this.#members.content ?? this.#members.refusal);
  }

  get calls(): ToolCall[] {
    return this.#calls.map((call, index) => {
      const given = isRecord(call.function) ? call.function : {};
      const id = textOf(call.id) || `${this.#idPrefix}_${index}`;
      return {
        type: 'function',
        ...call,
        id,
        function: { ...given, name: textOf(given.name), arguments: textOf(given.arguments) },
      };
    });
  }

  /** As it is sent back, with these in place of its calls. */
  message(calls: ToolCall[]): Members {
    return calls.length > 0
      ? { content: null, ...this.#members, tool_calls: calls }
      : { content: '', ...this.#members };
  }
}
