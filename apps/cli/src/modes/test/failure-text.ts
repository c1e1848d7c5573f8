import type { TestFailure } from '@inspector/api/tests';

export function failureLines(
  file: string,
  { line, message, expected, actual, rule, fix }: TestFailure,
): string[] {
  return [
    `${file}:${line}: ${message}${rule === undefined ? '' : ` (${rule})`}`,
    ...(expected === undefined ? [] : [`  expected: ${expected}`]),
    ...(actual === undefined ? [] : [`  actual:   ${actual}`]),
    ...(fix ? [`  fix: ${fix}`] : []),
  ];
}

/** A line of the server's must not look like a line of the report. */
export const indented = (lines: string[]): string => lines.join('\n').replaceAll('\n', '\n      ');
