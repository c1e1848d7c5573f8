import type { ServerView } from '@inspector/api/views';
import { isStartedByUs } from '@inspector/config/server';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { Switch } from '../../shared/ui/inputs.tsx';
import { visible } from '../../shared/ui/visible.ts';
import type { TestRunModel } from './use-test-run.ts';

interface RunOptionsProps {
  server: ServerView;
  /** The file that is open. */
  path: string | undefined;
  runs: TestRunModel;
  onRerun: (isOn: boolean) => void;
}

export function RunOptions({ server, path, runs, onRerun }: RunOptionsProps): ReactNode {
  const { isFresh, setFresh, rerun } = runs;
  const isOurs = isStartedByUs(server.config);
  const isOfOther = rerun.path !== undefined && rerun.path !== path;
  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center border-b px-1.5 py-1">
        <Switch
          checked={isFresh}
          onChange={setFresh}
          title={
            isOurs
              ? 'Restart the server before each run, as --test starts a new one'
              : 'Connect again before each run. To restart the server too, give it a start command'
          }
        >
          Fresh {isOurs ? 'server' : 'session'}
        </Switch>
        <Switch
          checked={rerun.path !== undefined}
          onChange={onRerun}
          title="Run all calls after each restart"
        >
          Re-run on restart
        </Switch>
      </div>
      {isOfOther && <Notice severity="info">{visible(`The file that is re-run is ${rerun.path}`)}</Notice>}
      {rerun.error !== undefined && (
        <Notice severity="warning">{visible(`The tests were not run again. ${rerun.error}`)}</Notice>
      )}
    </>
  );
}
