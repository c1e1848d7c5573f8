import type { SavedCall } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { type Row, wholeCall } from '@inspector/events/row';
import type { InputOf } from '@inspector/workspace/operations';
import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { call } from '../api/client.ts';
import { useBody, useRowDetail } from '../api/rows.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { EmptyState, Loading, NotLoaded } from '../ui/empty-state.tsx';
import { isEnter, isModEnter } from '../ui/keys.ts';
import { TextInput } from '../ui/inputs.tsx';
import { errorText, showSuccess } from '../ui/toast.tsx';
import { visible } from '../ui/visible.ts';
import { type Picked, PickingContext } from '../viewers/picking.tsx';
import { ResultView } from '../viewers/result-view.tsx';
import { draftOf, expectationOf, ExpectationRows } from './expectation-rows.tsx';
import { outgoingFrom } from './outgoing.ts';
import { useTestsPath } from './memory.ts';

const MAX_PREVIEW_LENGTH = 20_000;
const HEADING = 'text-sm font-medium text-muted';

interface SaveDialogProps {
  server: ServerView;
  seq: number;
  /** The value that opened it. */
  first?: Picked;
  onClose: () => void;
}

const Result = memo(ResultView);

function Response({ server, row }: { server: ServerView; row: Row | undefined }): ReactNode {
  const { data: text, error } = useBody(server, row?.response);
  if (error) return <NotLoaded error={error} />;
  if (row && row.response === undefined) {
    return (
      <EmptyState title="There is no response to pick values from">
        The test will only check that the call succeeds.
      </EmptyState>
    );
  }
  return text === undefined ? <Loading /> : <Result method={row?.method ?? ''} text={text} />;
}

interface SecretsProps {
  preview: SavedCall;
  harmless: string[];
  onChange: (harmless: string[]) => void;
}

function Secrets({ preview: { secrets, suspects }, harmless, onChange }: SecretsProps): ReactNode {
  const reference = (variable: string): ReactNode => <code className="text-sm">{`\${env:${variable}}`}</code>;
  if (secrets.length + suspects.length === 0) return null;
  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <h3 className={HEADING}>Kept out of the file</h3>
      {secrets.map((variable) => (
        <p key={variable}>A secret from the server's settings, as {reference(variable)}</p>
      ))}
      {suspects.map(({ key, variable }) => (
        <label key={variable} className="flex items-center gap-2">
          <input
            type="checkbox"
            checked={!harmless.includes(variable)}
            onChange={({ target }) =>
              onChange(
                target.checked ? harmless.filter((each) => each !== variable) : [...harmless, variable],
              )
            }
          />
          <span>
            <code className="text-sm">{visible(key)}</code>, as {reference(variable)}
          </span>
        </label>
      ))}
    </div>
  );
}

