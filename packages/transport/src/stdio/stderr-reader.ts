import type { Payload } from '@inspector/events/events';
import { payloadOf } from '@inspector/trace/payload';
import { type HoldBack, LineSplitter, showableLength } from './line-splitter.ts';

const MAX_LINE_BYTES = 1024 * 1024;

/** Lines of stderr. One that is very long, or left unfinished like a prompt, comes in pieces. */
export class StderrReader {
  readonly #emit: (line: Payload) => void;
  readonly #holdBack: HoldBack;
  readonly #lines = new LineSplitter(MAX_LINE_BYTES, {
    line: (bytes) => this.#emit(payloadOf(bytes)),
    text: (text) => this.#emit({ text }),
    overflow: () => this.idle(),
  });

  constructor(emit: (line: Payload) => void, holdBack: HoldBack = () => 0) {
    this.#emit = emit;
    this.#holdBack = holdBack;
  }

  get unfinishedLength(): number {
    return this.#lines.unfinishedLength;
  }

  push(chunk: Buffer): void {
    this.#lines.push(chunk);
  }

  idle(): void {
    this.#emitStart(showableLength(this.#lines.peek(), this.#holdBack));
  }

  end(): void {
    this.#emitStart(this.#lines.unfinishedLength);
  }

  #emitStart(length: number): void {
    if (length > 0) this.#emit(payloadOf(this.#lines.take(length)));
  }
}
