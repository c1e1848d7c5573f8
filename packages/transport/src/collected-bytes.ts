const LONG_BYTES = 1024 * 1024;

/** Bytes that come in parts. Many are kept in one resizable buffer, which can be freed before their text is parsed. */
export class CollectedBytes {
  length = 0;
  readonly #limit: number;
  #parts: Buffer[] = [];
  #long: ArrayBuffer | undefined;

  /** It can pass the limit, at the cost of a copy. */
  constructor(limit: number) {
    this.#limit = limit;
  }

  add(bytes: Buffer): void {
    this.#parts.push(bytes);
    this.length += bytes.length;
    if (this.length < LONG_BYTES || this.length > this.#limit) return;
    const added = this.#long ? [bytes] : this.#parts;
    const long = (this.#long ??= new ArrayBuffer(0, { maxByteLength: this.#limit + LONG_BYTES }));
    if (long.byteLength < this.length) long.resize(this.length + LONG_BYTES);
    const whole = Buffer.from(long, 0, this.length);
    let end = this.length;
    for (const part of added.toReversed()) whole.set(part, (end -= part.length));
    this.#parts = [whole];
  }

  /** A copy of the first bytes. */
  head(length: number): Buffer {
    return Buffer.concat(this.#parts, Math.min(length, this.length));
  }

  joined(): Buffer {
    const [first] = this.#parts;
    if (first && this.#parts.length === 1) return first;
    const whole = this.head(this.length);
    this.#parts = [whole];
    return whole;
  }

  /** After this, neither it nor what `joined` gave may be used. */
  free(): void {
    this.#long?.resize(0);
  }
}
