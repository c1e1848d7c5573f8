import { parseJson } from '@inspector/json/text';
import { printParseErrorCode, visit } from 'jsonc-parser';

export interface JsonSyntaxError {
  from: number;
  to: number;
  /** With the line and column. */
  message: string;
}

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'text must be in double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected }',
  CloseBracketExpected: 'expected ]',
  EndOfFileExpected: 'there is more text after the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'the string is not closed',
  UnexpectedEndOfNumber: 'the number is incomplete',
  InvalidUnicode: '\\u needs four hex digits',
  InvalidEscapeCharacter: 'a backslash must be written \\\\',
  InvalidCharacter: 'a tab or control character must be escaped',
};

/** The first reason why a text is not JSON. `JSON.parse` words it differently in every engine, often with no place. */
export function findSyntaxError(text: string): JsonSyntaxError | undefined {
  if (parseJson(text) !== undefined) return undefined;
  let error: JsonSyntaxError | undefined;
  try {
    visit(
      text,
      {
        onError(code, from, length, line, column) {
          const lookalike = /^[\u3000\u00a0\ufeff“”‘’：，、｛｝［］]/.exec(text.charAt(from))?.[0];
          const cause = lookalike
            ? `“${lookalike}” (U+${lookalike.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}) must be plain ASCII`
            : (CAUSES[printParseErrorCode(code)] ?? 'unexpected text');
          error ??= { from, to: from + length, message: `line ${line + 1}, column ${column + 1}: ${cause}` };
        },
      },
      { disallowComments: true },
    );
  } catch {
    // The parser recurses, and so gives up on very deep text.
  }
  return error ?? { from: 0, to: 0, message: 'a bracket or a value is missing' };
}
