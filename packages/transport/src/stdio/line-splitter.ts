import { isUtf8 } from 'node:buffer';
import { CollectedBytes } from '../collected-bytes.ts';

const LF = 0x0a;
const CR = 0x0d;
const LOOKED_BACK_BYTES = 16 * 1024;

interface LineListener {
  /** Without its LF or CRLF. */
  line(bytes: Buffer): void;
  /** If present, it gets the lines that are UTF-8, for less time and memory than decoding each would take. */
  text?(line: string): void;
  /** The unfinished line has passed the limit. The listener must `take` it. */
  overflow(): void;
}

/** Cuts a byte stream into lines, in time that is linear in their length. */
export class LineSplitter {
  readonly #listener: LineListener;
  readonly #limit: number;
  #unfinished: CollectedBytes;
  /** The start of this line was handed out already, so its bare line break is no empty line. */
  #continued = false;

  constructor(limit: number, listener: LineListener) {
    this.#limit = limit;
    this.#listener = listener;
    this.#unfinished = new CollectedBytes(limit);
  }

  get unfinishedLength(): number {
    return this.#unfinished.length;
  }

  push(chunk: Buffer): void {
    let mayDecode = this.#listener.text !== undefined && chunk.length <= this.#limit;
    for (let start = 0; start < chunk.length;) {
      if (mayDecode && this.#unfinished.length === 0 && !this.#continued) {
        mayDecode = false;
        start += this.#decodeLines(chunk.subarray(start, chunk.lastIndexOf(LF) + 1));
        continue;
      }
      const found = chunk.indexOf(LF, start);
      const end = found === -1 ? chunk.length : found;
      this.#unfinished.add(chunk.subarray(start, end));
      if (this.#unfinished.length > this.#limit) this.#listener.overflow();
      if (found !== -1) this.#finishLine();
      start = end + 1;
    }
  }

  /** Hands whole lines over if all are UTF-8, and returns the length that it took. */
  #decodeLines(bytes: Buffer): number {
    if (bytes.length === 0 || !isUtf8(bytes)) return 0;
    for (const line of bytes.toString('utf8', 0, bytes.length - 1).split('\n'))
      this.#listener.text?.(line.endsWith('\r') ? line.slice(0, -1) : line);
    return bytes.length;
  }

  #finishLine(): void {
    const [continued, collected] = [this.#continued, this.#unfinished];
    const whole = this.take();
    this.#continued = false;
    const line = whole.at(-1) === CR ? whole.subarray(0, -1) : whole;
    if (line.length === 0 && continued) return;
    if (!this.#listener.text || !isUtf8(line)) return this.#listener.line(line);
    const text = line.toString();
    collected.free();
    this.#listener.text(text);
  }

  /** The unfinished line, which stays. */
  peek(): Buffer {
    return this.#unfinished.joined();
  }

  /** Removes and returns the start of the unfinished line, by default all of it. */
  take(length: number = this.#unfinished.length): Buffer {
    const whole = this.peek();
    this.#unfinished = new CollectedBytes(this.#limit);
    if (length < whole.length) this.#unfinished.add(whole.subarray(length));
    this.#continued = true;
    return length < whole.length ? whole.subarray(0, length) : whole;
  }

  /** Drops the unfinished line without joining it, and returns its first bytes. */
  discard(keep: number): Buffer {
    const head = this.#unfinished.head(keep);
    this.#unfinished = new CollectedBytes(this.#limit);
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
