// Repeats of one problem are one finding. A report keeps an entry for each place, and this puts them together.

import type { CheckFinding } from '@inspector/api/checks';
import { CONFORMANCE_PREFIX } from '@inspector/api/conformance';
import { SAFETY_FINDINGS } from '@inspector/checks/findings/safety';
import { worstFirst } from '@inspector/checks/hosts/review';
import { quote } from '@inspector/checks/spec/scan';
import type { Severity } from '@inspector/protocol/finding';
import { plural } from './format.ts';

export type Group<Found = CheckFinding> = [Found, ...Found[]];

/** In the order of their first members. `Map.groupBy` needs Node 21. */
export function groupBy<T>(items: readonly T[], keyFor: (item: T, index: number) => string): Group<T>[] {
  const groups = new Map<string, Group<T>>();
  items.forEach((item, index) => {
    const key = keyFor(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return [...groups.values()];
}

/** What a reader is told besides the message. */
export const adviceKey = ({ severity, rule, verdicts, fix }: CheckFinding): string =>
  [severity, rule, fix, ...verdicts.flatMap(({ host, effect }) => [host, effect])].join('\n');

/** What must be the same, besides the advice, for two entries to be one problem. */
function causeOf({ rule, verdicts, name, where, message }: CheckFinding, index: number): string {
  // Each change is accepted or undone by itself.
  if (rule.startsWith('snapshot-')) return String(index);
  // The same check in two versions, and one kind of wording in several places.
  if (rule.startsWith(CONFORMANCE_PREFIX) || Object.hasOwn(SAFETY_FINDINGS, rule)) return '';
  // Each tool has its own handler.
  if (rule.startsWith('probe-')) return name ?? '';
  // Its `where` is the host that ran, which one that could not be run has in no verdict.
  if (rule.startsWith('host-')) return where;
  // A host's rule is narrow enough to be the cause.
  if (verdicts.some(({ effect }) => effect !== '')) return '';
  // One rule of the specification covers many mistakes, which differ in the keyword and in what is said of it.
  const keyword = /\w*$/.exec(where)?.[0] ?? '';
  const at = message.indexOf(`${where} `, message.indexOf(', '));
  return `${keyword} ${where !== '' && at >= 0 ? message.slice(at + where.length) : message}`;
}

/** One group for each problem, the worst first. */
export const groupFindings = <Found extends CheckFinding>(findings: readonly Found[]): Group<Found>[] =>
  groupBy(worstFirst(findings), (found, index) => `${adviceKey(found)}\n${causeOf(found, index)}`);

/** The first entry of each problem, for counting. */
export const distinct = <Found extends CheckFinding>(findings: readonly Found[]): Found[] =>
  groupFindings(findings).map(([first]) => first);

/** Entries with the same number are one problem. */
export const groupNumbers = (findings: readonly CheckFinding[]): Map<CheckFinding, number> =>
  new Map(groupFindings(findings).flatMap((group, index) => group.map((entry) => [entry, index + 1])));

export function countFindings(findings: readonly CheckFinding[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of distinct(findings)) counts[severity]++;
  return counts;
}

export const toolsIn = (findings: readonly CheckFinding[]): string[] => [
  ...new Set(findings.flatMap(({ kind, name }) => (kind === 'tools' && name !== undefined ? name : []))),
];

/** "20 tools" or "8 places in 1 tool". Empty for a single place. */
export function extentText(group: readonly CheckFinding[]): string {
  if (group.length === 1) return '';
  const { length } = toolsIn(group);
  if (length === group.length) return plural(length, 'tool');
  const places = plural(group.length, 'place');
  return group.every(({ kind }) => kind === 'tools') ? `${places} in ${plural(length, 'tool')}` : places;
}

/** Entries of a group that differ only in their tool. */
export interface Place<Found> {
  first: Found;
  message: string;
  /** Empty if the message names the tool, or is about none. */
  tools: string[];
}

/** The message with other words for its tool. Nothing if it does not begin with the tool. */
function reworded({ kind, name = '', message }: CheckFinding, tools: string): string | undefined {
  if (kind !== 'tools') return undefined;
  const [inside, whole] = [`In the tool ${quote(name)}, `, `The tool ${quote(name)} `];
  if (message.startsWith(inside)) return `In ${tools}, ${message.slice(inside.length)}`;
  return message.startsWith(whole) ? `Each of ${tools} ${message.slice(whole.length)}` : undefined;
}

/** Says each thing once, and keeps every tool, path and patch. */
export function placesOf<Found extends CheckFinding>(group: readonly Found[]): Place<Found>[] {
  const keyOf = (found: Found): string =>
    JSON.stringify([reworded(found, '') ?? found.message, found.kind, found.patch, found.command]);
  return groupBy(group, keyOf).map((same) => {
    const [first] = same;
    const tools = toolsIn(same);
    if (tools.length > 1)
      return { first, message: reworded(first, plural(tools.length, 'tool')) ?? first.message, tools };
    return {
      first,
      message: first.message,
      tools: tools.filter((name) => !first.message.includes(quote(name))),
    };
  });
}
