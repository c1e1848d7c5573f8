const LONG_BYTES = 1024 * 1024;
/** Address space is reserved in steps, since a process may have little of it. */
const GROWTH = 8;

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
    const earlier = this.#long;
    const maxByteLength = Math.min(GROWTH * this.length, this.#limit);
    const long =
      earlier && earlier.maxByteLength >= this.length ? earlier : new ArrayBuffer(0, { maxByteLength });
    const added = long === earlier ? [bytes] : this.#parts;
    if (long.byteLength < this.length) long.resize(Math.min(this.length + LONG_BYTES, long.maxByteLength));
    const whole = Buffer.from(long, 0, this.length);
    let end = this.length;
    for (const part of added.toReversed()) whole.set(part, (end -= part.length));
    this.#parts = [whole];
    if (long !== earlier) earlier?.resize(0);
    this.#long = long;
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
