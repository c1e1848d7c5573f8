import { parseJson } from '@inspector/json/text';
import { isMeantAsMessage } from '@inspector/protocol/envelope';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { bytesOf, payloadOf } from '@inspector/trace/payload';
import { dissect, type Piece } from './dissect.ts';
import { type HoldBack, LineSplitter, showableLength } from './line-splitter.ts';

interface StdoutListener {
  piece(piece: Piece): void;
  /** A line passed the limit, and all of it but this start is dropped. */
  oversized(start: string): void;
  holdBack?: HoldBack;
  /** Reading a line threw. The line is kept as stray text, and the next is read as usual. */
  failed?(error: unknown): void;
}

const KEPT_OF_OVERSIZED = 1000;
const MAX_HELD_LINES = 1_000_000;
const LINE_BREAK = Buffer.from('\n');
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
/** A space, a tab or a quote: how the inner lines of indented JSON begin. */
const CONTINUATIONS = new Set([0x20, 0x09, 0x22]);

/** Whether a line can be part of indented JSON. A whole message cannot, whatever stands before it. */
function continues(line: Buffer): boolean {
  if (line[0] !== CLOSE_BRACE && !CONTINUATIONS.has(line[0] ?? 0)) return false;
  return !line.includes('"jsonrpc"') || !dissect(line).some(isWhole);
}

const isWhole = (piece: Piece | undefined): piece is Piece & { type: 'message' } =>
  piece?.type === 'message' && piece.value !== undefined;

const isBroken = (piece: Piece): boolean => piece.type === 'message' && piece.value === undefined;

/** Finds the messages in a server's stdout, however they are framed, and keeps all else as stray text. */
export class StdoutReader {
  readonly #listener: StdoutListener;
  readonly #limit: number;
  readonly #lines: LineSplitter;
  /** The lines so far of what may be one indented message. */
  #held: Buffer[] = [];
  #heldLength = 0;
  #skipping = false;

  constructor(listener: StdoutListener, limit: number = MAX_MESSAGE_BYTES) {
    this.#listener = listener;
    this.#limit = limit;
    this.#lines = new LineSplitter(limit, {
      line: (bytes) => this.#tryLine(bytes),
      text: (line) => this.#tryLine(line),
      overflow: () => this.#onOverflow(),
    });
  }

  get unfinishedLength(): number {
    return this.#lines.unfinishedLength + this.#heldLength;
  }

  /** Whether what waits for its line break has begun like a message. */
  get isMidMessage(): boolean {
    return this.#held.length > 0 || this.#lines.peek().includes('"jsonrpc"');
  }

  push(chunk: Buffer): void {
    let rest = chunk;
    if (this.#skipping) {
      const end = chunk.indexOf(LINE_BREAK);
      if (end === -1) return;
      rest = chunk.subarray(end);
    }
    this.#skipping = false;
    this.#lines.push(rest);
    // The line that overflowed may have ended within this very chunk.
    if (this.#lines.unfinishedLength > 0 || rest.at(-1) === LINE_BREAK[0]) this.#skipping = false;
  }

  /** Nothing has come for a while. What is plainly complete is not kept waiting for its line break. */
  idle(): void {
    const bytes = this.#lines.peek();
    if (bytes.length > 0 && !continues(bytes)) this.#releaseHeld();
    if (this.#held.length > 0) {
      if (bytes.length === 1 && bytes[0] === CLOSE_BRACE) this.#onLine(this.#lines.take());
    } else if (bytes.includes(CLOSE_BRACE) && bytes.includes(OPEN_BRACE)) {
      // What follows the last whole message may be the start of the next.
      const pieces = dissect(bytes);
      const finished = pieces.slice(0, pieces.findLastIndex(isWhole) + 1);
      // Inside a message that is still coming, whatever looks whole is only a part of it.
      if (finished.length === 0 || finished.some(isBroken)) return;
      this.#lines.take(finished.reduce((length, piece) => length + bytesOf(piece).length, 0));
      this.#emitUnterminated(finished);
    } else if (!bytes.includes(OPEN_BRACE) && bytes.toString().trim() !== '') {
      const length = showableLength(bytes, this.#listener.holdBack ?? (() => 0));
      if (length > 0)
        this.#listener.piece({ type: 'stdout', ...payloadOf(this.#lines.take(length)), glued: true });
    }
  }

  end(): void {
    this.idle();
    this.#releaseHeld();
    if (this.#lines.unfinishedLength === 0) return;
    // Half a message is no answer: its request fails for whatever ended the stream.
    const pieces = dissect(this.#lines.take());
    this.#emitUnterminated(
      pieces.map((piece) => (isBroken(piece) ? { type: 'stdout', ...payloadOf(bytesOf(piece)) } : piece)),
    );
  }

  #emitUnterminated(pieces: Piece[]): void {
    const last = pieces.at(-1);
    if (isWhole(last)) last.framing = 'unterminated';
    for (const piece of pieces) this.#listener.piece(piece);
  }

  #onOverflow(): void {
    this.#releaseHeld();
    this.#skipping = true;
    this.#listener.oversized(this.#lines.discard(KEPT_OF_OVERSIZED).toString());
  }

  /** Nearly every line is one whole message. */
  #onText(text: string): void {
    const value = this.#held.length === 0 && text.startsWith('{') ? parseJson(text) : undefined;
    if (isMeantAsMessage(value)) this.#listener.piece({ type: 'message', text, value });
    else this.#onLine(Buffer.from(text));
  }

  #tryLine(line: Buffer | string): void {
    try {
      if (typeof line === 'string') this.#onText(line);
      else this.#onLine(line);
    } catch (error) {
      if (!this.#listener.failed) throw error;
      this.#listener.piece({ type: 'stdout', ...payloadOf(Buffer.from(line)) });
      this.#listener.failed(error);
    }
  }

  #onLine(line: Buffer): void {
    if (this.#held.length > 0) {
      const fits = this.#held.length < MAX_HELD_LINES && this.#heldLength + line.length <= this.#limit;
      if (fits && continues(line)) {
        this.#hold(line);
        if (line[0] === CLOSE_BRACE) this.#finishHeld();
        return;
      }
      this.#releaseHeld();
    }
    if (line.length === 1 && line[0] === OPEN_BRACE) this.#hold(line);
    else for (const piece of dissect(line)) this.#listener.piece(piece);
  }

  #hold(line: Buffer): void {
    this.#held.push(line);
    this.#heldLength += line.length + 1;
  }

  #takeHeld(): Buffer[] {
    this.#heldLength = 0;
    return this.#held.splice(0);
  }

  #finishHeld(): void {
    const payload = payloadOf(Buffer.concat(this.#held.flatMap((line) => [LINE_BREAK, line]).slice(1)));
    const value = parseJson(payload.text);
    if (!isMeantAsMessage(value)) return this.#releaseHeld();
    this.#takeHeld();
    this.#listener.piece({ type: 'message', ...payload, value, framing: 'multi-line' });
  }

  #releaseHeld(): void {
    for (const line of this.#takeHeld()) for (const piece of dissect(line)) this.#listener.piece(piece);
  }
}
