import type { ServerView } from '@inspector/api/views';
import { changeCounts } from '@inspector/display/change-text';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { useMemoryKey } from '../../shared/calls/memory.ts';
import { definitionsRevision } from '../../shared/checks/review.ts';
import { FileBar } from '../../shared/ui/bars.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { isText, useStored, writeStored } from '../../shared/ui/stored.ts';
import { FindingCards } from './finding-card.tsx';
import { IgnoredButton } from './ignores-dialog.tsx';
import { TokenChangeView } from './token-change.tsx';

const DEFAULT_FILE = 'server.snapshot.json';

export function SnapshotView({ server }: { server: ServerView }): ReactNode {
  const key = useMemoryKey('snapshot-path', server);
  const path = useStored(key, isText) ?? DEFAULT_FILE;
  const choosePath = (typed: string): void => writeStored(key, typed.trim() || undefined);
  const input = { server: server.id, path };
  const revision = `${definitionsRevision(server)} ${server.status.state} ${server.revisions.snapshot}`;
  const { data, error } = useCall('snapshot.compare', input, revision);
  const update = (label: string): ReactNode => (
    <Button variant="primary" onClick={() => perform('snapshot.update', input)}>
      {label}
    </Button>
  );

  let body: ReactNode;
  if (error || !data) body = <NotLoaded error={error} />;
  else if (!data.exists) {
    body = (
      <EmptyState title="No snapshot yet" action={update('Save snapshot')}>
        Save the tools, resources, prompts and instructions as they are now, and commit the file. Later
        changes appear here and in CI.
      </EmptyState>
    );
  } else if (data.findings.length + data.ignored.length === 0) {
    body = (
      <EmptyState
        icon={CircleCheck}
        title="No change since the snapshot"
        action={data.lacksInstructions && update('Update snapshot')}
      />
    );
  } else {
    body = (
      <>
        <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3">
          <p role="status" className="mr-auto">
            {changeCounts(data.findings)}
          </p>
          {data.ignored.length > 0 && <IgnoredButton server={server} ignored={data.ignored} />}
          {update('Update snapshot')}
        </div>
        <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
          {data.tokenChange && <TokenChangeView change={data.tokenChange} />}
          <FindingCards findings={data.findings} />
        </div>
      </>
    );
  }
  return (
    <>
      <FileBar
        path={path}
        onChoose={choosePath}
        fullPath={data?.path}
        command={data?.exists ? data.command : undefined}
      />
      {data?.lacksInstructions && (
        <Notice severity="info">
          The snapshot has no instructions, so they are not compared. Update it to add them.
        </Notice>
      )}
      {body}
    </>
  );
}
