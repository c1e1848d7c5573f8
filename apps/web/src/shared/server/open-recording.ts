import type { ServerView } from '@inspector/api/views';
import { HEADER_BYTES, readHeader } from '@inspector/events/header';
import { call, uploadRecording } from '../api/client.ts';
import { unfillMonitor } from '../navigation/dock.ts';
import { showWhenKnown } from './actions.ts';

function show({ id }: ServerView): Promise<void> {
  unfillMonitor();
  return showWhenKnown((server) => server.id === id, 'tools');
}

export async function openSaved(name: string): Promise<void> {
  await show(await call('recordings.open', { name }));
}

/** A file that is not a recording is refused before it is sent, however large it is. */
export async function openFile(file: File): Promise<void> {
  readHeader(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()), file.name);
  await show(await uploadRecording(file));
}
