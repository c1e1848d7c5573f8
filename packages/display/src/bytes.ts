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
