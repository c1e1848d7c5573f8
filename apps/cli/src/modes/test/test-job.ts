// The calls of a file on one connection. However that ends, the report is written.

import { InspectorError } from '@inspector/errors/error';
import { fetchList } from '@inspector/client/listing';
import type { SavedCall } from '@inspector/collections/collection';
import { runCalls, skipped } from '@inspector/collections/run';
import type { Values } from '@inspector/collections/template';
import { offered } from '@inspector/protocol/handshake';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Flags } from '../../arguments/flags.ts';
import { writeOutput } from '../../one-shot/destination.ts';
import type { Job, Session } from '../../one-shot/session.ts';
import { printLine, visible } from '../../terminal.ts';
import { countsOf, endText, reportText, resultText, summaryText, type Report } from './report.ts';

export function testJob(flags: Flags, file: string, calls: SavedCall[], env: Values['env']): Job {
  const report: Report = { file, results: [] };
  const [output, format = 'text'] = [flags.get('--output'), flags.get('--format')];
  const printsText = output !== undefined || format === 'text';
  let running: Promise<InspectorError | undefined> | undefined;

  async function makeCalls({
    server: { connection },
    handshake,
    signal,
  }: Session): Promise<InspectorError | undefined> {
    // As a host does. A tool's definition says which headers its calls need, and whether it runs as a task.
    if (offered(handshake, 'tools') && calls.some(({ method }) => method === 'tools/call'))
      await fetchList(connection, 'tools');
    const scrubber = new Scrubber(connection.trace.secrets);
    for await (const result of runCalls(calls, { connection, env, signal, scrubber })) {
      report.results.push(result);
      if (printsText) await printLine(resultText(file, result));
    }
    if (countsOf(report.results).passed === calls.length) return undefined;
    return new InspectorError(`${file}: ${summaryText(report.results)}.`, { code: 'check_failed' });
  }

  async function conclude(error: InspectorError | undefined): Promise<void> {
    if (!running) {
      report.error = error?.message;
      report.results = calls.map((call) => skipped(call, 'Could not connect to the server.'));
    }
    await running;
    const text = reportText(report, format);
    if (!printsText) await printLine(text);
    else if (running) await printLine(`\n${endText(report.results)}`);
    if (output !== undefined) await writeOutput(output, `${visible(text)}\n`);
  }

  return { perform: (session) => (running = makeCalls(session)), conclude };
}
