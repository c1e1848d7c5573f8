import { isRecord, objectText } from '@inspector/json/text';
import { parse, TomlError } from 'smol-toml';
import { BACKSLASH_ADVICE, errorAt } from './syntax-error.ts';

const KEPT_OR_ODD_SPACE = /"""[^]*?"""|'{3}[^]*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|([\u00a0\u3000])/g;

/** With plain line endings, and plain spaces for the no-break and full-width ones between values. */
function tidied(text: string): string {
  return text
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(KEPT_OR_ODD_SPACE, (kept, space?: string) => (space ? ' ' : kept));
}

function jsonOf(value: unknown, decimals: ReadonlyMap<number, string>): string {
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return decimals.get(value) ?? JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => jsonOf(item, decimals)).join(',')}]`;
  if (!isRecord(value) || value instanceof Date) return JSON.stringify(value);
  return objectText(Object.entries(value).map(([key, member]) => [key, jsonOf(member, decimals)]));
}

/** The same data as JSON, so that one reader serves both. */
export function tomlAsJson(text: string, label: string): string {
  // The parser reads 3.10 as 3.1, which is another version of Python.
  const written = text.match(/(?<=[=,[][ \t\r\n]{0,64})-?(?:0|[1-9]\d*)\.\d+(?![\w.])/g) ?? [];
  const decimals = new Map(written.map((digits) => [Number(digits), digits]));
  try {
    return jsonOf(parse(tidied(text), { integersAsBigInt: true }), decimals);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [reason = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    throw errorAt(label, error.line, error.column, /escape/.test(reason) ? BACKSLASH_ADVICE : `${reason}.`);
  }
}
