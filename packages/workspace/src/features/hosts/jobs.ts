// The runs of hosts that a server keeps for its front ends.

import type { HostRun, HostRunSummary } from '@inspector/api/host-runs';
import { InspectorError } from '@inspector/errors/error';
import type { Plan } from '@inspector/host-runs/run-host';
import type { RunnableId } from '@inspector/host-runs/runners';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import type { Workspace } from '../../workspace.ts';
import { applyIgnores } from '../checks/ignores.ts';
import { type HostJob, startHostJob } from './run.ts';

/** Each holds a file open. */
const MOST_CALLS_KEPT = 24;

interface Kept {
  job: HostJob;
  /** The call that it repeats. */
  row: number | undefined;
  stop: AbortController;
  /** The server's, when it began. */
  state: string;
}

export interface Which {
  host: RunnableId;
  row?: number;
}

class HostJobs {
  readonly #server: Server;
  #all: Kept[] = [];

  constructor(server: Server) {
    this.#server = server;
  }

  get #state(): string {
    return `${this.#server.generation} ${this.#server.lists.states().tools?.revision}`;
  }

  #find({ host, row }: Which): Kept | undefined {
    return this.#all.find((kept) => kept.job.run.host === host && kept.row === row);
  }

  #get(which: Which): HostJob {
    const kept = this.#find(which);
    if (!kept) throw new InspectorError('That host has not been run.', { code: 'not_found' });
    return kept.job;
  }

  /** Does nothing while that run is under way, so that a second click calls no tool twice. */
  start(workspace: Workspace, which: Which, call: Plan['call']): void {
    const server = this.#server;
    const old = this.#find(which);
    if (old?.job.run.state === 'running') return;
    const stop = new AbortController();
    const job = startHostJob(server, which.host, {
      call,
      signal: AbortSignal.any([stop.signal, server.closed]),
      trafficId: workspace.newId(),
      onChange: () => server.touch('hostRuns'),
    });
    const calls = this.#all.filter((kept) => kept.row !== undefined && kept.job.run.state !== 'running');
    const gone = new Set([...(old ? [old] : []), ...calls.slice(0, -MOST_CALLS_KEPT)]);
    // Traffic that the user has opened stays until they remove it.
    const release = ({ traffic, done }: HostJob): void =>
      void done.then(() => (workspace.all().includes(traffic) ? undefined : traffic.close()));
    for (const kept of gone) release(kept.job);
    if (this.#all.length === 0)
      server.closed.addEventListener('abort', () => this.#all.forEach((kept) => release(kept.job)));
    this.#all = [
      ...this.#all.filter((kept) => !gone.has(kept)),
      { job, row: which.row, stop, state: this.#state },
    ];
    server.touch('hostRuns');
  }

  stop(row: number | undefined): void {
    for (const kept of this.#all) if (kept.row === row) kept.stop.abort();
  }

  summaries(row: number | undefined): Promise<HostRunSummary[]> {
    const summaryOf = async ({ job: { run, traffic }, state }: Kept): Promise<HostRunSummary> => ({
      ...run,
      ...(await applyIgnores(this.#server, run.findings)),
      isOld: state !== this.#state,
      hasTraffic: traffic.trace.length > 0 && !traffic.closed.aborted,
      tools: run.tools.map(({ name, status, changes, isAppOnly, isUnlisted, tokens }) => ({
        name,
        status,
        isAppOnly,
        isUnlisted,
        tokens,
        hasLoss: changes.some(({ isLoss }) => isLoss),
      })),
    });
    return Promise.all(this.#all.filter((kept) => kept.row === row).map(summaryOf));
  }

  run(which: Which): HostRun {
    return this.#get(which).run;
  }

  traffic(which: Which): Server {
    return this.#get(which).traffic;
  }
}

export const hostJobsOf = stateOf((server: Server) => new HostJobs(server));
