import * as z from 'zod';
import { workspaceOperation } from '../../operation.ts';
import { viewOf } from '../../view.ts';
import { recordingsOf } from './recordings.ts';

export const fileName = z.object({ name: z.string().min(1).max(1000) });

export const recordingOperations = {
  /** The newest first. The workspace's `recordings` revision says when to ask again. */
  'recordings.list': workspaceOperation({ run: (workspace) => recordingsOf(workspace).list() }),

  'recordings.open': workspaceOperation({
    input: fileName,
    run: async (workspace, { name }) => viewOf(await recordingsOf(workspace).openSaved(name)),
  }),

  'recordings.remove': workspaceOperation({
    input: fileName,
    run: (workspace, { name }) => recordingsOf(workspace).remove(name),
  }),
};
