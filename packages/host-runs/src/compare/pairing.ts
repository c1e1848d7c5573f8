// Which of the server's tools each of a model's is. A host may replace characters of a name, cut it, or add a hash.

import type { ToolText } from '@inspector/api/host-runs';

/** With one spelling for all the characters that a host may replace. */
export const folded = (name: string): string => name.replaceAll(/[^A-Za-z\d]/gu, '_');

/** So much of a name is left when a host cuts it, unless the server's name is long. */
const HEAD = 8;

/** From the surest to the least sure. A tool without such a key is left for the next. */
const KEYS: ((tool: ToolText) => string | undefined)[] = [
  ({ name, description = '' }) => `${name} ${description}`,
  ({ name, description = '' }) => `${folded(name)} ${description}`,
  ({ name, description = '' }) => `${folded(name).slice(0, 3 * HEAD)} ${description}`,
  ({ description }) => description || undefined,
  ({ name }) => name,
  ({ name }) => folded(name),
  ({ name }) => folded(name).slice(0, HEAD),
  ({ name }) => folded(name).slice(0, 1),
];

/** How many characters two names share at their starts and ends. */
function likeness(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return head + tail;
}

/** `sent` have no prefix. Returns the index in `sent` of each listed tool that has one. */
export function pairTools(listed: readonly ToolText[], sent: readonly ToolText[]): Map<ToolText, number> {
  const pairs = new Map<ToolText, number>();
  const waiting = new Map(sent.entries());
  for (const keyOf of KEYS) {
    const groups = new Map<string | undefined, Map<ToolText, string>>();
    for (const tool of listed) {
      const key = pairs.has(tool) ? undefined : keyOf(tool);
      if (key !== undefined)
        groups.set(key, (groups.get(key) ?? new Map<ToolText, string>()).set(tool, folded(tool.name)));
    }
    for (const [index, tool] of waiting) {
      const group = groups.get(keyOf(tool));
      const name = folded(tool.name);
      let [best, most]: [ToolText | undefined, number] = [undefined, -1];
      for (const [candidate, other] of group ?? []) {
        const score = likeness(name, other) + Number(candidate.inputSchema === tool.inputSchema) / 2;
        if (score > most) [best, most] = [candidate, score];
      }
      if (!best) continue;
      pairs.set(best, index);
      group?.delete(best);
      waiting.delete(index);
    }
  }
  return pairs;
}
