import type { ReactNode } from 'react';
import { Dialog } from '../shared/ui/dialog.tsx';
import { Kbd } from '../shared/ui/kbd.tsx';
import { ALT_KEY } from '../shared/ui/keys.ts';
import { SHORTCUTS } from '../shared/ui/shortcuts.ts';

const LOCAL_KEYS = [
  { does: 'Move in a list, or move a divider', keys: ['↑', '↓'] },
  { does: 'Open a field’s menu', keys: [ALT_KEY, 'Enter'] },
  { does: 'Close a dialog, or clear the filter', keys: ['Esc'] },
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" size="sm" onClose={onClose}>
      <dl>
        {[...Object.values(SHORTCUTS), ...LOCAL_KEYS].map(({ does, keys }) => (
          <div key={does} className="flex h-8 items-center justify-between gap-4 border-t">
            <dt>{does}</dt>
            <dd>
              <Kbd keys={keys} />
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
