import type { ServerView } from '@inspector/api/views';
import { formatTime } from '@inspector/display/format';
import { entriesOf, isRecord, objectText, parseJson } from '@inspector/json/text';
import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Run, useBody } from '../api/rows.ts';
import { outgoingFrom } from '../calls/outgoing.ts';
import { IconButton } from '../ui/button.tsx';
import { Loading } from '../ui/empty-state.tsx';
import { ErrorNotice } from '../ui/finding-list.tsx';
import { Segmented } from '../ui/inputs.tsx';
import { DiffView } from '../viewers/diff-view.tsx';

type Side = 'results' | 'arguments';

/** The id differs between any two responses, so the envelope is left out. */
function substanceOf(response: string): string {
  if (!isRecord(parseJson(response))) return response;
  const members = entriesOf(response).filter(([key]) => key !== 'id' && key !== 'jsonrpc');
  const [only] = members;
  return members.length === 1 && only?.[0] === 'result' ? only[1] : objectText(members);
}

function useSide(server: ServerView, run: Run, side: Side): { text?: string; error: Error | null } {
  const seq = side === 'results' ? run.response : run.seq;
  const { data, error } = useBody(server, seq);
  const text = useMemo(() => {
    if (data === undefined) return undefined;
    return side === 'results' ? substanceOf(data) : outgoingFrom(data).params;
  }, [data, side]);
  return { text: seq === undefined ? `No response. ${run.reason ?? ''}` : text, error };
}

interface ComparisonProps {
  server: ServerView;
  before: Run;
  after: Run;
  onClose: () => void;
  /** The result itself, for where the two are the same. */
  children: ReactNode;
}

export default function Comparison({ server, before, after, onClose, children }: ComparisonProps): ReactNode {
  const [side, setSide] = useState<Side>('results');
  const old = useSide(server, before, side);
  const current = useSide(server, after, side);
  const error = old.error ?? current.error;
  const isSame = old.text !== undefined && old.text === current.text;
  const labelOf = (run: Run): string => `#${run.number} at ${formatTime(run.time)}`;

  let body: ReactNode = <Loading />;
  if (error) body = <ErrorNotice error={error} />;
  else if (isSame && side === 'results') body = children;
  else if (old.text !== undefined && current.text !== undefined) {
    body = (
      <DiffView
        before={old.text}
        after={current.text}
        beforeLabel={labelOf(before)}
        afterLabel={labelOf(after)}
      />
    );
  }
  return (
    <>
      <div className="flex h-8 shrink-0 items-center gap-2 border-b bg-panel pr-1.5 pl-3 text-sm">
        <span className="mr-auto truncate">
          {isSame ? 'The same as' : 'Compared with'} #{before.number}
        </span>
        <Segmented
          label="What to compare"
          value={side}
          onChange={setSide}
          options={[
            { value: 'results', label: 'Results' },
            { value: 'arguments', label: 'Arguments' },
          ]}
        />
        <IconButton label="Stop comparing" icon={X} onClick={onClose} />
      </div>
      <div className="flex min-h-0 flex-1 flex-col">{body}</div>
    </>
  );
}
