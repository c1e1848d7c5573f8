// `--load`: the report is the result, and on a terminal stderr also gets a summary.

import type { LoadStage } from '@inspector/api/load';
import { isAboutDefinition } from '@inspector/checks/definitions';
import type { Connection } from '@inspector/client/connection';
import { connectionError } from '@inspector/client/failures';
import { LoadRun } from '@inspector/client/load/load-run';
import { InspectorError } from '@inspector/errors/error';
import type { Trace } from '@inspector/trace/trace';
import type { Flags } from '../../../arguments/flags.ts';
import type { Destination } from '../../../one-shot/destination.ts';
import { gateError } from '../../../one-shot/gate.ts';
import type { Job, Session } from '../../../one-shot/session.ts';
import type { Target } from '../../../target/resolve.ts';
import { requestJob } from '../methods.ts';
import { deliver } from '../output.ts';
import type { Answer } from '../request.ts';
import type { Baseline } from './baseline.ts';
import { type LoadTest, REPORT_VERSION } from './load-test.ts';
import { openSessions } from './sessions.ts';
import { stepsOf } from './steps.ts';
import { breachOf, firstBreach } from './thresholds.ts';
import { rateWarning, showProgress, summaryText } from './wording.ts';

const MOST_INTERVALS = 3600;

interface Setup {
  test: LoadTest;
  flags: Flags;
  target: Target;
  destination: Destination;
  baseline: Baseline | undefined;
}

async function lossOf(connections: Connection[]): Promise<InspectorError> {
  const statuses = await Promise.all(connections.map((connection) => connection.settled()));
  const failed = statuses.find((status) => status.state === 'failed');
  return failed
    ? connectionError(failed.failure)
    : new InspectorError('The connection was lost, so the run ended early.');
}

/** Resolves once the calls have begun. */
async function begin(session: Session, setup: Setup): Promise<{ answer: Promise<Answer> }> {
  const { reporter, signal } = session;
  const { test, flags, baseline } = setup;
  const { plan, request, thresholds, intervalMs } = test;
  const [step, ...steps] = await stepsOf(session, test, flags);
  if (!step) throw new InspectorError('--load requires --tool-name or --load-scenario.');
  const { connections, churn, opening } = await openSessions(session, test, setup.target, flags);
  signal.throwIfAborted();
  reporter.waitFor(request.tool?.name ?? 'Scenario');
  const breach = (stage: LoadStage): string | undefined => breachOf(thresholds, stage)?.message;
  const run = new LoadRun(plan, {
    connections,
    churn,
    steps: [step, ...steps],
    series: intervalMs === undefined ? undefined : { widthMs: intervalMs, most: MOST_INTERVALS },
    breach: flags.has('--load-stop-on-breach') ? breach : undefined,
  });
  signal.addEventListener('abort', () => run.stop());

  async function finish(): Promise<Answer> {
    await run.ended.finally(showProgress(run, reporter, test.progressMs));
    const report = run.report();
    reporter.stopWaiting();
    if (process.stderr.isTTY) reporter.note(summaryText(report));
    const warning = rateWarning(report);
    if (warning) reporter.warn(warning);
    const tool = request.tool?.name;
    const resultJson = JSON.stringify({ version: REPORT_VERSION, tool, ...report, connections: opening });
    if (report.stoppedEarly?.reason === 'connection_lost')
      return { resultJson, error: await lossOf(connections) };
    const compared = report.stoppedEarly ? undefined : baseline?.(report);
    if (compared) reporter.note(compared.text);
    return { resultJson, error: firstBreach(thresholds, report) ?? compared?.error };
  }

  return { answer: finish() };
}

export function loadJob(setup: Setup): Job {
  const { test, flags, destination } = setup;
  const failOn = flags.get('--fail-on');
  const traces: Trace[] = [];
  const shown = new Set<string>();
  let running: Promise<Answer> | undefined;
  const job = requestJob(test.request, destination, failOn, async (session) => {
    running = (await begin(session, setup)).answer;
    return running.finally(() => (running = undefined));
  });
  return {
    ...job,
    follow: ({ trace }) => void traces.push(trace),
    // What was measured until an interruption is not lost.
    windUp: () =>
      running?.then(({ resultJson = 'null' }) => deliver(resultJson, destination)).catch(() => {}),
    // Each connection lists the same tools.
    covers(problem) {
      const key = `${problem.rule} ${problem.where}`;
      return isAboutDefinition(problem) && (shown.has(key) || !shown.add(key));
    },
    async conclude() {
      if (!failOn) return undefined;
      return gateError('--cli', (await Promise.all(traces.map((trace) => trace.problems()))).flat(), failOn);
    },
  };
}
