// `--cli --recording FILE`

import { InspectorError } from '@inspector/errors/error';
import { Playback } from '@inspector/trace/files/playback';
import { RecordingFile } from '@inspector/trace/files/recording-file';
import { Trace } from '@inspector/trace/trace';
import { parseFilter } from '@inspector/events/filter/filter';
import type { Problem } from '@inspector/protocol/finding';
import type { Row } from '@inspector/events/row';
import { exportTrace } from '@inspector/workspace/features/exports/export-text';
import { RowSearch } from '@inspector/workspace/features/trace/row-search';
import { problemLines, rowJson, rowLines } from '@inspector/workspace/features/trace/row-text';
import type { Invocation } from '../../arguments/mode.ts';
import { isUnread, printError, visible, warn, write } from '../../terminal.ts';

const FLAGS = new Set(['--recording', '--filter', '--view', '--export', '--format', '--quiet']);
const BATCH_LENGTH = 64 * 1024;

function checkInvocation({ flags, target }: Invocation): void {
  const stray = target[0] === undefined ? flags.names.find((flag) => !FLAGS.has(flag)) : `'${target[0]}'`;
  if (stray !== undefined) {
    throw new InspectorError(`--recording only prints a file, so it cannot be combined with ${stray}.`, {
      hint:
        target.length > 0
          ? 'A filter of several terms needs quotes: --filter "tool:order is:error"'
          : undefined,
    });
  }
  const { errors } = parseFilter(flags.get('--filter') ?? '');
  if (errors.length > 0) throw new InspectorError(`--filter: ${errors.join(' ')}`);
}

function* asText(trace: Trace, rows: Iterable<Row>): Generator<string> {
  for (const row of rows) yield visible(rowLines(trace, row));
}

function* asJson(
  trace: Trace,
  rows: Iterable<Row>,
  server: string | undefined,
  problems: Problem[],
): Generator<string> {
  yield `{"result":{"server":${JSON.stringify(server ?? null)},"exchanges":[`;
  let index = 0;
  for (const row of rows) yield (index++ > 0 ? ',' : '') + rowJson(trace, row);
  yield `],"problems":${JSON.stringify(problems)}}}\n`;
}

async function print(pieces: Iterable<string>): Promise<void> {
  const { stdout } = process;
  let batch = '';
  const flush = (): Promise<void> => write(stdout, stdout.isTTY ? visible(batch) : batch);
  for (const piece of pieces) {
    if ((batch += piece).length < BATCH_LENGTH) continue;
    await flush();
    // The reader has had enough, as `head` does.
    if (isUnread(stdout)) return;
    batch = '';
  }
  await flush();
}

export async function printRecording(path: string, invocation: Invocation): Promise<number> {
  checkInvocation(invocation);
  const { flags } = invocation;
  const trace = new Trace();
  const file = new RecordingFile(path);
  await new Playback(file, trace).finish();
  const problems = await trace.problems();
  warn(flags, file.warnings);

  const view = flags.get('--view') ?? 'protocol';
  const filter = flags.get('--filter') ?? '';
  if (view === 'problems' && filter !== '')
    throw new InspectorError('--filter cannot be combined with --view problems.', {
      hint: 'To print the rows that have a problem, use --filter is:flagged.',
    });
  const rows = view === 'problems' ? trace.ledger.newList() : await new RowSearch(trace).rows(view, filter);
  const format = flags.get('--export');
  const server = file.server ?? 'server';
  if (format === 'otlp') {
    const { sendSpans } = await import('@inspector/trace/spans/spans');
    const count = await sendSpans({ trace, server, isObserved: file.tap !== undefined }, rows);
    await print([`${JSON.stringify({ result: { spans: count } })}\n`]);
  } else if (format) {
    const { masked, pieces } = await exportTrace(format, trace, server, filter === '' ? undefined : rows);
    if (!flags.has('--quiet'))
      printError(`The export contains arguments and results. Masked: ${masked.join(', ') || 'nothing'}.`);
    await print(pieces);
  } else if (flags.get('--format') === 'json') await print(asJson(trace, rows, file.server, problems));
  else await print(view === 'problems' ? problems.map(problemLines).map(visible) : asText(trace, rows));
  return 0;
}
