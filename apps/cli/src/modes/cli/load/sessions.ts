// The further connections of `--load-connections` and `--load-churn`.

import { setMaxListeners } from 'node:events';
import type { Latency } from '@inspector/api/load';
import type { Connection } from '@inspector/client/connection';
import { Churn } from '@inspector/client/load/churn';
import { Latencies } from '@inspector/client/load/latencies';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../../arguments/flags.ts';
import type { Session } from '../../../one-shot/session.ts';
import type { Target } from '../../../target/resolve.ts';
import type { LoadTest } from './load-test.ts';

interface Sessions {
  connections: Connection[];
  churn?: Churn;
  /** `connectMs` leaves out the first connection, which may have waited for a start or a sign-in. */
  opening?: { requested: number; opened: number; failed: 0; connectMs: Latency | null };
}

export async function openSessions(
  { server: first, connect, signal }: Session,
  { plan, connections: requested, churnCalls }: LoadTest,
  target: Target,
  flags: Flags,
): Promise<Sessions> {
  if (requested === 1 && churnCalls === undefined) return { connections: [first.connection] };
  // The first connection has built and started the server, signed in, and said what there is to say.
  const config = { ...target.config, buildCommand: undefined, startCommand: undefined };
  const again = { ...target, config, owner: first.connection.auth.owner, warnings: [], notes: [] };
  const quietly = flags.without('--relogin').with({ '--quiet': '' });
  // Each server listens.
  setMaxListeners(0, signal);
  const times = new Latencies();
  const others: Server[] = [];
  // One at a time, so that no two renew one token, and each time is that of a connection alone.
  while (others.length < (churnCalls === undefined ? requested - 1 : plan.concurrency)) {
    const began = performance.now();
    const server = await connect(again, quietly);
    times.add(performance.now() - began);
    server.connection.inputs.responder = first.connection.inputs.responder;
    // Results are checked against the definitions in their own trace.
    await server.loadList('tools');
    if (churnCalls !== undefined) await server.connection.disconnect();
    others.push(server);
  }
  const connections = others.map(({ connection }) => connection);
  if (churnCalls !== undefined)
    return { connections, churn: new Churn(others[0]?.config ?? config, churnCalls) };
  return {
    connections: [first.connection, ...connections],
    opening: { requested, opened: requested, failed: 0, connectMs: times.summary() },
  };
}
