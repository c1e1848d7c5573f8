// Runs real hosts on a server, side by side. Each gets a trace of its own, and what they show is masked here.

import { availableParallelism } from 'node:os';
import type { HostRun } from '@inspector/api/host-runs';
import { isAboutDefinition } from '@inspector/checks/definitions';
import { messageOf } from '@inspector/errors/error';
import { findingsOfRun } from '@inspector/host-runs/findings';
import { type Plan, runHost } from '@inspector/host-runs/run-host';
import type { RunnableId } from '@inspector/host-runs/runners';
import { hostLabel } from '@inspector/hosts/ids';
import { Scrubber } from '@inspector/secrets/scrubber';
import { mapStrings } from '@inspector/secrets/strings';
import type { Upstream } from '@inspector/tap/private-tap';
import pLimit from 'p-limit';
import { Server } from '../../server.ts';
import { RunObserver } from '../recordings/run-observer.ts';

/** A host times its server's start, so it must not wait for a core. */
const inTurn = pLimit(Math.max(2, availableParallelism()));
/** For a server that has no name of the user's. Being short, it costs no tool its name. */
const DEFAULT_NAME = 's';
/** What every host accepts, and none cuts. */
const USABLE_NAME = /^[A-Za-z\d]+(?:[_-][A-Za-z\d]+)*$/;
const LONGEST_NAME = 24;
const OUTPUT_LENGTH = 4000;

export interface HostJob {
  /** It is replaced as the run goes on. */
  run: HostRun;
  /** The server as the host speaks to it. Whoever started the job closes it. */
  traffic: Server;
  /** Never rejects. */
  done: Promise<void>;
}

interface Options extends Pick<Plan, 'call' | 'signal'> {
  /** The id for the server that has its traffic. Without one, no body is kept. */
  trafficId?: string;
  /** The file for its traffic. */
  recordTo?: string;
  onChange(this: void): void;
}

/** Resolves with what gives the place back. A run that is stopped waits no longer. */
function whenFree(signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve) => {
    const stop = (): void => resolve(() => {});
    signal.addEventListener('abort', stop);
    void inTurn(async () => {
      signal.removeEventListener('abort', stop);
      await (signal.aborted ? stop() : new Promise<void>((release) => resolve(release)));
    });
  });
}

function nameOf({ source, entry: { name } }: Server): string {
  const isUsers = source === 'catalog' || source === 'config';
  return isUsers && USABLE_NAME.test(name) && name.length <= LONGEST_NAME ? name : DEFAULT_NAME;
}

async function upstreamOf(server: Server): Promise<Upstream> {
  const { config, handshake } = server;
  if (config.type === 'stdio') return config;
  // Inspector may have fallen back to SSE, which a host must be told.
  const type = handshake?.transport === 'sse' ? 'sse' : config.type;
  return { ...config, type, session: await server.authSession() };
}

/** Its lists must be loaded. */
export function startHostJob(server: Server, host: RunnableId, options: Options): HostJob {
  const { call, signal, trafficId, onChange } = options;
  const { secrets } = server.trace;
  const serverName = nameOf(server);
  const entry = { ...server.settings, name: `${server.entry.name} in ${hostLabel(host)}` };
  const traffic = new Server(entry, { id: trafficId, source: 'tap', secrets });
  const observer = new RunObserver(traffic, trafficId !== undefined);
  if (options.recordTo !== undefined) traffic.recordTo(options.recordTo);
  const empty = { common: [], tools: [], tokens: 0, findings: [] };
  const update = (news: Partial<HostRun>, maskMore?: (text: string) => string): void => {
    const masked = secrets.maskStrings(news);
    job.run = { ...job.run, ...(maskMore ? mapStrings(masked, maskMore) : masked) };
    onChange();
  };

  async function work(): Promise<void> {
    const { trace } = traffic;
    const tools = server.lists.unmasked('tools').items;
    const outcome = await runHost({
      host,
      name: serverName,
      upstream: await upstreamOf(server),
      tools,
      call,
      trace,
      signal,
      onProgress: update,
    });
    observer.end();
    const scrubber = new Scrubber(secrets);
    // It is cut after masking, since half a secret would not be found.
    const output = outcome.output ? scrubber.scrub(outcome.output).slice(-OUTPUT_LENGTH) : undefined;
    const run = { ...job.run, message: undefined, ...outcome, output };
    const isHostsNoise = (seq: number): boolean => {
      const row = trace.ledger.rowOf(seq);
      return row?.kind === 'invalid' && row.dir === 'out';
    };
    const problems = (await trace.problems())
      // A host that tries another framing is no fault of the server's.
      .filter((problem) => !isAboutDefinition(problem) && !problem.rows.every(isHostsNoise))
      .map(({ rule, severity, message, where, fix }) => ({
        rule,
        severity,
        message,
        where,
        fix,
        verdicts: [],
      }));
    // A host may cut a result or a description in the middle of a secret.
    const maskParts = secrets.partMasker([outcome.call?.answered, ...tools].join());
    update({ ...run, findings: [...findingsOfRun(run), ...problems] }, maskParts);
  }

  const job: HostJob = {
    run: { host, state: 'running', serverName, ...empty },
    traffic,
    done: whenFree(signal)
      .then((release) => work().finally(release))
      .catch((error: unknown) => {
        const run = {
          ...job.run,
          state: 'failed' as const,
          message: `${hostLabel(host)} could not be run: ${messageOf(error)}`,
        };
        update({ ...run, findings: findingsOfRun(run) });
      }),
  };
  return job;
}
