const LF = 0x0a;
const CR = 0x0d;
const LOOKED_BACK_BYTES = 16 * 1024;

interface LineListener {
  /** Without its LF or CRLF. */
  line(bytes: Buffer): void;
  /** The unfinished line has passed the limit. The listener must `take` it. */
  overflow(): void;
}

/** Cuts a byte stream into lines, copying each byte at most once. */
export class LineSplitter {
  readonly #listener: LineListener;
  readonly #limit: number;
  #parts: Buffer[] = [];
  #length = 0;
  /** The start of this line was handed out already, so its bare line break is no empty line. */
  #continued = false;

  constructor(limit: number, listener: LineListener) {
    this.#limit = limit;
    this.#listener = listener;
  }

  get unfinishedLength(): number {
    return this.#length;
  }

  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const found = chunk.indexOf(LF, start);
      const end = found === -1 ? chunk.length : found;
      this.#parts.push(chunk.subarray(start, end));
      this.#length += end - start;
      if (this.#length > this.#limit) this.#listener.overflow();
      if (found !== -1) this.#finishLine();
      start = end + 1;
    }
  }

  #finishLine(): void {
    const continued = this.#continued;
    const whole = this.take();
    this.#continued = false;
    const line = whole.at(-1) === CR ? whole.subarray(0, -1) : whole;
    if (line.length > 0 || !continued) this.#listener.line(line);
  }

  /** The unfinished line, which stays. */
  peek(): Buffer {
    const [first] = this.#parts;
    if (first && this.#parts.length === 1) return first;
    const whole = Buffer.concat(this.#parts, this.#length);
    this.#parts = [whole];
    return whole;
  }

  /** Removes and returns the start of the unfinished line, by default all of it. */
  take(length: number = this.#length): Buffer {
    const whole = this.peek();
    this.#parts = length < whole.length ? [whole.subarray(length)] : [];
    this.#length = whole.length - length;
    this.#continued = true;
    return length < whole.length ? whole.subarray(0, length) : whole;
  }

  /** Drops the unfinished line without joining it, and returns its first bytes. */
  discard(keep: number): Buffer {
    const head = Buffer.concat(this.#parts, Math.min(keep, this.#length));
    this.#parts = [];
    this.#length = 0;
    this.#continued = true;
    return head;
  }
}

/** How many characters at the end of an unfinished line must wait for its rest. */
export type HoldBack = (line: string) => number;

/** How much of an unfinished line can be shown already. */
export function showableLength(bytes: Buffer, holdBack: HoldBack): number {
  const length = wholeCharactersLength(bytes);
  const line = bytes.toString('utf8', Math.max(0, length - LOOKED_BACK_BYTES), length);
  return Math.max(0, length - Buffer.byteLength(line.slice(line.length - holdBack(line))));
}

/** The length of the bytes without a last character of UTF-8 that is still incomplete. */
function wholeCharactersLength(bytes: Buffer): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) break;
    if (byte < 0xc0) continue;
    const needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2;
    return back < needed ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
