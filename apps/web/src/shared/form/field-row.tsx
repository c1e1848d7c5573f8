import { controlOf } from '@inspector/schema/control';
import { addChild, setValue, unset } from '@inspector/schema/edit';
import { childSlots, type Slot } from '@inspector/schema/slot';
import { ChevronDown, ChevronRight, X } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, use, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isEnter } from '../ui/keys.ts';
import { changeAndFocus, EditContext, focusIn } from './editing.ts';
import { FieldControl } from './field-control.tsx';
import { FieldName, FieldNotes } from './field-labels.tsx';
import { FieldList, type ListHandle, PAGE_SIZE, type RowProps } from './field-list.tsx';
import { FieldMenu, openMenuIn, removalWord } from './field-menu.tsx';
import { FormButton } from './form-parts.tsx';

/** A value may fill a few times the room that an unset field is given, before it starts out collapsed. */
const CROWDING = 3;

const startsOpen = ({ room }: Slot, rows: number): boolean => rows <= room * CROWDING;

function Row({ slot, violations, isNew }: RowProps): ReactNode {
  const edit = use(EditContext);
  const notesId = useId();
  const element = useRef<HTMLDivElement>(null);
  const list = useRef<ListHandle>(null);
  const [toggled, setToggled] = useState<boolean | undefined>(isNew || undefined);

  const control = controlOf(slot);
  const { shape } = control;
  const rows =
    control.kind === 'fields' ? Math.min(childSlots(slot, control.shape).keys.length, PAGE_SIZE) : 0;
  const hasRows = rows > 0;
  const isOpen = control.kind === 'fields' && (!hasRows || (toggled ?? startsOpen(slot, rows)));
  // What has been shown stays shown, however much it or its neighbours grow.
  if (isOpen && hasRows && toggled === undefined) setToggled(true);
  const depth = slot.path.length;
  const own = isOpen ? violations.filter(({ path }) => path.length === depth) : violations;

  /** The control of this row, or else its first field. */
  const inside = (): Element | null | undefined =>
    element.current?.querySelector('.form-value:has(textarea, select, input, .form-code)') ?? element.current;

  function fill(text: string): void {
    changeAndFocus(() => {
      edit((draft) => setValue(draft, slot, text), { discards: slot.text !== undefined });
      setToggled(true);
    }, inside);
  }

  function add(): void {
    if (!shape) return;
    if (control.kind === 'fields') {
      flushSync(() => setToggled(true));
      return list.current?.add();
    }
    changeAndFocus(
      () => {
        edit((draft) => addChild(draft, slot, shape));
        setToggled(true);
      },
      () => element.current?.querySelector('fieldset > div > :last-child'),
    );
  }

  function remove(): void {
    const row = element.current;
    const neighbours = [row, row?.previousElementSibling, row?.parentElement?.closest('.form-field')];
    changeAndFocus(
      () => edit((draft) => unset(draft, slot), { discards: true }),
      () => neighbours.find((candidate) => candidate?.isConnected),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isEnter(event) || !event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    openMenuIn(event.currentTarget);
  }

  return (
    <div ref={element} className="form-field" style={{ '--depth': depth - 1 }}>
      <div className="form-row" data-role={slot.role} onKeyDownCapture={onKeyDown}>
        <div className="form-name">
          {hasRows && (
            <FormButton
              icon={isOpen ? ChevronDown : ChevronRight}
              name={`${isOpen ? 'Collapse' : 'Expand'} ${slot.name}`}
              className="form-twisty"

              aria-expanded={isOpen}
              onClick={() => setToggled(!isOpen)}
            />
          )}
          <FieldName slot={slot} onClick={() => focusIn(inside())} />
        </div>
        <div className="form-value" onChange={() => setToggled(true)}>
          <FieldControl
            slot={slot}
            control={control}
            isOpen={isOpen}
            describedBy={notesId}
            violations={own}
            onAdd={add}
            onFill={fill}
            onOpen={() => setToggled(true)}
          />
        </div>
        <div className="form-actions">
          {slot.text !== undefined && (
            <FormButton icon={X} name={`${removalWord(slot)} ${slot.name}`} tabIndex={-1} onClick={remove} />
          )}
          <FieldMenu
            slot={slot}
            control={control}
            edit={edit}
            fill={fill}
            add={add}
            remove={remove}
            onDone={() => focusIn(inside())}
          />
        </div>
        <FieldNotes id={notesId} slot={slot} shape={shape} violations={own} />
      </div>
      {isOpen && (
        <fieldset className="form-children" style={{ '--depth': depth }}>
          <legend className="sr-only">{slot.name}</legend>
          <FieldList
            key={slot.field.variants.indexOf(control.shape)}
            ref={list}
            slot={slot}
            shape={control.shape}
            violations={violations}
            Row={FieldRow}
          />
        </fieldset>
      )}
    </div>
  );
}

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const drawnFrom = ({ slot, violations }: RowProps): unknown[] => [
  slot.id,
  slot.field,
  slot.text,
  slot.role,
  slot.required,
  slot.oddity,
  slot.parent?.shape,
  ...slot.notes,
  ...violations,
];

/** A keystroke draws only the rows above it again. */
export const FieldRow = memo(Row, (before, after) => sameItems(drawnFrom(before), drawnFrom(after)));
