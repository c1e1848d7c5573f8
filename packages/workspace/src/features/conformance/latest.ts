// The latest run of the conformance checks, which a server keeps for its front ends.

import type { ConformanceState } from '@inspector/api/checks';
import type { Conformance } from '@inspector/conformance/run';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { inspectorCommand, serverWords } from '../../commands.ts';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import type { Workspace } from '../../workspace.ts';
import { applyIgnores } from '../checks/ignores.ts';
import { startConformance } from './job.ts';

interface Kept {
  traffic: Server;
  stop: AbortController;
  isRunning: boolean;
  /** The server's, when the run ended. */
  generation: number;
  progress?: Conformance;
  error?: string;
}

class LatestRun {
  readonly #server: Server;
  #kept: Kept | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  /** Does nothing while a run is under way, so that a second click or tab starts no second one. */
  start(workspace: Workspace): void {
    const server = this.#server;
    if (this.#kept?.isRunning) return;
    // Traffic that the user has opened stays until they remove it.
    const release = (): void => {
      const traffic = this.#kept?.traffic;
      if (traffic && !workspace.all().includes(traffic)) void traffic.close();
    };
    if (!this.#kept) server.closed.addEventListener('abort', release);
    release();
    const stop = new AbortController();
    const update = (news: Partial<Kept>): void => {
      Object.assign(kept, news);
      server.touch('conformance');
    };
    const wasConnected = server.status.state === 'connected';
    const { traffic, done } = startConformance(server, {
      signal: AbortSignal.any([stop.signal, server.closed]),
      target: serverWords(server),
      trafficId: workspace.newId(),
      onProgress: (progress) => update({ progress }),
    });
    const kept: Kept = (this.#kept = { traffic, stop, isRunning: true, generation: server.generation });
    server.touch('conformance');
    done
      .then(
        (progress) => update({ progress }),
        (error: unknown) => update({ error: messageOf(error) }),
      )
      .then(async () => {
        if (wasConnected) await this.#recover();
        update({ isRunning: false, generation: server.generation });
      })
      .catch(server.trace.report);
  }

  /** The process of a URL is shared, so a check that crashes it ends the user's connection too. */
  async #recover(): Promise<void> {
    const server = this.#server;
    const { config, connection, closed } = server;
    if (config.type === 'stdio' || !config.startCommand || closed.aborted) return;
    if ((await connection.settled()).state !== 'failed') return;
    server.restart({ only: ['setup'], reuse: 'build' });
    await connection.settled();
  }

  stop(): void {
    this.#kept?.stop.abort();
  }

  async state(): Promise<ConformanceState | null> {
    const server = this.#server;
    if (!this.#kept) return null;
    const { isRunning, generation, progress, error } = this.#kept;
    return {
      isRunning,
      isOld: !isRunning && generation !== server.generation,
      run: progress?.run,
      current: progress?.current,
      error,
      command: inspectorCommand('--check', '--conformance', ...serverWords(server)),
      ...(await applyIgnores(server, progress?.findings ?? [])),
    };
  }

  get traffic(): Server {
    const traffic = this.#kept?.traffic;
    if (!traffic || traffic.closed.aborted)
      throw new InspectorError('This traffic was removed. Run the checks again.');
    return traffic;
  }
}

export const latestRunOf = stateOf((server: Server) => new LatestRun(server));
