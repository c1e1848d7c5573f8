// Which of the server's tools each of a model's is. A host may replace characters of a name, cut it, or add a hash.

import type { ToolText } from '@inspector/api/host-runs';
import { sharedEnds } from '@inspector/display/shared-ends';
import { Source } from '@inspector/schema/source';
import { plain } from './texts.ts';

/** With one spelling for all the characters that a host may replace. */
export const folded = (name: string): string => name.replaceAll(/[^A-Za-z\d]/gu, '_');

/** So much of a name is left when a host cuts it, unless the server's name is long. */
const [HEAD, TAIL] = [8, 24];

/** From the surest to the least sure. A tool without such a key is left for the next. */
const KEYS: ((name: string, description: string) => string | undefined)[] = [
  (name, description) => `${folded(name)} ${description}`,
  (name) => name,
  (name) => folded(name),
  (name, description) => `${folded(name).slice(0, HEAD)} ${folded(name).slice(-TAIL)} ${description}`,
  (name, description) => `${folded(name).slice(0, 4 * HEAD)} ${description}`,
  (_, description) => description || undefined,
];

/** For the few whose name and description have both changed. */
function resembles(listed: ToolText, sent: ToolText): boolean {
  const [name, text] = [folded(listed.name), plain(listed.description ?? '')];
  const isAlike = plain(sent.description ?? '').includes(text.slice(0, 5 * HEAD));
  return isAlike && (text !== '' || folded(sent.name).startsWith(name.slice(0, HEAD)) || !/[^_]/.test(name));
}

/** How many characters two names share at their starts and ends. */
function likeness(a: string, b: string): number {
  const { head, tail } = sharedEnds(a, b);
  return head + tail;
}

/** From 0 to 1: how many of their parameters' names two tools share. */
function fit(...tools: ToolText[]): number {
  const names = tools.flatMap(({ inputSchema = '{}' }) => [
    ...(new Source(inputSchema).get('properties')?.members.keys() ?? []),
  ]);
  const all = new Set(names).size;
  return all === 0 ? 1 : (names.length - all + 0.1) / (all + 0.1);
}

/** `sent` have no prefix. Returns the index in `sent` of each listed tool that has one. */
export function pairTools(listed: readonly ToolText[], sent: readonly ToolText[]): Map<ToolText, number> {
  const pairs = new Map<ToolText, number>();
  const waiting = new Map(sent.entries());
  const passes = KEYS.map((key) => (tool: ToolText) => key(tool.name, plain(tool.description ?? '')));
  for (const keyOf of [...passes, () => 'rest']) {
    if (waiting.size === 0) break;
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
        if (!passes.includes(keyOf) && !resembles(candidate, tool)) continue;
        // Of two names that become one, the parameters show which the host has kept.
        const isTwin = other === name && group?.size !== 1;
        const score =
          likeness(name, other) +
          (isTwin ? fit(candidate, tool) + Number(candidate.name === tool.name) / 100 : 0);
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
