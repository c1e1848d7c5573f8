// The items of a list are checked together, when its last page has come.

import { checkDefinitions } from '@inspector/checks/definitions';
import type { OpenRequest } from '@inspector/events/pairing';
import type { Row } from '@inspector/events/row';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';
import { SeenPages } from '@inspector/protocol/pages';

/** The pages of a list so far: each item, and the row that brought it. */
interface Pages {
  items: unknown[];
  rows: Row[];
  seen: SeenPages;
}

const listKindOf = (method: string | undefined): ListKind | undefined =>
  LIST_KINDS.find((kind) => LISTS[kind].method === method);

export class ListAudit {
  readonly #pages = new Map<ListKind, Pages>();
  readonly #report: (row: Row | undefined, findings: Finding[]) => void;

  constructor(report: (row: Row | undefined, findings: Finding[]) => void) {
    this.#report = report;
  }

  /** Takes any result, and keeps it if it is a page. */
  note({ row, method, params }: OpenRequest, result: Record<string, unknown>, version?: string): void {
    const kind = listKindOf(method);
    const items: unknown = kind && result[kind];
    if (!kind || !Array.isArray(items)) return;
    const pages: Pages = (params.cursor === undefined ? undefined : this.#pages.get(kind)) ?? {
      items: [],
      rows: [],
      seen: new SeenPages(LISTS[kind].key),
    };
    if (pages.seen.repeats(items, result.nextCursor)) return;
    this.#pages.set(kind, pages);
    for (const item of items) {
      pages.items.push(item);
      pages.rows.push(row);
    }
    if (typeof result.nextCursor !== 'string') this.finish(method, version);
  }

  /** Checks the pages so far of the list with this method, if it is one. */
  finish(method: string | undefined, version: string | undefined): void {
    const kind = listKindOf(method);
    const pages = kind && this.#pages.get(kind);
    if (!pages) return;
    this.#pages.delete(kind);
    for (const { index, ...finding } of listFindings(kind, pages.items, version))
      this.#report(pages.rows[index], [finding]);
  }
}

type Findings = ReturnType<typeof checkDefinitions>;

interface Judged {
  values: unknown[];
  version: string | undefined;
  findings: Findings;
}

/** By a list's first item. */
const judged = new WeakMap<object, Judged>();

/** The lists and the audit both judge the same parsed items. Whichever comes second takes the other's findings. */
export function listFindings(kind: ListKind, values: unknown[], version: string | undefined): Findings {
  const [first] = values;
  if (typeof first !== 'object' || first === null) return checkDefinitions(kind, values, version);
  const known = judged.get(first);
  judged.delete(first);
  if (
    known?.values.length === values.length &&
    known.version === version &&
    known.values.every((value, index) => value === values[index])
  )
    return known.findings;
  const findings = checkDefinitions(kind, values, version);
  judged.set(first, { values: [...values], version, findings });
  return findings;
}
