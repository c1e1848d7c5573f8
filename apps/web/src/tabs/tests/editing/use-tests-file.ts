// A file on disk and the user's edits of it. The edits outlive a reload, and are merged with changes on disk.

import type { TestsFile, TestsOutline } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { isRecord } from '@inspector/json/text';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { call } from '../../../shared/api/client.ts';
import { queryClient, setLiveData, useLiveQuery } from '../../../shared/api/query.ts';
import {
  readStored,
  replaceStored,
  TESTS_EDITS,
  useStored,
  useUndo,
  writeStored,
} from '../../../shared/ui/stored.ts';
import { merge, type Merged } from './merge.ts';

const TYPING_PAUSE_MS = 200;

const CONFLICT = 'Nothing was saved: the file and your edits have changed the same lines.';

interface Edits {
  text: string;
  /** The text and the revision of the file that was edited. Version 0.1 kept only the revision. */
  base?: string;
  revision: string;
}

const isEdits = (value: unknown): value is Edits =>
  isRecord(value) &&
  typeof value.text === 'string' &&
  typeof value.revision === 'string' &&
  typeof (value.base ?? '') === 'string';

const editsOf = (text: string, { text: base = '', revision }: TestsFile): Edits => ({ text, base, revision });

function mergeWith({ text, base, revision }: Edits, file: TestsFile): Merged {
  if (file.text === undefined && revision !== file.revision) return { mine: text, theirs: '' };
  return merge(text, base ?? (revision === file.revision ? (file.text ?? '') : ''), file.text ?? '');
}

export interface TestsFileModel {
  file: TestsFile | undefined;
  error: Error | null;
  /** Where the edits are stored. */
  key: string;
  /** Absent where there is neither a file nor a beginning of one. */
  text: string | undefined;
  isEdited: boolean;
  /** Present while the file and the edits have changed the same lines. */
  conflict: Merged | undefined;
  /** Changes when the text is replaced, which ends the editor's history: it would undo the other side's lines. */
  replacements: number;
  edit: (text: string) => void;
  discard: () => void;
  resolve: (side: keyof Merged) => void;
  /** Takes back `discard` or `resolve`. */
  undo: (() => void) | undefined;
  /** Resolves with the text of the file. */
  save: () => Promise<string>;
}

/** A read in the middle of a save would take our own text for somebody else's change. */
let saving: Promise<unknown> = Promise.resolve();

export function useTestsFile({ id, revisions }: ServerView, path: string): TestsFileModel {
  const revision = revisions.tests ?? 0;
  const queryKey = ['tests-file', id, path];
  const read = (): Promise<TestsFile> => call('tests.read', { server: id, path });
  const { data: file, error } = useLiveQuery(queryKey, revision, () => saving.then(read));
  const show = (value: TestsFile): void => setLiveData(queryKey, revision, value);
  const key = `${TESTS_EDITS}${file?.path}`;
  const edits = useStored(key, isEdits);
  const merged = useMemo(() => edits && file && mergeWith(edits, file), [edits, file]);
  const conflict = merged?.mine === merged?.theirs ? undefined : merged;
  const text = conflict ? edits?.text : (merged?.mine ?? file?.text);
  const isEdited = conflict !== undefined || text !== file?.text;
  const undo = useUndo(key);
  const [replacements, setReplacements] = useState(0);
  useEffect(() => {
    if (edits && !isEdited) writeStored(key, undefined);
    else if (edits && edits.base === undefined && edits.revision === file?.revision)
      writeStored(key, editsOf(edits.text, file));
  }, [edits, file, isEdited, key]);

  const replace = (next: string | undefined): void => {
    replaceStored(
      key,
      file && next !== undefined && next !== (file.text ?? '') ? editsOf(next, file) : undefined,
    );
    setReplacements(replacements + 1);
  };

  async function write(): Promise<string> {
    await queryClient.cancelQueries({ queryKey });
    const current = await read();
    const before = readStored(key, isEdits);
    show(current);
    if (!before) return current.text ?? '';
    const { mine, theirs } = mergeWith(before, current);
    if (mine !== theirs) throw new Error(CONFLICT);
    const saved = await call('tests.write', { server: id, path, text: mine, revision: current.revision });
    show(saved);
    // Typing may have gone on meanwhile, with or without the file's latest changes in view.
    const after = readStored(key, isEdits);
    const typed = after && after !== before ? mergeWith(after, current).mine : undefined;
    writeStored(key, typed === undefined ? undefined : editsOf(typed, saved));
    return mine;
  }

  return {
    file,
    error,
    key,
    text,
    isEdited,
    conflict,
    replacements,
    edit: (next) => writeStored(key, conflict ? { ...edits, text: next } : file && editsOf(next, file)),
    discard: () => replace(undefined),
    resolve: (side) => replace(conflict?.[side]),
    undo:
      undo &&
      (() => {
        undo();
        setReplacements(replacements + 1);
      }),
    save() {
      const written = saving.then(write);
      saving = written.catch(() => {});
      return written;
    },
  };
}

/** Follows the text a moment behind the typing. */
export function useOutline(
  { id }: ServerView,
  text: string,
): { outline?: TestsOutline; refresh: () => void } {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data, refetch } = useQuery({
    queryKey: ['tests-outline', id, settled],
    queryFn: () => call('tests.outline', { server: id, text: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { outline: data, refresh: () => void refetch() };
}
