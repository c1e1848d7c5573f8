// An evaluation on a server, for the page and for `--test`.

import type { CallResult } from '@inspector/api/tests';
import { type EvalOptions, evaluate } from '@inspector/evals/evaluate';
import type { Server } from '../../server.ts';

type Options = Omit<EvalOptions, 'connection' | 'server' | 'restart' | 'isListening'>;

export interface Evaluated {
  /** The set-up and teardown calls that did not pass. */
  failures: CallResult[];
  /** Somebody else restarted or stopped the server. One rate must not mix two versions of it, so the runs ended. */
  wasOvertaken: boolean;
}

export async function evaluateOn(server: Server, options: Options): Promise<Evaluated> {
  const overtaken = new AbortController();
  let ownStart: number | undefined;
  const unsubscribe = server.subscribe(() => {
    if (ownStart !== undefined && (server.starts > ownStart || server.status.state === 'disconnected'))
      overtaken.abort();
  });
  try {
    const failures = await evaluate({
      ...options,
      signal: AbortSignal.any([options.signal, overtaken.signal, server.closed]),
      connection: server.connection,
      server: { id: server.id, name: server.entry.name },
      isListening: server.live !== undefined,
      restart() {
        ownStart = undefined;
        server.restart({ only: [], reuse: 'build' });
        ownStart = server.starts;
      },
    });
    return { failures, wasOvertaken: overtaken.signal.aborted };
  } finally {
    unsubscribe();
  }
}
