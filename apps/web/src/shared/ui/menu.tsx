import { cloneElement, type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import type { MenuItem } from './menu-popup.tsx';
import { onDemand } from './on-demand.tsx';

// Radix's menu is 50 kB, which the first screen does not have to spare.
const MenuPopup = onDemand(async () => (await import('./menu-popup.tsx')).MenuPopup);

interface MenuProps {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement<ComponentProps<'button'>>;
  items: readonly (MenuItem | 'separator')[];
  align?: 'start' | 'end';
  /** For items that are costly to make. */
  onOpenChange?: (isOpen: boolean) => void;
}

export function Menu({ trigger, items, align = 'end', onOpenChange }: MenuProps): ReactNode {
  const id = useId();
  const [button, setAnchor] = useState<HTMLElement>();
  const setButton = (next: HTMLElement | undefined): void => {
    setAnchor(next);
    onOpenChange?.(next !== undefined);
  };
  return (
    <>
      {cloneElement(trigger, {
        id,
        'aria-haspopup': 'menu',
        'aria-expanded': button !== undefined,
        onPointerEnter: MenuPopup.preload,
        onClick: ({ currentTarget }) => setButton(button ? undefined : currentTarget),
        onKeyDown(event) {
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          setButton(event.currentTarget);
        },
      })}
      {button && (
        <MenuPopup button={button} items={items} align={align} onClose={() => setButton(undefined)} />
      )}
    </>
  );
}
