import type { InputOf, OperationName, OutputOf } from '@inspector/workspace/operations';
import { QueryClient, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call } from './client.ts';

// The socket says when data has changed, and the backend is on this machine, whatever the state of the network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

export interface Live<T> {
  data: T | undefined;
  error: Error | null;
}

/**
 * Fetches again whenever `revision` changes, showing the last data meanwhile. One request is under way
 * at a time, so revisions that come faster than the answers neither pile up nor starve the view.
 * With no `load`, nothing is fetched.
 */
export function useLiveQuery<T>(
  key: readonly unknown[],
  revision: number | string,
  load: (() => Promise<T>) | undefined,
): Live<T> {
  const enabled = load !== undefined;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: key,
    queryFn: async () => ({ revision, value: await load?.() }),
    enabled,
  });
  const isBehind = enabled && data?.revision !== revision;
  const isIdle = !isFetching && error === null;
  // A failure is tried again only with the next revision.
  useEffect(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [revision, isBehind, refetch]);
  useEffect(() => {
    if (isBehind && isIdle) void refetch({ cancelRefetch: false });
  }, [isBehind, isIdle, data, refetch]);
  return { data: data?.value, error };
}

/** The answer of an operation, fetched again when `revision` changes. With `null` as the input, nothing is fetched. */
export function useCall<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> | null,
  revision: number | string = 0,
): Live<OutputOf<Name>> {
  return useLiveQuery([name, input], revision, input === null ? undefined : () => call(name, input));
}

/** Gives a live query data that is known to be at least as new as `revision`. */
export function setLiveData(key: readonly unknown[], revision: number, value: unknown): void {
  queryClient.setQueryData(key, { revision, value });
}
