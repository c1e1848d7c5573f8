import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormButton } from './form-button.tsx';

export const PAGE_SIZE = 50;

interface Props {
  name: string;
  total: number;
  page: number;
  onPage: (page: number) => void;
  filter: string;
  onFilter: (filter: string) => void;
}

export function Pager({ name, total, page, onPage, filter, onFilter }: Props): ReactNode {
  const last = Math.min(total, (page + 1) * PAGE_SIZE);
  const [from, to, all] = [page * PAGE_SIZE + 1, last, total].map((count) => count.toLocaleString('en'));
  return (
    <div className="flex items-center gap-1 py-0.5">
      <input
        type="search"
        placeholder={`Find in ${name}`}
        className="form-input max-w-56 font-sans"
        value={filter}
        onChange={(event) => onFilter(event.target.value)}
        // Enter would submit the form around it.
        onKeyDown={(event) =>
          event.key === 'Enter' && !event.ctrlKey && !event.metaKey && event.preventDefault()
        }
      />
      <span className="ml-auto shrink-0 text-sm text-muted tabular-nums">
        {total === 0 ? 'No match' : `${from}–${to} of ${all}`}
      </span>
      <FormButton
        icon={ChevronLeft}
        data-repeats
        name={`Previous page of ${name}`}
        disabled={page === 0}
        onClick={() => onPage(page - 1)}
      />
      <FormButton
        icon={ChevronRight}
        data-repeats
        name={`Next page of ${name}`}
        disabled={last === total}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
