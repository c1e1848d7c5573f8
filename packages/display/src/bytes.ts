import { plural } from './format.ts';

const BYTES_PER_LINE = 16;

export function hexLineCount(bytes: Uint8Array): number {
  return Math.ceil(bytes.length / BYTES_PER_LINE);
}

/** One line of a hex dump: the position, the bytes, and those of them that are ASCII. */
export function hexLine(bytes: Uint8Array, line: number): string {
  const start = line * BYTES_PER_LINE;
  const piece = [...bytes.subarray(start, start + BYTES_PER_LINE)];
  const hex = piece.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const ascii = String.fromCodePoint(...piece).replaceAll(/[^ -~]/g, '.');
  return `${start.toString(16).padStart(6, '0')}  ${hex.padEnd(3 * BYTES_PER_LINE)} ${ascii}`;
}

/** Which of the bytes are on the lines from `first` to before `end`. */
export function hexCaption({ length }: Uint8Array, first: number, end: number): string {
  const [from, to] = [first * BYTES_PER_LINE + 1, Math.min(length, end * BYTES_PER_LINE)];
  if (from === 1 && to === length) return plural(length, 'byte');
  const range = `Bytes ${from.toLocaleString('en')}–${to.toLocaleString('en')} of ${length.toLocaleString('en')}`;
  return to < length ? `${range} · scroll for more` : range;
}
