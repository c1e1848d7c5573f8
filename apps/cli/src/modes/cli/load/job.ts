// `--load`: the report is the result, and on a terminal stderr also gets its histogram.

import { LoadRun } from '@inspector/client/load/load-run';
import type { LoadPlan, LoadReport } from '@inspector/api/load';
import { connectionError } from '@inspector/client/failures';
import { InspectorError } from '@inspector/errors/error';
import type { FailOn } from '@inspector/protocol/severity';
import type { Destination } from '../../../one-shot/destination.ts';
import type { Job, Session } from '../../../one-shot/session.ts';
import { addTypedArguments, findTool, requestJob } from '../methods.ts';
import { type Answer, paramsText, type Request } from '../request.ts';

const PROGRESS_MS = 250;
const BAR_CELLS = 40;

function histogramText({ histogram }: LoadReport): string {
  const most = Math.max(...histogram.map(({ count }) => count));
  return histogram
    .map(
      ({ upToMs, count }) =>
        `${`≤ ${upToMs} ms`.padStart(12)} ${'█'.repeat(Math.ceil((BAR_CELLS * count) / most))} ${count}`,
    )
    .join('\n');
}

async function runLoad(
  { server: { connection }, reporter, signal }: Session,
  tool: string,
  params: string | undefined,
  plan: LoadPlan,
): Promise<Answer> {
  const run = new LoadRun(connection, params, plan);
  signal.addEventListener('abort', () => run.stop());
  const timer = setInterval(() => {
    const { requests, ok, inFlight, throughput } = run.report();
    reporter.progress({
      progress: requests,
      total: plan.requestLimit,
      message: `calls, ${requests - ok} failed, ${inFlight} in flight, ${Math.round(throughput)}/s`,
    });
  }, PROGRESS_MS);
  await run.ended;
  clearInterval(timer);
  const report = run.report();
  reporter.stopWaiting();
  if (process.stderr.isTTY) reporter.note(histogramText(report));
  const resultJson = JSON.stringify({ tool, ...report });
  if (connection.canCall) return { resultJson };
  const status = await connection.settled();
  const lost = new InspectorError('The connection was lost, so the run ended early.');
  return { resultJson, error: status.state === 'failed' ? connectionError(status.failure) : lost };
}

export function loadJob(
  request: Request,
  destination: Destination,
  failOn: FailOn | undefined,
  plan: LoadPlan,
): Job {
  return requestJob(request, destination, failOn, async (session) => {
    const { tool } = request;
    if (!tool) throw new InspectorError('--load requires --tool-name.');
    const { inputSchema } = await findTool(session, tool.name, request.lookupParams);
    addTypedArguments(session, request, tool, inputSchema);
    return runLoad(session, tool.name, paramsText(request.params), plan);
  });
}
