// JSON as people write it. Comments and trailing commas are turned into spaces, which gives plain
// JSON with every value at its old position: readable exactly by json/text, and editable in place.

import { parseJson } from '@inspector/json/text';
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { BACKSLASH_ADVICE, syntaxError } from './syntax-error.ts';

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
  InvalidCharacter: 'this string holds a tab or another control character.',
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

const blank = (text: string): string => text.replaceAll(/[^\r\n]/g, ' ');

function withoutExtras(text: string): string {
  const scanner = createScanner(text, false);
  const parts: string[] = [];
  let copied = 0;
  let previous = '';
  let comma: number | undefined;
  const replace = (start: number, end: number, part: string): number => {
    parts.push(text.slice(copied, start));
    copied = end;
    return parts.push(part) - 1;
  };
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const token = text.slice(start, scanner.getPosition());
    if (/^[ \t\r\n]/.test(token)) continue;
    if (/^\s/.test(token)) {
      // A no-break or full-width space, which the scanner takes for the start of a word.
      replace(start, start + 1, ' ');
      scanner.setPosition(start + 1);
    } else if (token.startsWith('//') || (token.startsWith('/*') && token.endsWith('*/'))) {
      replace(start, start + token.length, blank(token));
    } else {
      if (comma !== undefined && (token === '}' || token === ']')) parts[comma] = ' ';
      comma = token === ',' && !'{[,'.includes(previous) ? replace(start, start + 1, ',') : undefined;
      previous = token;
    }
  }
  return parts.join('') + text.slice(copied);
}

interface Fault {
  offset: number;
  message: string;
}

function explain(code: ReturnType<typeof printParseErrorCode>, token: string, offset: number): Fault {
  const isEscape = code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode';
  const lone = token.replaceAll('\\\\', '  ').indexOf('\\');
  if (isEscape || (code === 'UnexpectedEndOfString' && /:\\[^\\]|\w\\"[\s,\]}]*$/.test(token))) {
    return { offset: offset + Math.max(lone, 0), message: BACKSLASH_ADVICE };
  }
  const symbol = code === 'InvalidSymbol' ? SYMBOLS.find(([pattern]) => pattern.test(token)) : undefined;
  return { offset, message: symbol?.[1] ?? EXPLANATIONS[code] ?? 'names and text need double quotes.' };
}

function firstFault(json: string): Fault {
  let fault: Fault = { offset: 0, message: 'the values are nested too deeply.' };
  try {
    visit(json, {
      onError(code, offset, length) {
        fault = explain(printParseErrorCode(code), json.slice(offset, offset + length), offset);
        throw new SyntaxError(fault.message);
      },
    });
  } catch {
    // Throwing is the only way to stop the parser at its first error.
  }
  return fault;
}

/** `shift` is how many characters were put before the text. */
function checked(json: string, label: string, text: string, shift: number): string {
  if (json.trim() === '' || parseJson(json) !== undefined) return json;
  const { offset, message } = firstFault(json);
  throw syntaxError(label, text, offset - shift, message);
}

/** Plain JSON of the same length, or only spaces. A syntax error names `label`, the line and the column. */
export function plainJson(text: string, label: string): string {
  return parseJson(text) === undefined ? checked(withoutExtras(text), label, text, 0) : text;
}

/** Also takes members that were copied out of a file, with or without the comma that followed them. */
export function plainJsonOfFragment(text: string, label: string): string {
  if (parseJson(text) !== undefined) return text;
  const body = withoutExtras(text).trimEnd().replace(/,$/, '');
  const isBare = body.trimStart().startsWith('"');
  return isBare ? checked(`{${body}}`, label, text, 1) : checked(body, label, text, 0);
}
