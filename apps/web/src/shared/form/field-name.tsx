import { typeName } from '@inspector/schema/describe';
import { renameKey } from '@inspector/schema/edit';
import type { Slot } from '@inspector/schema/slot';
import { use, type ReactNode } from 'react';
import { visibleLine } from '../ui/visible.ts';
import { EditContext } from './edit-context.ts';

/** Not a `label`: each control is named by the bare parameter, without the marks that stand here. */
export function FieldName({ slot, onClick }: { slot: Slot; onClick: () => void }): ReactNode {
  const edit = use(EditContext);
  const key = slot.path.at(-1);
  if (slot.role === 'entry') {
    return (
      <input
        type="text"
        aria-label="Key"
        placeholder="key"
        className="form-input"
        spellCheck={false}
        autoComplete="off"
        value={key}
        onChange={({ target }) => edit((draft) => renameKey(draft, slot, target.value))}
      />
    );
  }
  return (
    <div
      role="presentation"
      className="flex min-w-0 flex-wrap items-baseline gap-x-1.5 py-[3px]"
      onClick={onClick}
    >
      <span className="min-w-0 font-mono text-sm wrap-anywhere">
        {typeof key === 'number' ? `[${key}]` : visibleLine(slot.name)}
        {slot.required && (
          <span title="Required" className="text-accent">
            *
          </span>
        )}
      </span>
      {slot.role !== 'item' && <span className="text-xs text-muted">{typeName(slot.field)}</span>}
    </div>
  );
}
