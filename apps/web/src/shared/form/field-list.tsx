import { addChild } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import { childSlots, type Slot } from '@inspector/schema/slot';
import { invitesMore } from '@inspector/schema/structure';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import {
  type ComponentType,
  type ReactNode,
  type Ref,
  use,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { changeAndFocus, EditContext } from './editing.ts';
import { FormButton, Warnings } from './form-parts.tsx';
import type { Violations } from './use-validation.ts';

export const PAGE_SIZE = 50;

interface PagerProps {
  name: string;
  total: number;
  page: number;
  onPage: (page: number) => void;
  filter: string;
  onFilter: (filter: string) => void;
}

function Pager({ name, total, page, onPage, filter, onFilter }: PagerProps): ReactNode {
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

export interface RowProps {
  slot: Slot;
  /** Those at and inside the slot. */
  violations: Violations;
  /** It was just added, and so is about to be filled in. */
  isNew?: boolean;
}

export interface ListHandle {
  /** Appends an item or a key, turns to it and focuses it. */
  add(): void;
}

interface Props extends RowProps {
  shape: Shape;
  /** Rows hold lists in turn. */
  Row: ComponentType<RowProps>;
  ref?: Ref<ListHandle>;
}

export function AddButton(props: { slot: Slot; shape: Shape; onClick: () => void }): ReactNode {
  const { slot, shape, onClick } = props;
  const words = shape.kind === 'array' ? 'Add item' : 'Add key';
  return (
    <FormButton icon={Plus} name={`${words} to ${slot.name}`} data-main-action data-repeats onClick={onClick}>
      {words}
    </FormButton>
  );
}

/** The fields of an object or the items of an array, a page at a time. */
export function FieldList({ slot, shape, violations, Row, ref }: Props): ReactNode {
  const edit = use(EditContext);
  const rowsElement = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState(0);
  const [filter, setFilter] = useState('');
  const [added, setAdded] = useState<number>();
  const { keys, at } = useMemo(() => childSlots(slot, shape), [slot, shape]);
  const depth = slot.path.length;
  const isLong = keys.length > PAGE_SIZE;

  const wanted = isLong ? filter.trim().toLowerCase() : '';
  const matches = keys.flatMap((key, index) => (String(key).toLowerCase().includes(wanted) ? [index] : []));
  const shownPage = Math.max(0, Math.min(page, Math.ceil(matches.length / PAGE_SIZE) - 1));
  const shown = matches.slice(shownPage * PAGE_SIZE, (shownPage + 1) * PAGE_SIZE);
  const shownKeys = new Set(shown.map((index) => keys[index]));
  const elsewhere = violations.filter(({ path }) => path.length > depth && !shownKeys.has(path[depth]));

  function add(): void {
    changeAndFocus(
      () => {
        edit((draft) => addChild(draft, slot, shape));
        setFilter('');
        setAdded(keys.length);
        setPage(Math.floor(keys.length / PAGE_SIZE));
      },
      () => rowsElement.current?.lastElementChild,
    );
  }
  useImperativeHandle(ref, () => ({ add }));

  const isRoot = slot.role === 'root';
  const offersAdd = invitesMore(shape, keys.length) && (isRoot || keys.length > 0);
  return (
    <>
      {isLong && (
        <Pager
          name={slot.name}
          total={matches.length}
          page={shownPage}
          onPage={setPage}
          filter={filter}
          onFilter={(text) => {
            setFilter(text);
            setPage(0);
          }}
        />
      )}
      {isRoot && keys.length === 0 && <p className="py-0.5 text-muted">No arguments are declared.</p>}
      <div ref={rowsElement}>
        {shown.map((index) => {
          const child = at(index);
          const inside = violations.filter(({ path }) => path[depth] === keys[index]);
          // A free key changes as it is typed, so its row goes by its position.
          const key = child.role === 'property' ? `.${keys[index]}` : index;
          return (
            <Row
              key={key}
              slot={child}
              isNew={index === added}
              violations={child.oddity === 'repeated' ? [] : inside}
            />
          );
        })}
      </div>
      <Warnings violations={elsewhere} depth={depth} />
      {offersAdd && (
        <div className="-ml-1.5 flex">
          <AddButton slot={slot} shape={shape} onClick={add} />
        </div>
      )}
    </>
  );
}
