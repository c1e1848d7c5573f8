// The rows that a command has not shown yet.

import { setTimeout as sleep } from 'node:timers/promises';
import type { LogPage } from '@inspector/api/named';
import { InspectorError } from '@inspector/errors/error';
import { parseFilter } from '@inspector/events/filter/filter';
import { type Row, wholeCall } from '@inspector/events/row';
import type { RowList } from '@inspector/events/row-list';
import type { Trace } from '@inspector/trace/trace';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { rowChoice } from '../trace/operations.ts';
import { rowJson, rowLines } from '../trace/row-text.ts';
import { via } from './call.ts';
import { observed } from './ready.ts';
import { until } from './state.ts';
import * as z from 'zod';

const REMEMBERED_FILTERS = 16;
/** A quick call is then shown once, with its outcome. */
const GATHER_MS = 50;

export const logInput = rowChoice.pick({ filter: true }).extend({
  via,
  /** The row to begin with, in place of the first that is unread. */
  since: z.int().min(0).optional(),
  /** Which of the unread rows to give if they are longer than `maxLength`. */
  keeps: z.enum(['first', 'last']),
  maxLength: z.int().min(1),
  isJson: z.boolean(),
  /** Waits for a row. */
  follows: z.boolean(),
});
type Input = z.output<typeof logInput>;

/** A place in the trace. */
class Reader {
  next = 0;
  /** Earlier rows that have since ended, or got a finding. */
  changed: RowList;
  readonly close: () => void;

  constructor(trace: Trace) {
    this.changed = trace.ledger.newList();
    const note = (row: Row): void => {
      if (row.seq < this.next) this.changed.add(row.seq);
    };
    const subscriptions = [
      trace.findings.subscribe(note),
      trace.subscribe((_event, entries) => {
        for (const { row } of entries)
          for (const each of new Set([row, trace.ledger.firstOf(row)]))
            if (each.kind === 'request' && wholeCall(each).outcome !== 'pending') note(each);
      }),
    ];
    this.close = () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }
}

/** By front end and filter, so that neither hides a row from another look. The least recently used comes first. */
const readersOf = stateOf((_server: Server) => new Map<string, Reader>());
/** Of the callers that follow or name a row. They move nobody else's place. */
const ownReaders = new WeakMap<AbortSignal, Reader>();

function readerFor(server: Server, input: Input, caller: AbortSignal | undefined): Reader {
  const [readers, key] = [readersOf(server), `${input.via} ${input.filter}`];
  const shared = readers.get(key) ?? new Reader(server.trace);
  readers.delete(key);
  readers.set(key, shared);
  for (const [old, reader] of [...readers].slice(0, -REMEMBERED_FILTERS)) {
    reader.close();
    readers.delete(old);
  }
  if (!caller || (!input.follows && input.since === undefined))
    return (caller && ownReaders.get(caller)) ?? shared;
  const next = Math.min(input.since ?? shared.next, server.trace.length);
  const own = ownReaders.get(caller) ?? Object.assign(new Reader(server.trace), { next });
  ownReaders.set(caller, own);
  caller.addEventListener('abort', own.close);
  return own;
}

async function read(server: Server, reader: Reader, input: Input): Promise<Omit<LogPage, 'hasEnded'>> {
  const { trace, search } = server;
  const { filter, keeps, maxLength, isJson } = input;
  await trace.checked();
  // Rows that come during the search are left for the next look.
  const end = trace.length;
  const views = await Promise.all([search.rows('protocol', filter), search.rows('console', filter)]);
  const changed = [...reader.changed].filter(({ seq }) => views.some((rows) => rows.has(seq)));
  const unread = trace.ledger.newList();
  for (const { seq } of changed) unread.add(seq);
  for (const rows of views) unread.addAll(rows, reader.next, end);
  const rows: string[] = [];
  let length = 0;
  for (let row; (row = unread.at(keeps === 'first' ? rows.length : -1 - rows.length));) {
    const text = isJson ? rowJson(trace, row) : rowLines(trace, row).trimEnd();
    if ((length += text.length + 1) > maxLength && rows.length > 0) break;
    rows.push(text);
  }
  const left = unread.length - rows.length;
  const next = keeps === 'first' ? unread.at(rows.length)?.seq : undefined;
  reader.next = next ?? Math.max(reader.next, end);
  reader.changed = trace.ledger.newList();
  if (keeps === 'first') return { rows, next };
  return {
    rows: rows.toReversed(),
    skipped: left > 0 ? { count: left, first: unread.at(0)?.seq ?? 0 } : undefined,
  };
}

export async function readLog(server: Server, input: Input, caller?: AbortSignal): Promise<LogPage> {
  const { errors } = parseFilter(input.filter);
  if (errors.length > 0) throw new InspectorError(`The filter is not valid: ${errors.join(' ')}`);
  await observed(server, caller);
  const reader = readerFor(server, input, caller);
  const isOver = (): boolean => server.observer?.hasEnded ?? server.status.state === 'disconnected';
  for (;;) {
    const hasEnded = isOver();
    const page = await read(server, reader, input);
    if (!input.follows || page.rows.length > 0 || hasEnded) return { ...page, hasEnded };
    await until(
      server,
      () => server.trace.length > reader.next || reader.changed.length > 0 || isOver(),
      caller,
    );
    await sleep(GATHER_MS);
  }
}
