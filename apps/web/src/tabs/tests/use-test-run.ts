import type { TestRun } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { call } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { consentToTools } from '../../shared/calls/consent.tsx';

export interface TestRunModel {
  run: TestRun | undefined;
  /** `text` is that of the file. */
  start: (path: string, text: string, only?: string[]) => Promise<void>;
  stop: () => Promise<void>;
}

/** The backend holds the run, so it goes on through a reload. */
export function useTestRun(server: ServerView): TestRunModel {
  const { id } = server;
  const { data } = useCall('tests.latestRun', { server: id }, server.revisions.tests);
  return {
    run: data ?? undefined,
    async start(path, text, only) {
      const tools = await call('tests.tools', { server: id, text, only });
      if (await consentToTools(server, tools)) await call('tests.start', { server: id, path, only });
    },
    stop: () => call('tests.stop', { server: id }),
  };
}
