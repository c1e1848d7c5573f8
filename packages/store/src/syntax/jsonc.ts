// JSON as people write it, read into values that keep their digits and the order of their keys.

import { MAX_JSON_DEPTH } from '@inspector/json/text';
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { BACKSLASH_ADVICE, syntaxError } from './syntax-error.ts';
import { Digits, type Members } from './values.ts';

const EXPLANATIONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a name in double quotes.',
  ValueExpected: 'expected a value.',
  ColonExpected: 'expected a colon.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing } is missing.',
  CloseBracketExpected: 'a closing ] is missing.',
  EndOfFileExpected: 'there is more text after the last closing bracket.',
  UnexpectedEndOfComment: 'this comment is never closed.',
  UnexpectedEndOfString: 'this string is not closed on its line.',
  InvalidCharacter: 'this string contains a tab or another control character.',
  InvalidNumberFormat: 'this is not a number. Put text in double quotes.',
  UnexpectedEndOfNumber: 'this is not a number. Put text in double quotes.',
};

const SYMBOLS: [RegExp, string][] = [
  [/^[“”„‘’＂]/, 'this is a curly or full-width quote. JSON needs straight double quotes (").'],
  [/^[，、：｛｝［］]/, 'this punctuation is full-width. JSON needs the ASCII character.'],
  [/^'/, 'JSON needs double quotes, not single ones.'],
  [/^#/, 'a comment in JSON begins with //, not with #.'],
  [/^(?:True|False|None)\b/, 'JSON spells these true, false and null.'],
  [/^-?(?:NaN|Infinity|undefined)\b/, 'JSON has no such value.'],
  [/^```/, 'this is the fence of a Markdown code block.'],
  [/^(?:<{7}|={7}|>{7})/, 'this is the mark of an unresolved merge conflict.'],
];

function explain(
  code: ReturnType<typeof printParseErrorCode>,
  token: string,
): [offset: number, message: string] {
  const isEscape = code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode';
  if (isEscape || (code === 'UnexpectedEndOfString' && /:\\[^\\]|\w\\"[\s,\]}]*$/.test(token)))
    return [Math.max(token.replaceAll('\\\\', '  ').indexOf('\\'), 0), `${BACKSLASH_ADVICE}.`];
  const symbol = code === 'InvalidSymbol' ? SYMBOLS.find(([pattern]) => pattern.test(token)) : undefined;
  return [0, symbol?.[1] ?? EXPLANATIONS[code] ?? 'names and text need double quotes.'];
}

const STRING_COMMENT_OR_ODD_SPACE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\/\/[^\r\n]*|\/\*[^]*?\*\/|([^\S \t\r\n])/g;

/** Of the same length. A no-break or full-width space comes along when a web page's example is copied. */
export function withPlainSpaces(text: string): string {
  if (!/[^\S \t\r\n]/.test(text)) return text;
  return text.replaceAll(STRING_COMMENT_OR_ODD_SPACE, (kept, space?: string) => (space ? ' ' : kept));
}

/** Where the next token begins, after any spaces and comments. */
export function tokenAfter(json: string, from: number): number {
  const scanner = createScanner(json, true);
  scanner.setPosition(from);
  scanner.scan();
  return scanner.getTokenOffset();
}

const writtenKeys = new WeakMap<object, string[]>();

/** In the order of the file. Of a key that is written more than once, the last value counts. */
export function membersOf(object: Members): { key: string; value: unknown; isRepeated: boolean }[] {
  const isRepeated = new Map<string, boolean>();
  for (const key of writtenKeys.get(object) ?? Object.keys(object)) isRepeated.set(key, isRepeated.has(key));
  return Array.from(isRepeated, ([key, repeats]) => ({
    key,
    value: object[key],
    isRepeated: repeats,
  })).filter(({ value }) => value !== null);
}

/**
 * Undefined for a text without a value. A syntax error names `label`, the line and the column.
 * A fragment may be members that were copied out of a file, with or without the comma that followed them.
 */
export function parseJsonc(text: string, label: string, { isFragment = false } = {}): unknown {
  const plain = withPlainSpaces(text);
  const isBare = isFragment && plain[tokenAfter(plain, 0)] === '"';
  const json = isBare ? `{${plain}\n}` : plain;
  const outer: (typeof open)[] = [];
  let open = { keys: [] as string[], values: [] as unknown[] };
  const begin = (): void => {
    if (outer.push(open) > MAX_JSON_DEPTH)
      throw syntaxError(label, text, 0, 'the values are nested too deeply.');
    open = { keys: [], values: [] };
  };
  const end = (value: unknown): void => {
    open = outer.pop() ?? open;
    open.values.push(value);
  };
  visit(
    json,
    {
      onArrayBegin: begin,
      onArrayEnd: () => end(open.values),
      onObjectBegin: begin,
      onObjectProperty: (key) => void open.keys.push(key),
      onObjectEnd() {
        const object = Object.fromEntries(open.keys.map((key, index) => [key, open.values[index]]));
        writtenKeys.set(object, open.keys);
        end(object);
      },
      onLiteralValue(value: unknown, offset, length) {
        const written = json.slice(offset, offset + length);
        open.values.push(
          typeof value === 'number' && String(value) !== written ? new Digits(written) : value,
        );
      },
      onError(error, offset, length) {
        const [code, token] = [printParseErrorCode(error), json.slice(offset, offset + length)];
        const isLastComma =
          code === 'EndOfFileExpected' && token === ',' && tokenAfter(json, offset + 1) === json.length;
        if (isFragment && isLastComma) return;
        const [inToken, message] = explain(code, token);
        throw syntaxError(label, text, offset + inToken - Number(isBare), message);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return open.values[0];
}
