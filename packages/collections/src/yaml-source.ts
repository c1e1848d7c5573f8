// YAML as the exact text of JSON, with the line of every place in it.

import { type JsonPath, objectText, JSON_NUMBER } from '@inspector/json/text';
import type { LineError } from '@inspector/api/tests';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from 'yaml';

export const MAX_FILE_BYTES = 4 * 2 ** 20;
export const MAX_DEPTH = 100;
/** Aliases of aliases multiply, so a few lines could fill the memory. */
const MAX_EXPANDED_LENGTH = 8 * MAX_FILE_BYTES;

const FIXES: Record<string, string> = {
  BAD_DQ_ESCAPE: "Put text with backslashes in 'single quotes'.",
  MULTIPLE_DOCS: 'Remove the second ---.',
};
const LINE_FIXES: [RegExp, string][] = [
  [/(?<!["'])\$\{/, 'Put text with ${…} in quotes.'],
  [/^```/, 'Remove the fences of the Markdown code block.'],
  [/[\u00a0\u3000]/, 'Replace the no-break or full-width space on this line with a normal one.'],
];

class YamlError extends Error {
  readonly node: unknown;

  constructor(node: unknown, message: string) {
    super(message);
    this.node = node;
  }
}

export const keyText = (key: unknown): string | undefined =>
  isScalar(key) ? (typeof key.value === 'string' ? key.value : key.source) : undefined;

function scalarJson(node: Scalar): string {
  const { value, source = '' } = node;
  if (typeof value !== 'number') return JSON.stringify(value);
  if (JSON_NUMBER.test(source)) return source;
  const asNumber = Number.isFinite(value) ? `, or ${value} for the number` : '';
  throw new YamlError(node, `JSON has no number ${source}. Write "${source}" for the text${asNumber}.`);
}

export class YamlSource {
  readonly document: Document;
  readonly errors: LineError[] = [];
  /** Absent where there are errors. */
  readonly json: string | undefined;
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, { json: string; members?: Map<string, string> }>();
  #expanded = 0;

  constructor(text: string) {
    const isTooLarge = Buffer.byteLength(text) > MAX_FILE_BYTES;
    // The library's own search for repeated keys is quadratic.
    const options = { lineCounter: this.#lines, schema: 'core', uniqueKeys: false, prettyErrors: false };
    this.document = parseDocument(isTooLarge ? '' : text, { ...options, resolveKnownTags: false });
    const [error] = [...this.document.errors, ...this.document.warnings];
    if (isTooLarge) {
      this.errors.push({
        line: 1,
        message: `It is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`,
      });
    } else if (error) {
      // Later errors mostly follow from the first.
      const line = this.#lineAt(error.pos[0]);
      const written = text.split('\n')[line - 1] ?? '';
      const fix = FIXES[error.code] ?? LINE_FIXES.find(([pattern]) => pattern.test(written))?.[1] ?? '';
      const [cause] = error.message.split('; please');
      this.errors.push({ line, message: `This is not valid YAML: ${cause}. ${fix}`.trimEnd() });
    } else {
      try {
        this.json = this.#jsonOf(this.document.contents, 0);
      } catch (thrown) {
        if (!(thrown instanceof YamlError)) throw thrown;
        this.errors.push({ line: this.#lineOfNode(thrown.node) ?? 1, message: thrown.message });
      }
    }
  }

  /** That of the nearest place that is written out. */
  lineOf(path: JsonPath): number {
    let node: unknown = this.document.contents;
    let line = this.#lineOfNode(node) ?? 1;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => keyText(key) === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      line = this.#lineOfNode(pair?.key ?? node) ?? line;
    }
    return line;
  }

  #lineAt(offset: number): number {
    return Math.max(1, this.#lines.linePos(offset).line);
  }

  #lineOfNode(node: unknown): number | undefined {
    return isNode(node) && node.range ? this.#lineAt(node.range[0]) : undefined;
  }

  #jsonOf(node: unknown, depth: number): string {
    if (depth > MAX_DEPTH) throw new YamlError(node, `This is nested deeper than ${MAX_DEPTH} levels.`);
    if (!isNode(node)) return 'null';
    if (isAlias(node)) {
      const json = this.#anchors.get(node.source)?.json;
      if (json === undefined)
        throw new YamlError(node, `The anchor &${node.source} must be defined before this alias.`);
      if ((this.#expanded += json.length) <= MAX_EXPANDED_LENGTH) return json;
      throw new YamlError(node, `The aliases expand to more than ${MAX_EXPANDED_LENGTH / 2 ** 20} MiB.`);
    }
    const members = isMap(node) ? this.#membersOf(node, depth) : undefined;
    let json: string;
    if (isScalar(node)) json = scalarJson(node);
    else if (isSeq(node)) json = `[${node.items.map((item) => this.#jsonOf(item, depth + 1)).join(',')}]`;
    else json = objectText(members ?? []);
    if (node.anchor) this.#anchors.set(node.anchor, { json, members });
    return json;
  }

  #membersOf(map: YAMLMap, depth: number): Map<string, string> {
    const members = new Map<string, string>();
    const written = new Set<string>();
    for (const { key, value } of map.items) {
      const name = keyText(key);
      if (name === undefined) throw new YamlError(key ?? map, 'A key must be text.');
      // `{a:1}` and `{contains: a, b}` are valid YAML, and never mean what they say.
      if (value === null) {
        const fix = 'Put a space after each colon, and quotes around text that has a comma.';
        throw new YamlError(key, `"${name}" has no value. ${fix}`);
      }
      if (written.has(name)) throw new YamlError(key, `The key "${name}" is repeated.`);
      written.add(name);
      const json = this.#jsonOf(value, depth + 1);
      if (name !== '<<' || !isScalar(key) || key.type !== 'PLAIN') members.set(name, json);
      else for (const [other, text] of this.#merged(value)) if (!members.has(other)) members.set(other, text);
    }
    return members;
  }

  #merged(value: unknown): [string, string][] {
    return (isSeq(value) ? value.items : [value]).flatMap((item) => {
      const members = isAlias(item) ? this.#anchors.get(item.source)?.members : undefined;
      if (!members) throw new YamlError(item, '<< takes the alias of a map, or a list of such aliases.');
      return [...members];
    });
  }
}
