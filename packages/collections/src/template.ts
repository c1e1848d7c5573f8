// `${env:NAME}` and `${capture:NAME}` in the strings of exact JSON. `$${` is a literal `${`.

import { entriesOf, kindAt, objectText, unquote, textOf } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';

const REFERENCE = /\$\$\{|\$\{(?:(env|capture):)?([^{}"\\]*)\}/g;
const WHOLE_CAPTURE = /^"\$\{capture:([^{}"\\]*)\}"$/;

export interface Reference {
  /** Absent for `${NAME}`, which is only text. */
  source: string | undefined;
  name: string;
}

export interface Values {
  env: (name: string) => string | undefined;
  /** The exact text of JSON. */
  capture: (name: string) => string | undefined;
}

export function referencesIn(json: string): Reference[] {
  return [...json.matchAll(REFERENCE)].flatMap(([, source, name]) =>
    name === undefined ? [] : { source, name },
  );
}

export function namesIn(json: string, source: keyof Values): string[] {
  return [...new Set(referencesIn(json).flatMap((found) => (found.source === source ? found.name : [])))];
}

export function rewriteStrings(json: string, rewrite: (text: string) => string): string {
  return formatJson(json, {
    indent: 0,
    rewriteString: (literal) => JSON.stringify(rewrite(unquote(literal))),
  });
}

/** A reference without a value stays. `quote` is applied to each value. */
export function expandText(text: string, values: Values, quote = (value: string): string => value): string {
  return text.replaceAll(REFERENCE, (whole, source: string | undefined, name: string | undefined) => {
    if (name === undefined) return '${';
    const captured = source === 'capture' ? values.capture(name) : undefined;
    const value = source === 'env' ? values.env(name) : captured && textOf(captured);
    return value === undefined ? whole : quote(value);
  });
}

/** A string that is one capture and nothing else takes that value's type. */
export function expand(json: string, values: Values): string {
  if (!json.includes('${')) return json;
  const kind = kindAt(json);
  if (kind === 'string') {
    const name = WHOLE_CAPTURE.exec(json)?.[1];
    return (name && values.capture(name)) || JSON.stringify(expandText(unquote(json), values));
  }
  const entries = entriesOf(json);
  if (kind === 'array') return `[${entries.map(([, item]) => expand(item, values)).join(',')}]`;
  return objectText(entries.map(([key, value]) => [expandText(String(key), values), expand(value, values)]));
}

/** The same JSON, in which nothing is taken for a reference. */
export function escapeReferences(json: string): string {
  return rewriteStrings(json, (text) => text.replaceAll('${', () => '$${'));
}
