import { useEffect, useMemo, useState } from 'react';
import { findMatches, type Match, patternFor } from './search.ts';

const TURN_MS = 12;

export interface Search {
  query: string;
  setQuery: (query: string) => void;
  pattern?: RegExp;
  /** Absent while there is no query, or the search is under way. */
  count?: number;
  position: number;
  current?: Match;
  step: (by: 1 | -1) => void;
}

interface Found {
  texts: readonly string[];
  query: string;
  matches: Match[];
  position: number;
}

/** `texts` must keep its identity between renders. */
export function useSearch(texts: readonly string[]): Search {
  const [query, setQuery] = useState('');
  const [latest, setLatest] = useState<Found>();
  const pattern = useMemo(() => (query === '' ? undefined : patternFor(query)), [query]);

  useEffect(() => {
    if (query === '') return undefined;
    const work = findMatches(texts, query);
    const takeTurn = (): void => {
      const deadline = performance.now() + TURN_MS;
      let result = work.next();
      while (!result.done && performance.now() < deadline) result = work.next();
      if (!result.done) {
        timer = setTimeout(takeTurn);
        return;
      }
      const matches = result.value;
      // An exchange that is still growing keeps the reader's place.
      setLatest((old) => {
        const position = old?.query === query && old.position < matches.length ? old.position : 0;
        return { texts, query, matches, position };
      });
    };
    let timer = setTimeout(takeTurn);
    return () => clearTimeout(timer);
  }, [texts, query]);

  const found = latest?.texts === texts && latest.query === query ? latest : undefined;
  return {
    query,
    setQuery,
    pattern,
    count: found?.matches.length,
    position: found?.position ?? 0,
    current: found?.matches[found.position],
    step: (by) => {
      const count = found?.matches.length;
      if (found && count) setLatest({ ...found, position: (found.position + by + count) % count });
    },
  };
}
