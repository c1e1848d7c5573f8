// Expands URI templates (RFC 6570). Invalid ones are expanded as far as they go, since servers accept some.

import { InspectorError } from '@inspector/errors/error';

/** A list has indexes for keys, and a map has names. */
export type Value = string | [key: number | string, text: string][];

export const EXPRESSION = /\{([+#./;?&]?)([^{}]+)\}/g;

/** What an expression begins with, and what comes between its values. */
const OPERATORS: Record<string, [first: string, separator: string]> = {
  '#': ['#', ','],
  '.': ['.', '.'],
  '/': ['/', '/'],
  ';': [';', ';'],
  '?': ['?', '&'],
  '&': ['&', '&'],
};
const NOT_UNRESERVED = /[^\w.~-]+/g;
const NOT_IN_A_URI = /[^\w.~:/?#[\]@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi;

const encoder = new TextEncoder();
const percentEncoded = (text: string): string =>
  Array.from(encoder.encode(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');

const encodeLiteral = (text: string): string => text.replaceAll(NOT_IN_A_URI, percentEncoded);

export const nameOf = (variable: string): string => variable.replace(/[:*].*/s, '');

/** Nothing for an empty list or map, which counts as not given. */
function expandVariable(operator: string, variable: string, value: Value): string[] {
  const encode = (text: string): string =>
    /[+#]/.test(operator) ? encodeLiteral(text) : text.replaceAll(NOT_UNRESERVED, percentEncoded);
  const pair = (key: string, text: string): string =>
    text === '' && operator === ';' ? key : `${key}=${text}`;
  const named = (text: string): string =>
    /[;?&]/.test(operator) ? pair(encodeLiteral(nameOf(variable)), text) : text;
  const length = /:(\d+)$/.exec(variable)?.[1];
  if (typeof value === 'string')
    return [
      named(encode(length === undefined ? value : Array.from(value).slice(0, Number(length)).join(''))),
    ];
  if (value.length === 0) return [];
  if (length !== undefined)
    throw new InspectorError(
      `The variable ${nameOf(variable)} must be a string, since {${variable}} takes its first characters.`,
    );
  if (variable.endsWith('*'))
    return value.map(([key, text]) =>
      typeof key === 'number' ? named(encode(text)) : pair(encode(key), encode(text)),
    );
  const texts = value.flatMap(([key, text]) => (typeof key === 'number' ? [text] : [key, text]));
  return [named(texts.map(encode).join())];
}

export function expand(template: string, values: ReadonlyMap<string | number, Value | undefined>): string {
  // What an expression gives is encoded already, so only the text around it changes.
  return encodeLiteral(
    template.replaceAll(EXPRESSION, (_, operator: string, variables: string) => {
      const [first, separator] = OPERATORS[operator] ?? ['', ','];
      const parts = variables
        .split(',')
        .flatMap((variable) => expandVariable(operator, variable, values.get(nameOf(variable)) ?? []));
      return parts.length > 0 ? first + parts.join(separator) : '';
    }),
  );
}
