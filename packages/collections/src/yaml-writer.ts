// JSON as YAML, from text to text. A library would pass each number through a double.

import { entriesOf, kindAt, unquote } from '@inspector/json/text';

const WIDTH = 100;
const PLAIN = /^\p{L}(?:[\p{L}\p{N}_./ -]*[\p{L}\p{N}_.])?$/u;
/** With those of YAML 1.1, which other tools still read. */
const RESERVED = /^(?:true|false|null|y|n|yes|no|on|off)$/i;
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function stringYaml(text: string): string {
  if (PLAIN.test(text) && !RESERVED.test(text)) return text;
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replaceAll(UNPRINTABLE, escape);
}

/** On one line. */
export function flowYaml(json: string): string {
  const kind = kindAt(json);
  if (kind === 'string') return stringYaml(unquote(json.trim()));
  if (kind !== 'object' && kind !== 'array') return json.trim();
  const entries = entriesOf(json).map(([key, value]) =>
    typeof key === 'string' ? `${stringYaml(key)}: ${flowYaml(value)}` : flowYaml(value),
  );
  if (kind === 'array') return `[${entries.join(', ')}]`;
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
}

/** The lines of a map or a list. Below `openLevels` levels, whatever fits a line gets only one. */
export function blockYaml(json: string, openLevels = 1, width = WIDTH): string[] {
  return entriesOf(json).flatMap(([key, value]) => {
    const lead = typeof key === 'string' ? `${stringYaml(key)}:` : '-';
    const children = entriesOf(value);
    const isListOfMaps = kindAt(value) === 'array' && children.some(([, item]) => kindAt(item) === 'object');
    const line = `${lead} ${flowYaml(value)}`;
    if (children.length === 0 || (openLevels <= 1 && !isListOfMaps && line.length <= width)) return [line];
    const inner = blockYaml(value, openLevels - 1, width - 2);
    const indented = inner.map((text, index) => `${index === 0 && lead === '-' ? '-' : ' '} ${text}`);
    return lead === '-' ? indented : [lead, ...indented];
  });
}
