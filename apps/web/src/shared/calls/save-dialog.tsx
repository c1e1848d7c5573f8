import type { ServerView } from '@inspector/api/views';
import { type Row, wholeCall } from '@inspector/events/row';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { useBody, useRowDetail } from '../api/rows.ts';
import { EmptyState, Loading, NotLoaded } from '../ui/empty-state.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';
import { type Picked, PickingContext } from '../viewers/picking.tsx';
import { ResultView } from '../viewers/result-view.tsx';
import { draftOf, expectationOf, ExpectationRows } from './expectation-rows.tsx';
import { FileField, SaveFrame } from './save-frame.tsx';
import { useSaving } from './use-saving.ts';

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

export default function SaveDialog({ server, seq, first, onClose }: SaveDialogProps): ReactNode {
  const given = useRowDetail(server, seq).data?.row;
  // A later round is saved as the call that it belongs to.
  const start = given && (given.round === undefined ? given.seq : given.parent);
  const detail = useRowDetail(server, start);
  const row = detail.data && wholeCall(detail.data.row);

  const [name, setName] = useState('');
  const [drafts, setDrafts] = useState(() => (first ? [draftOf(first)] : []));
  const [limit, setLimit] = useState('');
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
  const saving = useSaving(
    server,
    start !== undefined && !invalid ? { rows: [start], name, expect, maxMs } : undefined,
    { onClose, revision: row?.outcome },
  );
  const { shown } = saving;
  const isReplacing = shown !== undefined && shown.outdated.length > 0;

  return (
    <SaveFrame
      title="Save as a test"
      description="Click a value in the result to expect it."
      action={isReplacing ? 'Replace in the saved call' : shown?.isKnown ? 'Add to the saved call' : 'Save'}
      saving={saving}
      problem={invalid ?? (detail.error ? errorText(detail.error) : undefined)}
      onClose={onClose}
      source={
        <div role="group" aria-label="Values to expect" className="flex min-h-0 min-w-0 flex-col border-r">
          <PickingContext value={picking}>
            <Response server={server} row={row} />
          </PickingContext>
        </div>
      }
    >
      <div className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-2">
        <label htmlFor="test-name">Name</label>
        <TextInput
          id="test-name"
          data-autofocus
          placeholder={shown?.name}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <FileField saving={saving} />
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
    </SaveFrame>
  );
}
