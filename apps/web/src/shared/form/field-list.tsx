import { addChild } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import { childSlots, type Slot } from '@inspector/schema/slot';
import { invitesMore } from '@inspector/schema/structure';
import { Plus } from 'lucide-react';
import {
  use,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type ReactNode,
  type Ref,
} from 'react';
import { EditContext } from './edit-context.ts';
import { changeAndFocus } from './focus.ts';
import { FormButton } from './form-button.tsx';
import { Warnings } from './messages.tsx';
import { PAGE_SIZE, Pager } from './pager.tsx';
import type { Violations } from './use-validation.ts';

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
