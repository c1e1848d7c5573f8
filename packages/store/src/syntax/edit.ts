// Changes members of a JSON file, and leaves every other character as it is.
// jsonc-parser's `modify` is not used: it deletes the comments beside a member that it removes, moves a comment to the
// member that it adds, and finds the first of two equal keys, where readers take the last.

import { applyEdits, type Edit, type Node, parseTree } from 'jsonc-parser';
import { tokenAfter, withPlainSpaces } from './jsonc.ts';

const endOf = ({ offset, length }: Node): number => offset + length;
const replacing = ({ offset, length }: Node, content: string): Edit => ({ offset, length, content });
const between = (offset: number, end: number, content = ''): Edit => ({
  offset,
  length: end - offset,
  content,
});

/** Where the run of white space that ends at `at` begins. */
const spaceBefore = (text: string, at: number): number => text.slice(0, at).trimEnd().length;

const memberOf = (object: Node | undefined, key: string | undefined): Node | undefined =>
  object?.type === 'object'
    ? object.children?.findLast(({ children }) => children?.[0]?.value === key)
    : undefined;

const childOf = (parent: Node | undefined, key: string): Node | undefined =>
  parent?.type === 'array' && /^\d+$/.test(key)
    ? parent.children?.[Number(key)]
    : memberOf(parent, key)?.children?.[1];

export const nodeAt = (text: string, path: string[]): Node | undefined =>
  path.reduce(childOf, parseTree(withPlainSpaces(text)));

function commaAfter(text: string, member: Node | undefined): number | undefined {
  const next = member && tokenAfter(withPlainSpaces(text), endOf(member));
  return next !== undefined && text[next] === ',' ? next : undefined;
}

/** JSON in the file's own indentation and line endings, to be put on the line of `node`. */
function layOut(text: string, node: Node, value: unknown): string {
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', node.offset) + 1))?.[0];
  return JSON.stringify(value, null, step).replaceAll(
    '\n',
    `${text.includes('\r\n') ? '\r\n' : '\n'}${indent}`,
  );
}

/** Puts the members or items of `added` at the end of an object or a list. */
function append(text: string, parent: Node, added: unknown): string {
  const [last, close] = [parent.children?.at(-1), endOf(parent) - 1];
  const hasTrailingComma = commaAfter(text, last) !== undefined;
  const lines = layOut(text, parent, added).slice(1, -1);
  if (lines === '') return text;
  return applyEdits(text, [
    ...(last && !hasTrailingComma ? [between(endOf(last), endOf(last), ',')] : []),
    between(spaceBefore(text, close), close, hasTrailingComma ? lines.replace(/\s*$/, ',$&') : lines),
  ]);
}

/** Puts members at the end of the object at `path`. */
export function appendMembers(text: string, path: string[], added: Record<string, unknown>): string {
  const object = nodeAt(text, path);
  if (!object) throw new Error(`There is no object at ${path.join('.')}.`);
  return append(text, object, added);
}

export function appendItems(text: string, path: string[], items: unknown[]): string {
  const list = nodeAt(text, path);
  if (!list) throw new Error(`There is no list at ${path.join('.')}.`);
  return append(text, list, items);
}

export function setMember(text: string, path: string[], value: unknown): string {
  const old = nodeAt(text, path);
  if (old) return applyEdits(text, [replacing(old, layOut(text, old, value))]);
  return appendMembers(text, path.slice(0, -1), { [String(path.at(-1))]: value });
}

function remove(text: string, member: Node): string {
  const comma = commaAfter(text, member) ?? commaAfter(text, member.parent?.children?.at(-2));
  // The line break before it stays if a line comment would otherwise swallow what follows.
  const space = spaceBefore(text, member.offset);
  const followsComment = text.slice(text.lastIndexOf('\n', space - 1) + 1, space).includes('//');
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  const edits = [between(followsComment && !endsLine ? member.offset : space, endOf(member))];
  if (comma !== undefined) edits.push(between(comma, comma + 1));
  return applyEdits(text, edits);
}

/** Removes a member, each time that it occurs. */
export function removeMember(text: string, path: string[]): string {
  const member = nodeAt(text, path)?.parent;
  return member ? removeMember(remove(text, member), path) : text;
}

export function removeItem(text: string, path: string[], index: number): string {
  const item = nodeAt(text, path)?.children?.[index];
  return item ? remove(text, item) : text;
}

export function renameMember(text: string, path: string[], key: string): string {
  const name = nodeAt(text, path)?.parent?.children?.[0];
  return name ? applyEdits(text, [replacing(name, JSON.stringify(key))]) : text;
}
