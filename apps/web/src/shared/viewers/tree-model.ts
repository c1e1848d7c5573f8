// A JSON text as rows. Only open values cost an object; a closed child is one number, its position.

import {
  type Child,
  type JsonPath,
  type JsonKind,
  kindAt,
  parseJson,
  skipSpace,
  type Span,
  unquote,
  valueEnd,
} from '@inspector/json/text';
import { lastAtOrBefore, TextRows } from './text-rows.ts';

/** The width of a row in a windowed tree. A longer string opens into rows of its own. */
export const COLUMNS = 100;
const MAX_FLOWING_LENGTH = 100_000;
const MAX_FLOWING_ROWS = 1500;
const MAX_ROUTINE_LENGTH = 500;
/** Nobody reads it, so it is folded even where other strings are shown whole. */
const BASE64 = /^"[\w+/]{400}/;
const FIRST_ROWS = 200;
const FIRST_SCAN = 30_000_000;

interface Branch {
  /** Where each child begins, key included. */
  froms: number[];
  keyed: boolean;
  /** In place of children, for a string. */
  lines?: TextRows;
  open: Map<number, Branch>;
  /** All the rows beneath it. */
  size: number;
  parent?: Branch;
}

export interface TreeRow extends Child {
  kind: JsonKind;
  depth: number;
  parent: Branch;
  /** Its place among its siblings. */
  index: number;
  parentRow: number;
  /** Present while it is open. */
  branch?: Branch;
}

export interface LineRow {
  kind: 'line';
  depth: number;
  lines: TextRows;
  index: number;
  parentRow: number;
}

/** Where a position in the text is shown. `inLines` is a position in the open string that holds it. */
export interface Place {
  row: number;
  inLines?: Span;
}

/** What the reader has opened or closed, in that order, by path. A tree of a newer text starts from it. */
export type Folds = Map<string, { path: JsonPath; isOpen: boolean }>;

export class JsonTree {
  readonly text: string;
  /** Small enough to be wholly in the page, with its strings wrapped. */
  readonly flows: boolean;
  /** The text is one value with no children. Otherwise the rows begin with its children. */
  readonly isBare: boolean;
  readonly #top: Branch;
  readonly #folds: Folds;

  /** The text must be valid JSON. */
  constructor(text: string, folds: Folds = new Map()) {
    this.text = text;
    this.#folds = folds;
    const whole: Branch = { froms: [skipSpace(text, 0)], keyed: false, open: new Map(), size: 1 };
    const root = this.#child(whole, 0);
    this.isBare = !this.#hasChildren(root);
    this.#top = this.isBare ? whole : this.#open(whole, 0, root);
    const isShort = text.length <= MAX_FLOWING_LENGTH;
    const isWhole = this.#openLevels(isShort ? MAX_FLOWING_ROWS : FIRST_ROWS);
    this.flows = isShort && isWhole && this.count <= MAX_FLOWING_ROWS;
    for (const { path, isOpen } of folds.values()) this.#restore(path, isOpen);
  }

  #restore(path: JsonPath, isOpen: boolean): void {
    if (this.isBare !== (path.length === 0)) return;
    let parent: Branch | undefined = this.#top;
    for (const [depth, key] of (this.isBare ? [0] : path).entries()) {
      if (!parent) return;
      const branch: Branch = parent;
      const index =
        typeof key === 'number'
          ? key
          : branch.froms.findIndex((_, at) => this.#child(branch, at).key === key);
      if (branch.keyed !== (typeof key === 'string')) return;
      if (index in branch.froms && depth >= path.length - 1) this.#setOpen(branch, index, isOpen);
      parent = branch.open.get(index);
    }
  }

