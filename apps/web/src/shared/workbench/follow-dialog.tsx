import type { Source } from '@inspector/api/results';
import type { ServerView } from '@inspector/api/views';
import { pathText, textOf } from '@inspector/json/text';
import type { Slot } from '@inspector/schema/slot';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { useCall } from '../api/query.ts';
import type { Follow } from '../calls/follows.ts';
import { Dialog } from '../ui/dialog.tsx';
import { EmptyState, NotLoaded } from '../ui/empty-state.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { isEnter } from '../ui/keys.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';

const MAX_SHOWN = 100;

interface FollowDialogProps {
  server: ServerView;
  /** The tool whose form it is. */
  own: string | undefined;
  slot: Slot;
  onPick: (follow: Follow, value: string) => void;
  onClose: () => void;
}

const plain = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

function typeOf({ field }: Slot): Source['type'] {
  const kinds = new Set(field.variants.map(({ kind }) => (kind === 'integer' ? 'number' : kind)));
  return kinds.size === 1 ? (['string', 'number'] as const).find((type) => kinds.has(type)) : undefined;
}

export default function FollowDialog({ server, own, slot, onPick, onClose }: FollowDialogProps): ReactNode {
  const { data, error } = useCall('calls.earlierResults', { server: server.id }, server.trace.revision);
  const [filter, setFilter] = useState('');
  const choices = (data ?? [])
    .flatMap(({ method, name, values }) =>
      values.map(({ place, key, value }) => {
        const where =
          place.after === undefined
            ? pathText(place.inner ?? place.path)
            : `the word after ${JSON.stringify(place.after)}`;
        const label = place.after === '' ? 'the first word' : where.replace(/^structuredContent\./, '');
        // Most likely is what the field has now, and then what is named like it.
        const isNamed = plain(key) !== '' && plain(slot.name).endsWith(plain(key));
        const rank =
          (name === own ? -4 : 0) +
          (slot.text && textOf(slot.text) === textOf(value) ? 2 : 0) +
          Number(isNamed);
        return {
          follow: { field: slot.path, label, source: { method, name, place, type: typeOf(slot) } },
          value,
          rank,
        };
      }),
    )
    .filter(({ follow, value }) =>
      `${follow.source.name} ${follow.label} ${value}`.toLowerCase().includes(filter.trim().toLowerCase()),
    )
    .toSorted((a, b) => b.rank - a.rank);

  const pick = (follow: Follow): void =>
    void call('calls.followed', { server: server.id, sources: [follow.source] }).then(([followed]) => {
      if (followed && 'value' in followed) onPick(follow, followed.value);
      else showError(followed?.error);
    }, showError);

  return (
    <Dialog
      title={`Follow a result with ${visibleLine(slot.name)}`}
      description="The field takes this value from the latest successful result, each time it is sent."
      size="lg"
      flush
      onClose={onClose}
    >
      <div className="shrink-0 border-b p-2">
        <TextInput
          aria-label="Filter the values"
          placeholder="Filter"
          className="w-full"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          onKeyDown={(event) => isEnter(event) && choices[0] && pick(choices[0].follow)}
        />
      </div>
      {!data && <NotLoaded error={error} />}
      {data && choices.length === 0 && (
        <EmptyState title={filter ? 'Nothing matches' : 'No earlier result has a value'}>
          {filter ? undefined : 'First run the call that gives the value.'}
        </EmptyState>
      )}
      <ul aria-label="Values" className="min-h-0 overflow-y-auto">
        {choices.slice(0, MAX_SHOWN).map(({ follow, value }, index) => (
          <li key={index}>
            <button
              type="button"
              className="grid h-8 w-full cursor-pointer grid-cols-[1fr_1.6fr_1.6fr] items-center gap-3 px-4 text-left font-mono text-sm hover:bg-hover"
              onClick={() => pick(follow)}
            >
              <span className="truncate">{visibleLine(follow.source.name)}</span>{' '}
              <span className="truncate text-muted">{visibleLine(follow.label)}</span>{' '}
              <span className="truncate">{visibleLine(value)}</span>
            </button>
          </li>
        ))}
      </ul>
      {choices.length > MAX_SHOWN && (
        <p className="shrink-0 border-t px-4 py-1.5 text-sm text-muted">
          Filter to see the other {choices.length - MAX_SHOWN}.
        </p>
      )}
    </Dialog>
  );
}
