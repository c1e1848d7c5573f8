// One run of the conformance checks, on connections and in a trace of its own.

import type { CheckFinding } from '@inspector/api/checks';
import { CONFORMANCE_PREFIX } from '@inspector/api/conformance';
import { type Conformance, type Plan, runConformance } from '@inspector/conformance/run';
import { inspectorCommand } from '../../commands.ts';
import { Server } from '../../server.ts';
import { RunObserver } from '../recordings/run-observer.ts';

interface Options extends Pick<Plan, 'only' | 'signal' | 'onProgress'> {
  /** The words that name the server in the command that repeats a check. */
  target: string[];
  /** The id for the server that has its traffic. Without one, no body is kept. */
  trafficId?: string;
  /** The file for its traffic. */
  recordTo?: string;
}

export interface ConformanceJob {
  /** The server as the checks speak to it. Whoever started the job closes it. */
  traffic: Server;
  done: Promise<Conformance>;
}

export function startConformance(server: Server, options: Options): ConformanceJob {
  const { only, signal, target, trafficId, recordTo, onProgress } = options;
  const { config, handshake, connection, status } = server;
  server.prepareTrace();
  const entry = {
    ...server.settings,
    name: `${server.entry.name} in conformance checks at ${new Date().toTimeString().slice(0, 8)}`,
  };
  const traffic = new Server(entry, { id: trafficId, source: 'tap', secrets: server.trace.secrets });
  const observer = new RunObserver(traffic, trafficId !== undefined);
  if (recordTo !== undefined) traffic.recordTo(recordTo);
  // The checks declare no extension.
  const words = target.filter((word, index) => ![word, target[index - 1]].includes('--advertise-extension'));
  const withCommand = (found: CheckFinding): CheckFinding => ({
    ...found,
    command: inspectorCommand(
      '--check',
      `--conformance=${found.rule.slice(CONFORMANCE_PREFIX.length)}`,
      ...words,
    ),
  });
  const withCommands = (found: Conformance): Conformance => ({
    ...found,
    findings: found.findings.map(withCommand),
  });
  const done = runConformance({
    // Inspector may have fallen back to SSE.
    config: config.type === 'http' && handshake?.transport === 'sse' ? { ...config, type: 'sse' } : config,
    trace: traffic.trace,
    owner: connection.auth.owner,
    earlier:
      handshake && status.state !== 'failed'
        ? { era: handshake.era, isOpen: status.state === 'connected' }
        : undefined,
    only,
    signal,
    onProgress: onProgress && ((progress) => onProgress(withCommands(progress))),
  });
  return { traffic, done: done.then(withCommands).finally(() => observer.end()) };
}
