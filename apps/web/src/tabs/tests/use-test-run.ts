import type { ServerView } from '@inspector/api/views';
import type { TestRun } from '@inspector/api/tests';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { api, serverPath } from '../../shared/api/client.ts';
import { consentToTools } from '../../shared/calls/consent.ts';

const POLL_MS = 100;

export interface TestRunModel {
  run: TestRun | undefined;
  /** `text` is that of the file. */
  start: (path: string, text: string, only?: string[]) => Promise<void>;
  stop: () => Promise<void>;
}

/** The backend holds the run, so it goes on through a reload. */
export function useTestRun(server: ServerView): TestRunModel {
  const { id } = server;
  const client = useQueryClient();
  const queryKey = ['test-run', id];
  const route = serverPath(id, 'tests/run');
  const { data } = useQuery({
    queryKey,
    queryFn: () => api<{ run?: TestRun }>('GET', route),
    refetchInterval: ({ state }) => state.data?.run?.isRunning === true && POLL_MS,
    refetchOnMount: 'always',
  });
  return {
    run: data?.run,
    async start(path, text, only) {
      const { tools } = await api<{ tools: string[] }>('POST', serverPath(id, 'tests/tools'), { text, only });
      if (!(await consentToTools(server, tools))) return;
      const started = await api<{ run: TestRun }>('POST', route, { path, only });
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, started);
    },
    stop: () => api('DELETE', route),
  };
}