  #setOpen(parent: Branch, index: number, isOpen: boolean): void {
    const branch = parent.open.get(index);
    const child = this.#child(parent, index);
    if (branch && !isOpen) {
      parent.open.delete(index);
      grow(parent, -branch.size);
    } else if (!branch && isOpen && this.canOpen(child)) {
      this.#open(parent, index, child);
    }
  }

  #choose(row: Pick<TreeRow, 'parent' | 'index' | 'key'>, isOpen: boolean): void {
    const path = this.pathOf(row);
    const id = JSON.stringify(path);
    this.#folds.delete(id);
    this.#folds.set(id, { path, isOpen });
    this.#setOpen(row.parent, row.index, isOpen);
  }

  get count(): number {
    return this.#top.size;
  }

  /** Opens level by level while there is room, and tells whether that opened everything. */
  #openLevels(maxRows: number): boolean {
    const queue = [this.#top];
    let scanned = 0;
    for (const parent of queue) {
      for (const index of parent.froms.keys()) {
        if (this.count > maxRows || scanned > FIRST_SCAN) return false;
        const child = this.#child(parent, index);
        // The same `_meta` on every request would push the response out of sight.
        const isRoutine = child.key === '_meta' && child.end - child.start < MAX_ROUTINE_LENGTH;
        if (isRoutine || !this.#hasChildren(child)) continue;
        scanned += child.end - child.start;
        queue.push(this.#open(parent, index, child));
      }
    }
    return true;
  }

  #hasChildren({ start, end }: Span): boolean {
    return '{['.includes(this.text.charAt(start)) && skipSpace(this.text, start + 1) < end - 1;
  }

  canOpen(span: Span): boolean {
    const isLongString = this.text[span.start] === '"' && span.end - span.start > COLUMNS;
    if (!isLongString) return this.#hasChildren(span);
    return !this.flows || BASE64.test(this.text.slice(span.start, span.end));
  }

  #valueStart(from: number, keyed: boolean): number {
    return keyed ? skipSpace(this.text, skipSpace(this.text, valueEnd(this.text, from)) + 1) : from;
  }

  /** Ends are kept for large values, which would otherwise be scanned at every paint. */
  readonly #ends = new Map<number, number>();

  #end(start: number): number {
    const end = this.#ends.get(start) ?? valueEnd(this.text, start);
    if (end - start > MAX_FLOWING_LENGTH) this.#ends.set(start, end);
    return end;
  }

  pathOf(row: Pick<TreeRow, 'parent' | 'key'>): JsonPath {
    const path = [row.key];
    for (let inner = row.parent; inner.parent; inner = inner.parent) {
      const [index = 0] = [...inner.parent.open].find(([, branch]) => branch === inner) ?? [];
      path.unshift(this.#child(inner.parent, index).key);
    }
    // The first key is that of the whole text.
    return path.slice(1);
  }

  #child({ froms, keyed }: Branch, index: number): Child {
    const from = froms[index] ?? 0;
    const key = keyed ? unquote(this.text.slice(from, valueEnd(this.text, from))) : index;
    const start = this.#valueStart(from, keyed);
    return { key, from, start, end: this.#end(start) };
  }

  #open(parent: Branch, index: number, { start, end }: Span): Branch {
    const { text } = this;
    const branch: Branch = { froms: [], keyed: text[start] === '{', open: new Map(), size: 0, parent };
    if (text[start] === '"') {
      branch.lines = new TextRows(unquote(text.slice(start, end)), COLUMNS);
    } else {
      for (let at = skipSpace(text, start + 1); at < end - 1;) {
        branch.froms.push(at);
        at = skipSpace(text, skipSpace(text, this.#end(this.#valueStart(at, branch.keyed))) + 1);
      }
    }
    parent.open.set(index, branch);
    grow(branch, branch.lines?.count ?? branch.froms.length);
    return branch;
  }

  toggle(row: TreeRow): void {
    if (this.canOpen(row)) this.#choose(row, !row.parent.open.has(row.index));
  }

  row(row: number): TreeRow | LineRow {
    let parent = this.#top;
    let parentRow = -1;
    for (let depth = 0; ; depth++) {
      let index = row - parentRow - 1;
      if (parent.lines) return { kind: 'line', depth, lines: parent.lines, index, parentRow };
      let inner: Branch | undefined;
      for (const [place, branch] of inOrder(parent)) {
        if (index <= place) break;
        if (index <= place + branch.size) {
          inner = branch;
          parentRow = row - (index - place);
          break;
        }
        index -= branch.size;
      }
      if (!inner) {
        const child = this.#child(parent, index);
        const kind = kindAt(this.text, child.start);
        return { ...child, kind, depth, parent, index, parentRow, branch: parent.open.get(index) };
      }
      parent = inner;
    }
  }

  /** Opens whatever hides a span of the text. */
  reveal(span: Span): Place {
    let row = -1;
    for (let parent = this.#top; ;) {
      const index = lastAtOrBefore(parent.froms, span.start);
      row += 1 + index;
      for (const [place, branch] of parent.open) if (place < index) row += branch.size;
      const child = this.#child(parent, index);
      if (span.start <= child.start || span.start >= child.end - 1 || !this.canOpen(child)) return { row };
      if (!parent.open.has(index)) this.#choose({ parent, index, key: child.key }, true);
      parent = parent.open.get(index) ?? parent;
      if (parent.lines) {
        const start = this.#decodedLength(child.start, span.start);
        const end = start + this.#decodedLength(span.start - 1, Math.min(span.end, child.end - 1));
        return { row: row + 1 + parent.lines.rowAt(start), inLines: { start, end } };
      }
    }
  }

  /** How many characters a piece of a string literal stands for, less an escape that `end` cuts. */
  #decodedLength(before: number, end: number): number {
    for (let cut = end; cut > Math.max(before, end - 6); cut--) {
      const piece = parseJson(`"${this.text.slice(before + 1, cut)}"`);
      if (typeof piece === 'string') return piece.length;
    }
    return 0;
  }
}

function grow(from: Branch, rows: number): void {
  for (let branch: Branch | undefined = from; branch; branch = branch.parent) branch.size += rows;
}

function inOrder(branch: Branch): [number, Branch][] {
  return [...branch.open].toSorted(([a], [b]) => a - b);
}
