import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { isEnter, isModEnter } from '../ui/keys.ts';
import { findMatches, type Match, MAX_MATCHES, patternFor } from './search.ts';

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
  view: unknown;
  matches: Match[];
  position: number;
  stays: boolean;
}

/** `texts` must keep its identity between renders. With the same `view`, new texts are a newer version of the last. */
export function useSearch(texts: readonly string[], view?: unknown): Search {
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
      // An exchange that is still growing, or a resource that is updated, keeps the reader's place.
      setLatest((old) => {
        const position = old?.query === query && old.position < matches.length ? old.position : 0;
        const stays = old?.query === query && old.view === view && old.matches.length > 0;
        return { texts, query, view, matches, position, stays };
      });
    };
    let timer = setTimeout(takeTurn);
    return () => clearTimeout(timer);
  }, [texts, query, view]);

  // While new texts are searched the count stays, so that the buttons beside it do.
  const found = latest?.query === query ? latest : undefined;
  const current = useMemo(() => {
    const match = found?.texts === texts ? found.matches[found.position] : undefined;
    return match && { ...match, stays: found?.stays };
  }, [found, texts]);
  return {
    query,
    setQuery,
    pattern,
    count: found?.matches.length,
    position: found?.position ?? 0,
    current,
    step: (by) => {
      const count = found?.matches.length;
      if (found && count)
        setLatest({ ...found, position: (found.position + by + count) % count, stays: false });
    },
  };
}

function tally({ query, count, position }: Search): string {
  if (query === '') return '';
  if (count === undefined) return 'Searching…';
  if (count === 0) return 'No match';
  return `${(position + 1).toLocaleString('en')} of ${count.toLocaleString('en')}${count === MAX_MATCHES ? '+' : ''}`;
}

export function SearchBox({ search }: { search: Search }): ReactNode {
  return (
    <div className="flex min-w-0 flex-1 items-center justify-end gap-1">
      <span role="status" className="shrink-0 text-xs text-muted tabular-nums">
        {tally(search)}
      </span>
      <input
        type="search"
        data-repeats
        aria-label="Find"
        placeholder="Find"
        spellCheck={false}
        className="h-6 w-36 min-w-14 rounded-md border bg-canvas px-1.5 text-sm placeholder:text-muted"
        value={search.query}
        onChange={(event) => search.setQuery(event.target.value)}
        onKeyDown={(event) => {
          if (!isEnter(event) || isModEnter(event)) return;
          event.preventDefault();
          search.step(event.shiftKey ? -1 : 1);
        }}
      />
      {(search.count ?? 0) > 1 && (
        <>
          <IconButton label="Previous match" icon={ChevronUp} data-repeats onClick={() => search.step(-1)} />
          <IconButton label="Next match" icon={ChevronDown} data-repeats onClick={() => search.step(1)} />
        </>
      )}
    </div>
  );
}
