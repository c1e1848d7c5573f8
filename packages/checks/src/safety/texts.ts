// Every text of a definition or a result, at any depth.

import { isRecord, type JsonPath } from '@inspector/json/text';

/** Far more than any host gives its model of one definition. */
const MAX_SCANNED_LENGTH = 1_000_000;
const MAX_SCANNED_VALUES = 100_000;

/** Too short to say anything. */
const PLAIN_KEY = /^[a-z\d$]{0,19}(?:_[a-z\d]{1,19})?$/i;

interface Node {
  value: unknown;
  key?: string | number;
  parent?: Node;
}

export interface Text {
  text: string;
  /** That of the member whose value it is. */
  name?: string;
  /** For a default or an example in a schema: the name of that property. */
  property?: string;
  /** It is the name of a member, not a value. */
  isKey?: boolean;
  path(this: void): JsonPath;
}

function pathOf(node: Node): JsonPath {
  const path = [];
  for (let step: Node | undefined = node; step?.key !== undefined; step = step.parent) path.push(step.key);
  return path.toReversed();
}

const pathTo = (node: Node) => (): JsonPath => pathOf(node);

function propertyOf({ key, parent }: Node): string | undefined {
  const owner =
    key === 'default' || key === 'const' ? parent : parent?.key === 'examples' ? parent.parent : undefined;
  return typeof owner?.key === 'string' ? owner.key : undefined;
}

/** Bytes and the HTML of an app are not read by a model. */
function isUnread(holder: Record<string, unknown>, key: string): boolean {
  const { type, mimeType, uri, [key]: value } = holder;
  if (typeof value !== 'string') return false;
  if (key === 'data') return type === 'image' || type === 'audio';
  if (key === 'text') return typeof mimeType === 'string' && mimeType.includes('profile=mcp-app');
  return (key === 'blob' && uri !== undefined) || (key === 'src' && value.startsWith('data:'));
}

/** The shallow ones first. */
export function* textsIn(root: unknown, length = MAX_SCANNED_LENGTH): Iterable<Text> {
  const nodes: Node[] = [{ value: root }];
  let left = length;
  for (const node of nodes) {
    const { value, key } = node;
    if (typeof key === 'string' && !PLAIN_KEY.test(key))
      yield { text: key.slice(0, left), isKey: true, path: pathTo(node) };
    if (typeof value === 'string') {
      yield {
        text: value.slice(0, left),
        name: typeof key === 'string' ? key : undefined,
        property: propertyOf(node),
        path: pathTo(node),
      };
      if ((left -= value.length) <= 0) return;
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length && nodes.length < MAX_SCANNED_VALUES; index++)
        nodes.push({ value: value[index], key: index, parent: node });
    } else if (isRecord(value)) {
      for (const name in value)
        if (nodes.length < MAX_SCANNED_VALUES && !isUnread(value, name))
          nodes.push({ value: value[name], key: name, parent: node });
    }
  }
}
