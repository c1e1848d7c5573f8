import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';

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
