import type { Item } from '@inspector/display/items';
import { KINDS } from '@inspector/display/kinds';
import type { ServerView } from '@inspector/api/views';
import { textAt } from '@inspector/json/text';
import { Repeat2 } from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { useSelection } from '../navigation/selection.ts';
import { outgoingFrom } from '../calls/outgoing.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { FindingList } from '../ui/finding-list.tsx';
import { Segmented } from '../ui/inputs.tsx';
import { JsonView } from '../viewers/json-view.tsx';
import { ItemHeading } from './item-heading.tsx';
import { useBody, useRuns } from '../api/rows.ts';
import { RunAgain } from '../calls/run-again.tsx';

// Traffic redraws this pane many times a second.
const Json = memo(JsonView);

/** In place of the form, for a tap or a recording: what the shown run was asked with. */
export default function CapturedRequest({ server, item }: { server: ServerView; item: Item }): ReactNode {
  const { run: chosen } = useSelection();
  const runs = useRuns(server, item, chosen).data?.runs;
  const run = runs?.find(({ seq }) => seq === chosen) ?? runs?.at(-1);
  const request = useBody(server, run?.seq).data;
  const params = useMemo(() => request && outgoingFrom(request).params, [request]);
  const sent = useMemo(() => params && (textAt(params, ['arguments']) ?? params), [params]);
  const [picked, setPicked] = useState<'arguments' | 'definition'>();
  const view = picked ?? (runs?.length === 0 ? 'definition' : 'arguments');
  const { method, noun } = KINDS[item.kind];
  const text = view === 'arguments' ? sent : item.text;
  const hasForm = item.kind !== 'resources';

  const action = params && (
    <RunAgain
      server={server}
      method={method}
      params={params}
      trigger={
        <Button variant="primary" icon={Repeat2} title="Open this call on a connection of your own">
          Run again
        </Button>
      }
    />
  );
  return (
    <section
      aria-label="Request"
      className={`flex min-h-0 flex-col overflow-y-auto ${hasForm ? 'flex-1' : 'h-2/5 shrink-0 border-b'}`}
    >
      <ItemHeading item={item} action={action} />
      <div className="flex shrink-0 items-center border-b py-2 pr-2 pl-3">
        <Segmented
          label="View"
          value={view}
          onChange={setPicked}
          options={[
            { value: 'arguments', label: 'Arguments' },
            { value: 'definition', label: 'Definition' },
          ]}
        />
      </div>
      <FindingList findings={item.findings} shrinks />
      <div className="flex min-h-22 flex-1 flex-col">
        {text ? (
          <Json key={view} text={text} />
        ) : (
          (view === 'definition' || runs?.length === 0) && (
            <EmptyState title={`This ${noun} was not ${view === 'definition' ? 'listed' : 'requested'}`} />
          )
        )}
      </div>
    </section>
  );
}
