// Every definition of a server, reviewed in slices so that ten thousand never hold up the page.

import type { HostId } from '@inspector/hosts/ids';
import { hostsLosingAll } from '@inspector/checks/hosts/matrix';
import { type HostFinding, RANK, worstFirst } from '@inspector/checks/hosts/review';
import type { Item } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import { useLayoutEffect, useState } from 'react';
import { useItems } from '../../shared/api/lists.ts';
import type { Reviewer } from '../../shared/checks/reviewer.ts';
import { useReviewer } from '../../shared/checks/use-reviewer.ts';

const SLICE_MS = 25;

export interface Row {
  /** Absent for the server. */
  id?: string;
  name: string;
  tokens: number;
  findings: HostFinding[];
}

export interface Survey {
  hosts: readonly HostId[];
  /** With the findings of its resources and prompts, and the tokens of all. */
  server: Row;
  instructionTokens: number;
  /** The worst first. */
  tools: Row[];
  /** For each host that refuses the whole server, the first row that is to blame. */
  culprits: Map<HostId, Row>;
  losing: ReadonlySet<HostId>;
  findings: HostFinding[];
}

const rankOf = ({ findings: [worst] }: Row): number => (worst ? RANK[worst.severity] : -1);

function surveyOf(reviewer: Reviewer, items: Item[], others: Item[]): Survey {
  const { review } = reviewer;
  const tools = items.map((item) => ({ ...reviewer.of(item), id: item.id, name: item.name }));
  const { hosts, instructionTokens } = review;
  const server: Row = {
    name: 'Whole server',
    tokens: tools.reduce((sum, { tokens }) => sum + tokens, instructionTokens),
    findings: worstFirst([...review.server(tools), ...others.flatMap((item) => reviewer.of(item).findings)]),
  };
  const rows = [server, ...tools];
  const culprits = new Map<HostId, Row>();
  for (const row of rows.toReversed())
    if (rankOf(row) === RANK.error) for (const host of hostsLosingAll(row.findings)) culprits.set(host, row);
  return {
    hosts,
    server,
    instructionTokens,
    tools: tools.toSorted((a, b) => rankOf(b) - rankOf(a)),
    culprits,
    losing: new Set(culprits.keys()),
    findings: rows.flatMap(({ findings }) => findings),
  };
}

/** The last survey stays while the next is made. */
export function useSurvey(server: ServerView): { survey: Survey | undefined; error: string | undefined } {
  const [tools, resources, prompts] = [
    useItems(server, 'tools'),
    useItems(server, 'resources'),
    useItems(server, 'prompts'),
  ];
  const reviewer = useReviewer(server, tools.items);
  const isLoading = tools.isLoading;
  const [survey, setSurvey] = useState<Survey>();
  useLayoutEffect(() => {
    if (!reviewer || isLoading) return undefined;
    const others = [...resources.items, ...prompts.items];
    const waiting = [...tools.items, ...others];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const work = (): void => {
      const end = performance.now() + SLICE_MS;
      for (let item; performance.now() < end && (item = waiting.pop());) reviewer.of(item);
      if (waiting.length > 0) timer = setTimeout(work);
      else setSurvey(surveyOf(reviewer, tools.items, others));
    };
    work();
    return () => clearTimeout(timer);
  }, [reviewer, isLoading, tools.items, resources.items, prompts.items]);
  return { survey, error: tools.error ?? resources.error ?? prompts.error };
}