export default function SaveDialog({ server, seq, first, onClose }: SaveDialogProps): ReactNode {
  const given = useRowDetail(server, seq).data?.row;
  // A later round is saved as the call that it belongs to.
  const start = given && (given.round === undefined ? given.seq : given.parent);
  const detail = useRowDetail(server, start);
  const row = detail.data && wholeCall(detail.data.row);
  const request = useBody(server, start);
  const outgoing = useMemo(() => (request.data ? outgoingFrom(request.data) : undefined), [request.data]);

  const [usualPath, choosePath] = useTestsPath(server);
  const [path, setPath] = useState(usualPath);
  const [name, setName] = useState('');
  const [drafts, setDrafts] = useState(() => (first ? [draftOf(first)] : []));
  const [limit, setLimit] = useState('');
  const [harmless, setHarmless] = useState<string[]>([]);
  const picking = useMemo(() => {
    const onPick = (picked: Picked): void => {
      const draft = draftOf(picked);
      setDrafts((old) => (old.some(({ label }) => label === draft.label) ? old : [...old, draft]));
    };
    return { onPick, byClick: true };
  }, []);

  const expect = drafts.flatMap((draft) => expectationOf(draft) ?? []);
  const maxMs = limit.trim() === '' ? undefined : Number(limit.normalize('NFKC'));
  const isBadLimit = maxMs !== undefined && !(maxMs > 0 && Number.isFinite(maxMs));
  let invalid = isBadLimit ? 'The time limit must be a number of milliseconds.' : undefined;
  if (expect.length < drafts.length) invalid = 'An expected value is not JSON.';
  const saved = outgoing && { method: outgoing.method, params: outgoing.params || undefined };
  const input =
    saved && start !== undefined && !invalid
      ? { ...saved, server: server.id, row: start, path, name, expect, maxMs, harmless }
      : undefined;

  const preview = useQuery({
    queryKey: ['test-preview', server.id, input, row?.outcome],
    queryFn: input ? () => call('tests.preview', input) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const saving = useMutation({
    mutationFn: (test: InputOf<'tests.save'>) => call('tests.save', test),
    onSuccess: (written) => {
      choosePath(path);
      showSuccess(`Saved “${visible(written.name)}” in ${written.path}`);
      onClose();
    },
  });
  const canSave = input !== undefined && !saving.isPending;
  const save = (): void => input && saving.mutate(input);
  const error = detail.error ?? request.error ?? preview.error ?? saving.error;
  const problem = invalid ?? (error && errorText(error));
  const shown = preview.data;

  return (
    <Dialog
      title="Save as a test"
      description="Click a value in the result to expect it."
      size="lg"
      flush
      onClose={onClose}
      footer={
        <>
          <p role="alert" className="mr-auto line-clamp-3 min-w-0 text-sm wrap-anywhere text-bad">
            {problem && visible(problem)}
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={!canSave} onClick={save}>
            {shown?.isKnown ? 'Add to the saved call' : 'Save'}
          </Button>
        </>
      }
    >
      <div
        role="presentation"
        className="grid h-130 min-h-0 grid-cols-2 grid-rows-1"
        onKeyDown={(event) => {
          const isInLine =
            event.target instanceof HTMLInputElement && event.target.closest('[data-settings]');
          if (canSave && (isInLine ? isEnter(event) : isModEnter(event))) save();
        }}
      >
        <div role="group" aria-label="Values to expect" className="flex min-h-0 min-w-0 flex-col border-r">
          <PickingContext value={picking}>
            <Response server={server} row={row} />
          </PickingContext>
        </div>
        <div data-settings className="flex min-w-0 flex-col gap-3 overflow-y-auto p-4">
          <div className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-2">
            <label htmlFor="test-name">Name</label>
            <TextInput
              id="test-name"
              data-autofocus
              placeholder={shown?.name}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <label htmlFor="test-file">File</label>
            <TextInput id="test-file" mono value={path} onChange={({ target }) => setPath(target.value)} />
            <label htmlFor="test-limit">Time limit</label>
            <span className="flex items-center gap-2 text-muted">
              <TextInput
                id="test-limit"
                inputMode="numeric"
                placeholder="none"
                className="w-20"
                aria-invalid={isBadLimit}
                value={limit}
                onChange={({ target }) => setLimit(target.value)}
              />
              ms
            </span>
          </div>
          <ExpectationRows drafts={drafts} onChange={setDrafts} />
          {shown && <Secrets preview={shown} harmless={harmless} onChange={setHarmless} />}
          {shown && (
            <div className={problem ? 'hidden' : undefined}>
              <h3 className={`${HEADING} wrap-anywhere`}>Adds to {shown.path}</h3>
              <pre className="mt-1 rounded-md bg-panel px-2.5 py-2 font-mono text-sm wrap-anywhere whitespace-pre-wrap">
                {visible(shown.yaml.slice(0, MAX_PREVIEW_LENGTH)) ||
                  'Nothing. The file already has all of this.'}
                {shown.yaml.length > MAX_PREVIEW_LENGTH && '…'}
              </pre>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
