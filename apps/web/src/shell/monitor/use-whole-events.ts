import type { RowDetail } from '@inspector/api/views';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useMemo, useState } from 'react';
import { fetchBody } from '../../shared/api/client.ts';
import { postedBy, type WholeBody } from './event-parts.ts';

interface WholeEvents {
  bodies: ReadonlyMap<number, WholeBody>;
  error?: Error;
  load: (seq: number) => void;
}

async function fetchWhole(server: string, seq: number): Promise<[number, WholeBody]> {
  const bytes = await (await fetchBody(server, seq)).blob();
  return [seq, { bytes, text: await bytes.text() }];
}

const combine = (
  results: UseQueryResult<[number, WholeBody]>[],
): { loaded: [number, WholeBody][]; error?: Error } => ({
  loaded: results.flatMap(({ data }) => (data ? [data] : [])),
  error: results.find(({ error }) => error)?.error ?? undefined,
});

/** The bodies that a detail lacks: of its request and response at once, of other events on request. */
export function useWholeEvents(server: string, { row, events }: RowDetail): WholeEvents {
  const [asked, setAsked] = useState<number[]>([]);
  const wanted = new Set([row.seq, row.response, ...asked]);
  const missing = events.flatMap(({ seq, clipped }) => (clipped && wanted.has(seq) ? [seq] : []));
  const posted = postedBy(events);
  const { loaded, error } = useQueries({
    queries: [...missing, ...(posted === undefined ? [] : [posted])].map((seq) => ({
      queryKey: ['whole-event', server, seq],
      queryFn: () => fetchWhole(server, seq),
      gcTime: 0,
    })),
    combine,
  });
  const bodies = useMemo(() => new Map(loaded), [loaded]);
  const load = useCallback((seq: number) => setAsked((earlier) => [...earlier, seq]), []);
  return { bodies, error, load };
}
