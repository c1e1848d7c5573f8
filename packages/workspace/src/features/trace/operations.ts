import { VIEWS } from '@inspector/events/row';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';
import { runSummaries } from './summaries.ts';
import { timelineOf } from './timeline.ts';
import { rowDetail, rowWindow } from './windows.ts';

const MAX_WINDOW_ROWS = 500;

const count = z.int().min(0);
/** The rows of a view that satisfy a filter. */
export const rowChoice = z.object({
  view: z.enum(VIEWS).default('protocol'),
  filter: z.string().max(10_000).default(''),
});

export const traceOperations = {
  /** From `offset`, around the row whose seq is `around`, or else the last rows. */
  'trace.rows': serverOperation({
    input: rowChoice.extend({
      offset: count.optional(),
      around: count.optional(),
      limit: count.max(MAX_WINDOW_ROWS).default(100),
    }),
    run: async ({ trace, search }, query, { signal }) =>
      rowWindow(trace, await search.rows(query.view, query.filter, signal), query),
  }),

  'trace.row': serverOperation({
    input: z.object({ seq: count }),
    run: (server, { seq }) => rowDetail(server.trace, server.rowAt(seq)),
  }),

  /** A label for each of some runs, made of what differs between them. */
  'trace.summaries': serverOperation({
    input: z.object({ seqs: z.array(count).max(MAX_WINDOW_ROWS) }),
    run: (server, { seqs }) =>
      runSummaries(
        server.trace,
        seqs.map((seq) => server.rowAt(seq)),
      ),
  }),

  'trace.pin': serverOperation({
    input: z.object({ seq: count, pinned: z.boolean() }),
    run(server, { seq, pinned }) {
      const row = server.rowAt(seq);
      server.trace.ledger.mark(row, { pinned });
      server.search.touch(row);
      server.touch();
    },
  }),

  'trace.timeline': serverOperation({
    input: z.object({ from: z.number().optional(), to: z.number().optional() }),
    run: ({ trace }, range) => timelineOf(trace.ledger, range),
  }),

  'trace.problems': serverOperation({ run: ({ trace }) => trace.problems() }),

  /** To an OpenTelemetry collector. */
  'trace.sendSpans': serverOperation({
    input: rowChoice.pick({ filter: true }),
    async run({ search, spanSource }, { filter }) {
      const { sendSpans } = await import('@inspector/trace/spans/spans');
      return { count: await sendSpans(spanSource, await search.rows('protocol', filter)) };
    },
  }),
};
