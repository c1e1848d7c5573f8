import type { TestRun } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { call } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { consentToTools } from '../../shared/calls/consent.tsx';
import { isBoolean, memoryKey } from '../../shared/calls/memory.ts';
import { useStored, writeStored } from '../../shared/ui/stored.ts';

/** `text` is that of the file. */
export interface TestRunModel {
  run: TestRun | undefined;
  start: (path: string, text: string, only?: string[]) => Promise<void>;
  stop: () => Promise<void>;
  /** The server is restarted before a run. */
  isFresh: boolean;
  setFresh: (isFresh: boolean) => void;
  /** The file that runs after each restart. */
  rerun: { path?: string; error?: string };
  startRerun: (path: string, text: string) => Promise<void>;
  stopRerun: () => Promise<void>;
}

/** The backend holds the run, so it goes on through a reload. */
export function useTestRun(server: ServerView): TestRunModel {
  const input = { server: server.id };
  const { data } = useCall('tests.latestRun', input, server.revisions.tests);
  const freshKey = memoryKey('tests-fresh', server);
  const isFresh = useStored(freshKey, isBoolean) ?? true;
  const isAllowed = async (text: string, only?: string[]): Promise<boolean> =>
    consentToTools(server, await call('tests.tools', { ...input, text, only }));
  return {
    run: data ?? undefined,
    async start(path, text, only) {
      if (await isAllowed(text, only)) await call('tests.start', { ...input, path, only, isFresh });
    },
    stop: () => call('tests.stop', input),
    isFresh,
    setFresh: (isOn) => writeStored(freshKey, isOn ? undefined : false),
    rerun: useCall('tests.rerunState', input, server.revisions.tests).data ?? {},
    async startRerun(path, text) {
      if (await isAllowed(text)) await call('tests.rerun', { ...input, path });
    },
    stopRerun: () => call('tests.rerun', input),
  };
}
