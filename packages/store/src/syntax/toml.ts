import { parse, TomlError } from 'smol-toml';
import { BACKSLASH_ADVICE, errorAt } from './syntax-error.ts';

const STRING_OR_COMMENT = /"""[^]*?"""|'{3}[^]*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*/;
const ODD_SPACE = /([\u00a0\u3000])/;
/** A decimal or a long integer that is not a part of a key or a date. */
const NUMBER = /(?<![\w.:+-])(-?(?:0|[1-9]\d*)\.\d+|-?[1-9]\d{15,})(?![\w.-]|\s*=)/;
const TOKEN = new RegExp([STRING_OR_COMMENT, ODD_SPACE, NUMBER].map(({ source }) => source).join('|'), 'g');

/** The parser reads 3.10 as 3.1, which is another version of Python, so such a number is put in quotes. */
function tidied(kept: string, space?: string, digits?: string): string {
  if (space) return ' ';
  return digits && (String(Number(digits)) !== digits || !digits.includes('.')) ? `"${digits}"` : kept;
}

/** The same values as JSON would give, so that one reader serves both. */
export function parseToml(text: string, label: string): unknown {
  try {
    return JSON.parse(JSON.stringify(parse(text.replaceAll(/\r\n?/g, '\n').replaceAll(TOKEN, tidied))));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [reason = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw errorAt(label, error.line, error.column, `${/escape/.test(reason) ? BACKSLASH_ADVICE : reason}.`);
  }
}
