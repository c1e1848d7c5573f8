import { setTimeout as sleep } from 'node:timers/promises';
import type { NamedStatus } from '@inspector/api/named';
import { folderOf } from '@inspector/config/server';
import { targetText } from '@inspector/display/target-text';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { maskedConfig } from '@inspector/store/masked';
import { PLATFORM } from '@inspector/store/platform';
import { noticesOf } from '../../notices.ts';
import type { Server } from '../../server.ts';
import { currentProblem } from '../checks/list-failure.ts';
import { openQuestions } from './questions.ts';

const PING_MS = 2000;

/** Nothing says that a server at a URL has gone, so it is asked. An error is an answer too. */
async function silenceOf(server: Server): Promise<string | undefined> {
  if (!server.live || server.config.type === 'stdio' || !server.connection.canCall) return undefined;
  const { seq, reply } = server.connection.ping();
  const answer = await Promise.race([reply, sleep(PING_MS, undefined, { ref: false })]);
  if (answer) return 'reason' in answer ? answer.reason : undefined;
  const reason = `It did not answer a ping within ${PING_MS / 1000} s.`;
  server.connection.cancel(seq, reason);
  return reason;
}

/** Its secrets are masks. */
export function targetOf({ settings, trace }: Server): Pick<NamedStatus, 'target' | 'cwd'> {
  const config = maskedConfig(settings, trace.secrets);
  const target = targetText(config, PLATFORM);
  return { target: trace.secrets.mask(target), cwd: folderOf(config) };
}

export async function statusOf(server: Server, pings: boolean): Promise<NamedStatus> {
  const silence = pings ? await silenceOf(server) : undefined;
  const { entry, source, status, lists, live } = server;
  const loaded = Object.entries(lists.states()).filter(([, { loading, error }]) => !loading && !error);
  return {
    name: entry.name,
    source,
    ...targetOf(server),
    pid: live && server.connection.pid,
    status,
    silence: status.state === 'connected' ? silence : undefined,
    counts: Object.fromEntries(loaded.map(([kind, { count }]) => [kind, count])),
    problems:
      status.state === 'connected' ? LIST_KINDS.flatMap((kind) => currentProblem(server, kind) ?? []) : [],
    watch: live?.watch?.path,
    notices: noticesOf(server).map(({ text }) => text),
    questions: live ? openQuestions(server) : [],
  };
}
