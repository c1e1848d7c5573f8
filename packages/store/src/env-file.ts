import { parse } from 'dotenv';
import { StoreError } from './entry.ts';
import { EATEN_BACKSLASH } from './syntax/syntax-error.ts';
import { readTextFile } from './text-file.ts';

const UNDERSTOOD = /^\s*(?:#|$|(?:export\s+)?[\w.-]+(?:\s*=|:\s))/;

/** dotenv ends the value at such a `#`, and a shell and Docker do not. After a space it begins a comment. */
function hasBareHash(line: string): boolean {
  const value = /^\s*(?:export\s+)?[\w.-]+(?:\s*=|:(?=\s))(.*)$/.exec(line)?.[1] ?? '';
  if (/^\s*(["'`])(?:\\\1|(?!\1).)*\1\s*(?:#.*)?$/.test(value)) return false;
  return /^(?:[^#]*[^\s#])?#/.test(value);
}

/** Reads a `.env` file. The parser passes over a line that it does not understand, which is refused here. */
export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const text = await readTextFile(path);
  const variables = parse(text);
  const continuations = new Set(Object.values(variables).flatMap((value) => value.split('\n').slice(1)));
  const isContinuation = (line: string): boolean =>
    continuations.has(line) || continuations.has(line.replace(/["'`]\s*(?:#.*)?$/, ''));
  const lines = text.split(/\r\n?|\n/);
  const stray = lines.findIndex((line) => !UNDERSTOOD.test(line) && !isContinuation(line));
  if (stray !== -1) throw new StoreError(`${path}, line ${stray + 1}: expected NAME=VALUE.`);
  const firstLines = Object.values(variables).flatMap((value) => /^.+(?=\n)/.exec(value)?.[0] ?? []);
  const opensQuote = (line: string): boolean =>
    firstLines.some((first) => line.endsWith(first) && /["'`]$/.test(line.slice(0, -first.length)));
  const cut = lines.findIndex((line) => hasBareHash(line) && !isContinuation(line) && !opensQuote(line));
  if (cut !== -1) {
    throw new StoreError(
      `${path}, line ${cut + 1}: the value has a #, where some programs end it. Put the value in single quotes, or a space before a comment.`,
    );
  }
  const [garbled] = Object.entries(variables).find(([, value]) => EATEN_BACKSLASH.test(value)) ?? [];
  if (garbled === undefined) return variables;
  throw new StoreError(
    `${path}: in double quotes, a backslash of ${garbled} is an escape. Use single quotes.`,
  );
}
