import { Ellipsis } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ALT_KEY } from '../ui/keys.ts';
import { Menu } from '../ui/menu.tsx';
import { fieldActions, type Means } from './field-actions.ts';
import { FormButton } from './form-button.tsx';

interface Props extends Means {
  /** Puts the focus back in the field. */
  onDone: () => void;
}

export function openMenuIn(row: Element): void {
  row.querySelector<HTMLElement>('[aria-haspopup="menu"]')?.click();
}

/** Tab goes from field to field and skips this button; Alt+Enter opens it from the field. */
export function FieldMenu({ onDone, ...means }: Props): ReactNode {
  const chosen = useRef<() => void>(undefined);

  // A menu holds the focus until it has closed, and then gives it to its button. Only then can an action move it.
  function finish(button: Element): void {
    flushSync(chosen.current ?? (() => {}));
    chosen.current = undefined;
    if (document.activeElement === button) onDone();
  }

  return (
    <Menu
      items={fieldActions(means).map(([label, run]) => ({ label, onSelect: () => (chosen.current = run) }))}
      trigger={
        <FormButton
          icon={Ellipsis}
          name={`More for ${means.slot.name}`}
          title={`More (${ALT_KEY}+Enter)`}
          aria-keyshortcuts="Alt+Enter"
          tabIndex={-1}
          onFocus={({ currentTarget }) => queueMicrotask(() => finish(currentTarget))}
        />
      }
    />
  );
}
