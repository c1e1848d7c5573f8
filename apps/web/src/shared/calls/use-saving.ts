import type { SavedCall, SaveInput } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import type { InputOf } from '@inspector/workspace/operations';
import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { showSuccess } from '../ui/toast.tsx';
import { visible } from '../ui/visible.ts';
import { useTestsPath } from './memory.ts';

type Choices = Pick<SaveInput, 'path' | 'harmless' | 'literal' | 'isNew'>;

export interface Saving {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  /** What saving would write. */
  shown: SavedCall | undefined;
  error: Error | null;
  /** Absent while it cannot be done. */
  save: (() => void) | undefined;
}

/** `calls` is absent while there is nothing valid to save. The preview is fetched again when `revision` changes. */
export function useSaving(
  server: ServerView,
  calls: Omit<SaveInput, keyof Choices> | undefined,
  { onClose, revision }: { onClose: () => void; revision?: string },
): Saving {
  const [usualPath, choosePath] = useTestsPath(server);
  const [choices, setChoices] = useState<Choices>({
    path: usualPath,
    harmless: [],
    literal: [],
  });
  const input = calls && { ...calls, ...choices, server: server.id };
  const preview = useQuery({
    queryKey: ['test-preview', input, revision],
    queryFn: input ? () => call('tests.preview', input) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const saving = useMutation({
    mutationFn: (test: InputOf<'tests.save'>) => call('tests.save', test),
    onSuccess: (written, { path, rows }) => {
      choosePath(path);
      showSuccess(
        `Saved ${rows.length > 1 ? plural(rows.length, 'call') : `“${visible(written.name)}”`} in ${written.path}`,
      );
      onClose();
    },
  });
  // Nothing is removed from the file that the preview has not shown.
  const replaces = preview.data?.outdated;
  return {
    choices,
    choose: (change) => setChoices((old) => ({ ...old, ...change })),
    shown: input && preview.data,
    error: preview.error ?? saving.error,
    save: input && !saving.isPending ? () => saving.mutate({ ...input, replaces }) : undefined,
  };
}
