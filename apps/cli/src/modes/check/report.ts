// What `--check` found, before it is given a format. Rules see the true values, and the report has masks.

import type { HostId } from '@inspector/hosts/ids';
import { hostsLosingAll } from '@inspector/checks/hosts/matrix';
import { type HostFinding, Review, type Reviewed, type Scope } from '@inspector/checks/hosts/review';
import { checkDefinitions } from '@inspector/checks/definitions';
import type { Finding, Severity } from '@inspector/protocol/finding';
import { isRecord } from '@inspector/json/text';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { maskedNames } from '@inspector/secrets/masks';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Secrets } from '@inspector/secrets/secrets';
import type { Handshake } from '@inspector/protocol/status';
import type { Target } from '../../target/resolve.ts';

/** The exact text of each item, and its parsed value. */
export type Lists = Partial<Record<ListKind, { items: string[]; values: unknown[] }>>;

export interface Entry extends HostFinding {
  /** Both are absent for a finding about the server. */
  kind?: ListKind;
  /** The name, URI or template. */
  name?: string;
  /** Repeats the call that showed it. */
  command?: string;
}

export interface ToolRow extends Reviewed {
  name: string;
  findings: Entry[];
}

export interface Report {
  server: string;
  hosts: readonly HostId[];
  tools: ToolRow[];
  /** Of all tools and the instructions. */
  tokens: number;
  /** Those of the tools included. */
  findings: Entry[];
  /** The hosts that refuse the whole server. */
  losing: ReadonlySet<HostId>;
  /** What was done besides reading the definitions. */
  notes: string[];
}

export function keyOf(kind: ListKind, value: unknown, index: number): string {
  const key = isRecord(value) ? value[LISTS[kind].key] : undefined;
  return typeof key === 'string' ? key : `${kind}[${index}]`;
}

/** `others` are the findings that do not come from the definitions. */
export function reviewLists(
  lists: Lists,
  handshake: Handshake,
  target: Target,
  scope: Scope,
  secrets: Secrets,
  others: Entry[] = [],
): Report {
  const definitionsOf = (kind: ListKind) => {
    const { items = [], values = [] } = lists[kind] ?? {};
    const definitions = values.map((value, index) => ({
      kind,
      name: keyOf(kind, value, index),
      value: isRecord(value) ? value : {},
      text: items[index],
      findings: [] as Finding[],
    }));
    for (const finding of checkDefinitions(kind, values, handshake.protocolVersion))
      definitions[finding.index]?.findings.push(finding);
    return definitions;
  };
  const definitions = LIST_KINDS.flatMap(definitionsOf);
  const server = target.name;
  const facts = { name: server, isNamed: target.isSaved, instructions: handshake.instructions };
  const review = new Review(facts, definitions, scope);
  const scrubber = new Scrubber(secrets);
  // Only a message quotes the server. A command has made-up arguments, which must stay as they were sent.
  const shown = (entry: Entry): Entry =>
    secrets.maskStrings({ ...entry, message: scrubber.scrub(entry.message) });
  const tools: ToolRow[] = [];
  const ofItems = definitions.flatMap((definition) => {
    const [kind, name] = [definition.kind, secrets.mask(definition.name)];
    const reviewed = review.definition(definition);
    const findings = reviewed.findings.map((finding) => shown({ ...finding, kind, name }));
    if (kind === 'tools') tools.push({ ...reviewed, name, findings });
    return findings;
  });
  const kept = others.filter(({ rule }) => !scope.ignored?.has(rule)).map(shown);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  for (const entry of kept) if (entry.kind === 'tools') byName.get(entry.name ?? '')?.findings.push(entry);
  const findings = [...review.server(tools).map(shown), ...ofItems, ...kept];
  const tokens = tools.reduce((sum, tool) => sum + tool.tokens, review.instructionTokens);
  const masked = maskedNames(JSON.stringify(findings));
  return {
    server: secrets.mask(server),
    hosts: review.hosts,
    tools,
    tokens,
    findings,
    losing: hostsLosingAll(findings),
    notes: masked.length > 0 ? [`Masked: ${masked.join(', ')}.`] : [],
  };
}

export const countOf = ({ findings }: Report, severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** In the order of their first members. `Map.groupBy` needs Node 21. */
export function groupBy<T>(items: readonly T[], keyFor: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
