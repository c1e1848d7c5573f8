// JSON with parts that are text already, and must keep every digit.

import { compactJson } from './format.ts';

export class RawJson {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** As `JSON.stringify`, whose own `rawJSON` takes no object and needs Node 21. */
export function stringifyWithRaw(value: unknown): string {
  const texts: string[] = [];
  const marker = crypto.randomUUID();
  const json = JSON.stringify(value, (_, member: unknown) =>
    member instanceof RawJson ? `${marker}${texts.push(member.text) - 1}` : member,
  );
  return json.replaceAll(new RegExp(`"${marker}(\\d+)"`, 'g'), (_, index) =>
    compactJson(texts[Number(index)] ?? 'null'),
  );
}
