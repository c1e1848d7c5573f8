import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { isEnter, isModEnter } from '../ui/keys.ts';
import { MAX_MATCHES } from './search.ts';
import type { Search } from './use-search.ts';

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
