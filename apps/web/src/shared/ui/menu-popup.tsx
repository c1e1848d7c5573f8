import { Check, type LucideIcon } from 'lucide-react';
import { Menu as Radix } from 'radix-ui/internal';
import type { FocusEvent, ReactNode } from 'react';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  /** Shown in place of the icon. */
  mark?: ReactNode;
  /** A second line. */
  detail?: string;
  /** Quiet text at the right. */
  hint?: ReactNode;
  /** Makes it a checkbox item. */
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
}

function Item({
  label,
  onSelect,
  icon: Icon,
  mark,
  detail,
  hint,
  checked,
  disabled,
  danger,
}: MenuItem): ReactNode {
  const Choice = checked === undefined ? Radix.Item : Radix.CheckboxItem;
  return (
    <Choice
      checked={checked}
      disabled={disabled}
      onSelect={onSelect}
      className={`flex min-h-7 cursor-pointer items-center gap-2 rounded px-2 outline-none select-none focus:bg-hover data-disabled:cursor-default data-disabled:opacity-50 ${danger ? 'text-bad' : ''}`}
    >
      {mark ?? (Icon && <Icon aria-hidden size={14} className={`shrink-0 ${danger ? '' : 'text-muted'}`} />)}
      <span className="mr-auto truncate">
        {label}
        {detail !== undefined && <span className="block h-5 truncate text-sm text-muted"> {detail}</span>}
      </span>{' '}
      {hint && <span className="shrink-0 pl-4 text-sm text-muted">{hint}</span>}
      {checked !== undefined && (
        <Check aria-hidden size={14} className={`shrink-0 text-accent ${checked ? '' : 'invisible'}`} />
      )}
    </Choice>
  );
}

/** Radix does this only if it has seen the key that opened the menu. */
function startOnFirstItem({ target, currentTarget: menu, relatedTarget }: FocusEvent<HTMLElement>): void {
  if (target === menu && !menu.contains(relatedTarget))
    menu.querySelector<HTMLElement>('[role^=menuitem]:not([data-disabled])')?.focus();
}

interface MenuPopupProps {
  button: HTMLElement;
  items: readonly (MenuItem | 'separator')[];
  align: 'start' | 'end';
  onClose: () => void;
}

/** Radix's DropdownMenu without its trigger, so that the button can be on screen before this has loaded. */
export function MenuPopup({ button, items, align, onClose }: MenuPopupProps): ReactNode {
  const choose = ({ onSelect }: MenuItem): void => {
    onSelect();
    button.focus();
  };
  return (
    <Radix.Root open modal={false} onOpenChange={onClose}>
      <Radix.Anchor virtualRef={{ current: button }} />
      {/* The page outside an open dialog is inert. */}
      <Radix.Portal container={button.closest('dialog') ?? document.querySelector('main')}>
        <Radix.Content
          loop
          align={align}
          sideOffset={4}
          collisionPadding={8}
          aria-labelledby={button.id}
          onInteractOutside={(event) =>
            event.target instanceof Node && button.contains(event.target) && event.preventDefault()
          }
          onFocus={startOnFirstItem}
          onEscapeKeyDown={() => button.focus()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          className="z-40 max-h-[min(24rem,var(--radix-popper-available-height))] max-w-120 min-w-44 overflow-y-auto rounded-lg border border-edge bg-canvas p-1 shadow-lg outline-none"
        >
          {items.map((item, index) =>
            item === 'separator' ? (
              <Radix.Separator key={index} className="-mx-1 my-1 border-t" />
            ) : (
              <Item key={index} {...item} onSelect={() => choose(item)} />
            ),
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
