// Recordings and taps that come to the page unasked.

import { link } from '../shared/api/session.ts';
import { workspaceStore } from '../shared/api/workspace.ts';
import { selectionStore } from '../shared/navigation/selection.ts';
import { openFile } from '../shared/server/actions.ts';
import { showError, showSuccess } from '../shared/ui/toast.tsx';
import { visibleLine } from '../shared/ui/visible.ts';

/** A control that takes files of its own has had its turn by now. */
function isOurs({ dataTransfer, defaultPrevented, target }: DragEvent): boolean {
  const isFileInput = target instanceof HTMLInputElement && target.type === 'file';
  return !defaultPrevented && !isFileInput && dataTransfer?.types.includes('Files') === true;
}

async function openAll(files: File[]): Promise<void> {
  for (const file of files) await openFile(file);
}

export function acceptDroppedRecordings(): void {
  addEventListener('dragover', (event) => isOurs(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    openAll([...(event.dataTransfer?.files ?? [])]).catch(showError);
  });
}

/** Says that a tap has appeared, to somebody who is looking at another server. */
export function announceTaps(): void {
  let known: Set<string> | undefined;
  workspaceStore.subscribe(() => {
    const servers = workspaceStore.get()?.servers ?? [];
    const tap = servers.find(
      ({ id, source, observed }) => source === 'tap' && !observed?.isOwnRun && known?.has(id) === false,
    );
    const isElsewhere = servers.some(({ id }) => id !== tap?.id && id === selectionStore.get().server);
    if (tap && isElsewhere && link.get().state === 'live')
      showSuccess(`A tap of ${visibleLine(tap.name)} was added to the server list.`);
    known = new Set(servers.map(({ id }) => id));
  });
}
