// What a model can read of a result. A host may wrap a text, pass it on inside JSON, or write JSON another way.

import type { ModelPart } from '@inspector/api/host-runs';
import { equalityKey } from '@inspector/json/equality';
import { compactJson } from '@inspector/json/format';
import { inJsonString } from '@inspector/json/spellings';
import { depthOf, MAX_JSON_DEPTH, parseJson } from '@inspector/json/text';
import { partArrived, scalarsIn, sharedStart, squeezed, wordAt } from './texts.ts';

const spellingsOf = (text: string): string[] => [
  ...new Set([text, inJsonString(text), inJsonString(inJsonString(text))].map(squeezed)),
];

/** The JSON in a text that may have other words around it. */
function jsonIn(text: string): string[] {
  const inner = text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1);
  const objects = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const lines = text.split('\n').filter((line) => /^[[{].*[\]}]$/s.test(line));
  return [...new Set([inner, objects, ...lines])].filter((each) => parseJson(each) !== undefined);
}

export class Reading {
  readonly #text: string;
  readonly #json: string;
  /** Parts come in their order, so a search goes on from the last. */
  #cursor = 0;

  constructor(parts: ModelPart[]) {
    const texts = parts.flatMap((part) => (part.type === 'text' ? part.text : []));
    this.#text = squeezed(texts.join('\n'));
    this.#json = texts.flatMap(jsonIn).map(equalityKey).join('\n');
  }

  #find(text: string, from: number): boolean {
    return spellingsOf(text).some((spelling) => {
      const at = wordAt(this.#text, spelling, from);
      if (at >= 0) this.#cursor = at + spelling.length;
      return at >= 0;
    });
  }

  has(text: string): boolean {
    return this.#find(text, this.#cursor) || this.#find(text, 0);
  }

  /** The same value, with its keys. `json` is the text of an object or an array. */
  hasJson(json: string): boolean {
    return this.#json.includes(equalityKey(json)) || this.has(compactJson(json));
  }

  /** As a host that reads numbers as doubles would write it. */
  hasRounded(json: string): boolean {
    return depthOf(json) <= MAX_JSON_DEPTH && this.hasJson(JSON.stringify(parseJson(json)));
  }

  /** Each of its values in their order, however they are laid out. */
  hasValues(json: string): boolean {
    const scalars = scalarsIn(json);
    this.#cursor = 0;
    return scalars.length > 0 && scalars.every((scalar) => this.#find(scalar, this.#cursor));
  }

  partOf(text: string): string | undefined {
    const [best = ''] = spellingsOf(text).toSorted(
      (a, b) => sharedStart(b, this.#text) - sharedStart(a, this.#text),
    );
    return partArrived(best, this.#text);
  }
}
