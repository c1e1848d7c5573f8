import { parse } from 'dotenv';
import { InspectorError } from '@inspector/errors/error';
import { EATEN_BACKSLASH } from './syntax/syntax-error.ts';
import { readTextFile } from './text-file.ts';

const UNDERSTOOD = /^\s*(?:#|$|(?:export\s+)?[\w.-]+(?:\s*=|:\s))/;

/** dotenv ends the value at such a `#`, and a shell and Docker do not. After a space it begins a comment. */
function hasBareHash(line: string): boolean {
  const value = /^\s*(?:export\s+)?[\w.-]+(?:\s*=|:(?=\s))(.*)$/.exec(line)?.[1] ?? '';
  if (/^\s*(["'`])(?:\\\1|(?!\1).)*\1\s*(?:#.*)?$/.test(value)) return false;
  return /^(?:[^#]*[^\s#])?#/.test(value);
}

/** Reads a `.env` file. The parser skips a line that it does not understand, which is refused here. */
export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const text = await readTextFile(path);
  const variables = parse(text);
  const continuations = new Set(Object.values(variables).flatMap((value) => value.split('\n').slice(1)));
  const isContinuation = (line: string): boolean =>
    continuations.has(line) || continuations.has(line.replace(/["'`]\s*(?:#.*)?$/, ''));
  const lines = text.split(/\r\n?|\n/);
  const unknown = lines.findIndex((line) => !UNDERSTOOD.test(line) && !isContinuation(line));
  if (unknown !== -1) throw new InspectorError(`${path}, line ${unknown + 1}: expected NAME=VALUE.`);
  const firstLines = Object.values(variables).flatMap((value) => /^.+(?=\n)/.exec(value)?.[0] ?? []);
  const opensQuote = (line: string): boolean =>
    firstLines.some((first) => line.endsWith(first) && /["'`]$/.test(line.slice(0, -first.length)));
  const cut = lines.findIndex((line) => hasBareHash(line) && !isContinuation(line) && !opensQuote(line));
  if (cut !== -1) {
    throw new InspectorError(
      `${path}, line ${cut + 1}: the value contains #, which some programs read as a comment. Put the value in single quotes, or put a space before the comment.`,
    );
  }
  const [garbled] = Object.entries(variables).find(([, value]) => EATEN_BACKSLASH.test(value)) ?? [];
  if (garbled === undefined) return variables;
  throw new InspectorError(
    `${path}: a backslash of ${garbled} is read as an escape, because the value is in double quotes. Use single quotes.`,
  );
}
