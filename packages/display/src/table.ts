// Tables of plain text.

import stringWidth from 'string-width';

const NAME_WIDTH = 40;

export const oneLine = (text: string): string => text.replaceAll('\n', String.raw`\n`);
export const shortName = (name: string): string =>
  oneLine(name.length > NAME_WIDTH ? `${name.slice(0, NAME_WIDTH - 1)}…` : name);

export function table(rows: string[][]): string[] {
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell)))
      .join('  ')
      .trimEnd(),
  );
}
