import { Check, type LucideIcon } from 'lucide-react';
import {
  cloneElement,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  /** Stands in place of the icon. */
  mark?: ReactNode;
  /** Quiet text at the right. */
  hint?: ReactNode;
  /** Makes it a checkbox item. */
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
}

interface MenuProps {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement<ComponentProps<'button'>>;
  items: readonly (MenuItem | 'separator')[];
  align?: 'start' | 'end';
}

const AREAS = { start: '[position-area:bottom_span-right]', end: '[position-area:bottom_span-left]' };

function Item({ label, onSelect, icon: Icon, mark, hint, checked, disabled, danger }: MenuItem): ReactNode {
  return (
    <button
      type="button"
      role={checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={checked}
      disabled={disabled}
      onClick={onSelect}
      onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      className={`flex h-7 w-full cursor-pointer items-center gap-2 rounded px-2 text-left outline-none focus:bg-hover disabled:cursor-default disabled:opacity-50 ${danger ? 'text-bad' : ''}`}
    >
      {mark ?? (Icon && <Icon aria-hidden size={14} className={`shrink-0 ${danger ? '' : 'text-muted'}`} />)}
      <span className="mr-auto truncate">{label}</span>{' '}
      {hint && <span className="shrink-0 pl-4 text-sm text-muted">{hint}</span>}
      {checked !== undefined && (
        <Check aria-hidden size={14} className={`shrink-0 text-accent ${checked ? '' : 'invisible'}`} />
      )}
    </button>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const choices = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const at = choices.findIndex((choice) => choice === event.target);
  const targets: Record<string, number> = {
    ArrowDown: (at + 1) % choices.length,
    ArrowUp: at - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (event.key === 'Tab') event.currentTarget.hidePopover();
  if (target === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  choices.at(target)?.focus();
}

/** The browser's popover places it, closes it, and gives the focus back. */
export function Menu({ trigger, items, align = 'end' }: MenuProps): ReactNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isOpen) menu.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [isOpen]);
  const choose = (item: MenuItem): void => {
    menu.current?.hidePopover();
    item.onSelect();
    document.getElementById(`${id}-trigger`)?.focus();
  };
  const openByArrow = (event: KeyboardEvent<HTMLButtonElement>): void => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    event.currentTarget.click();
  };
  return (
    <>
      {cloneElement(trigger, {
        id: `${id}-trigger`,
        popoverTarget: id,
        onKeyDown: openByArrow,
        'aria-haspopup': 'menu',
        'aria-expanded': isOpen,
      })}
      <div
        ref={menu}
        id={id}
        role="menu"
        aria-labelledby={isOpen ? `${id}-trigger` : undefined}
        popover="auto"
        tabIndex={-1}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        onKeyDown={moveFocus}
        className={`visible my-1 max-h-[min(24rem,45vh)] max-w-120 min-w-44 overflow-y-auto rounded-lg border border-edge bg-canvas p-1 font-sans text-base font-normal text-ink shadow-lg outline-none [position-try-fallbacks:flip-block,flip-inline,flip-block_flip-inline] empty:invisible ${AREAS[align]}`}
      >
        {isOpen &&
          items.map((item, index) =>
            item === 'separator' ? (
              <hr key={index} className="-mx-1 my-1" />
            ) : (
              <Item key={index} {...item} onSelect={() => choose(item)} />
            ),
          )}
      </div>
    </>
  );
}
