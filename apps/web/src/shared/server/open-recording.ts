import type { ServerView } from '@inspector/api/views';
import { HEADER_BYTES, readHeader } from '@inspector/events/header';
import { api } from '../api/client.ts';
import { unfillMonitor } from '../navigation/dock.ts';
import { showWhenKnown } from './actions.ts';

export const savedPath = (name: string): string => `/api/recordings/${encodeURIComponent(name)}`;

function show({ id }: ServerView): Promise<void> {
  unfillMonitor();
  return showWhenKnown((server) => server.id === id, 'tools');
}

export async function openSaved(name: string): Promise<void> {
  await show(await api<ServerView>('POST', `${savedPath(name)}/open`));
}

/** A file that is no recording is refused before it is sent, however large it is. */
export async function openFile(file: File): Promise<void> {
  readHeader(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()), file.name);
  const body = file.slice(0, file.size, 'application/jsonl');
  await show(
    await api<ServerView>('POST', `/api/recordings?${new URLSearchParams({ name: file.name })}`, body),
  );
}
