// Puts a streamed assistant message together, with every field that it has, known or not.

import { isRecord, parseJson } from '@inspector/json/text';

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

const functionIn = (call: Members): Members => (isRecord(call.function) ? call.function : {});

/** Some providers give every call the same index, or none, and some do the same with ids. */
function beginsAnother(call: Members, piece: Members, hasIndex: boolean): boolean {
  if (piece.id && call.id && piece.id !== call.id) return true;
  const [known, next] = [functionIn(call), functionIn(piece)];
  // An index is believed, unless the piece has a name as the start of a call does.
  if (hasIndex && !next.name) return false;
  if (next.name && known.name && next.name !== known.name) return true;
  const [written, more] = [textOf(known.arguments ?? ''), textOf(next.arguments ?? '')];
  // A call that is only sent again must not run twice.
  const isRepeat = Boolean(piece.id) && more === written;
  return !isRepeat && /^\s*\{/.test(more) && written.trimEnd().endsWith('}') && isRecord(parseJson(written));
}

export class Assembly {
  readonly #members: Members = { role: 'assistant' };
  readonly #calls: Members[] = [];
  readonly #byIndex = new Map<unknown, Members>();
  readonly #byId = new Map<unknown, Members>();
  readonly #idPrefix: string;

  /** `idPrefix` is for calls that come without an id of their own. */
  constructor(idPrefix: string) {
    this.#idPrefix = idPrefix;
  }

  add({ tool_calls: calls, ...rest }: Members): void {
    merge(this.#members, rest);
    const inThisDelta = new Set<Members>();
    for (const { index = null, ...piece } of Array.isArray(calls) ? calls.filter(isRecord) : []) {
      const hasIndex = index !== null;
      const earlier = (hasIndex ? undefined : this.#byId.get(piece.id)) ?? this.#byIndex.get(index);
      const { name } = functionIn(piece);
      const isListedApart = !hasIndex && Boolean(name) && earlier !== undefined && inThisDelta.has(earlier);
      let call = earlier;
      if (!call || isListedApart || beginsAnother(call, piece, hasIndex)) {
        // Its name may have come in a piece that looked like a repeat.
        call = name || piece.id || !earlier ? {} : { function: { name: functionIn(earlier).name } };
        this.#calls.push(call);
      }
      merge(call, piece);
      inThisDelta.add(call);
      this.#byIndex.set(index, call);
      if (piece.id) this.#byId.set(piece.id, call);
    }
  }

  get text(): string {
    return textOf(this.#members.content ?? this.#members.refusal);
  }

  get calls(): ToolCall[] {
    const taken = new Set(['']);
    return this.#calls.map((call, index) => {
      const given = functionIn(call);
      const id = taken.has(textOf(call.id)) ? `${this.#idPrefix}_${index}` : textOf(call.id);
      taken.add(id);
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
