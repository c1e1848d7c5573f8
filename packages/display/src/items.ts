import type { ListBody } from '@inspector/api/views';
import { contradictionIn } from '@inspector/checks/safety/annotations';
import { isRecord, parseJson } from '@inspector/json/text';
import { type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';

/** An entry of a list, however invalid. */
export interface Item {
  kind: ListKind;
  /** Its key, with a number after it where that repeats or is missing. */
  id: string;
  /** The name, URI or template that a request refers to. */
  key?: string;
  name: string;
  title?: string;
  description?: string;
  /** The exact definition. Absent for an item that the server does not list. */
  text?: string;
  value: Record<string, unknown>;
  findings: Finding[];
  /** A client must not offer this tool; its findings say why. */
  isExcluded?: boolean;
}

export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export function itemsOf(kind: ListKind, { items: texts, findings, excluded }: ListBody): Item[] {
  const isExcluded = new Set(excluded);
  const taken = new Set<string>();
  const items = texts.map((text, index): Item => {
    const parsed = parseJson(text);
    const value = isRecord(parsed) ? parsed : {};
    const key = stringOf(value[LISTS[kind].key]);
    let id = key ?? '';
    while (id === '' || taken.has(id)) id += `#${index + 1}`;
    taken.add(id);
    const title = stringOf(
      value.title ?? (isRecord(value.annotations) ? value.annotations.title : undefined),
    );
    const name = stringOf(value.name) || key || `(no name, number ${index + 1})`;
    return {
      kind,
      id,
      key,
      name,
      title,
      description: stringOf(value.description),
      text,
      value,
      findings: [],
      isExcluded: isExcluded.has(index),
    };
  });
  for (const finding of findings) items[finding.index]?.findings.push(finding);
  return items;
}

/** It says so, and neither its name nor its description says otherwise. */
export const isReadOnly = (tool: unknown): boolean =>
  isRecord(tool) &&
  isRecord(tool.annotations) &&
  tool.annotations.readOnlyHint === true &&
  !contradictionIn(tool);

export function unlistedItem(kind: ListKind, key: string): Item {
  return { kind, id: key, key, name: key, value: {}, findings: [] };
}

/** Case and the width of an IME's letters make no difference to a search. */
const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

type Searchable = Pick<Item, 'name' | 'key' | 'title' | 'description'>;
const folded = new WeakMap<Searchable, { name: string; all: string }>();

function foldedOf(entry: Searchable): { name: string; all: string } {
  const { name, key, title, description } = entry;
  const texts = folded.get(entry) ?? {
    name: fold(name),
    all: fold([name, key, title, description].join('\n')),
  };
  folded.set(entry, texts);
  return texts;
}

/** Does ahead of time what the first search would have to. */
export function prepareSearch(entries: readonly Searchable[]): void {
  for (const entry of entries) foldedOf(entry);
}

/** The entries that hold every word: first an exact name, then names that hold them, then the rest. */
export function search<T extends Searchable>(entries: readonly T[], query: string): readonly T[] {
  const phrase = fold(query).trim();
  if (phrase === '') return entries;
  const words = phrase.split(/\s+/);
  const [exact, byName, rest]: [T[], T[], T[]] = [[], [], []];
  for (const entry of entries) {
    const { name, all } = foldedOf(entry);
    if (name === phrase) exact.push(entry);
    else if (words.every((word) => name.includes(word))) byName.push(entry);
    else if (words.every((word) => all.includes(word))) rest.push(entry);
  }
  return [...exact, ...byName, ...rest];
}

export const hintsOf = ({ value }: Item): Record<string, unknown> =>
  isRecord(value.annotations) ? value.annotations : {};

/** Only where the server says so: by the specification's default nearly every tool would be. */
export function isDestructive(item: Item): boolean {
  return item.kind === 'tools' && hintsOf(item).destructiveHint === true && !isReadOnly(item.value);
}
