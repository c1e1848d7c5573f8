// Tables of plain text.

import { eastAsianWidth } from 'get-east-asian-width';

const NAME_WIDTH = 40;

export const oneLine = (text: string): string => text.replaceAll('\n', String.raw`\n`);
export const shortName = (name: string): string =>
  oneLine(name.length > NAME_WIDTH ? `${name.slice(0, NAME_WIDTH - 1)}…` : name);

/** Not `string-width`, which takes 70 ms to load. */
const widthOf = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);

export function table(rows: string[][]): string[] {
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}
