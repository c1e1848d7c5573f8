// The user's edits of tools' descriptions. Only a model sees them, and they outlive a reload.

import type { EditedDescription as Edit } from '@inspector/api/evals';
import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { memoryKey } from '../../../shared/calls/memory.ts';
import { isText, replaceStored, useStored, useUndo, writeStored } from '../../../shared/ui/stored.ts';

export interface Descriptions {
  /** Those that differ from what the server lists now. */
  edits: Edit[];
  edit: (tool: string, text: string) => void;
  revert: (tool: string) => void;
  undo: (() => void) | undefined;
}

const isEdits = (value: unknown): value is Edit[] =>
  Array.isArray(value) && value.every((each) => Array.isArray(each) && isText(each[0]) && isText(each[1]));

export function useDescriptions(server: ServerView, tools: Item[]): Descriptions {
  const key = memoryKey('eval-descriptions', server);
  const stored = useStored(key, isEdits) ?? [];
  const without = (tool: string): Edit[] => stored.filter(([name]) => name !== tool);
  return {
    edits: stored.filter(([name, text]) =>
      tools.some(({ key: listed, description = '' }) => listed === name && description !== text),
    ),
    edit: (tool, text) => writeStored(key, [...without(tool), [tool, text]]),
    revert: (tool) => replaceStored(key, without(tool)),
    undo: useUndo(key),
  };
}
