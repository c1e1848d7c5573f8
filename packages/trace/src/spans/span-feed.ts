import { finding } from '@inspector/checks/findings/finding';
import { messageOf } from '@inspector/errors/error';
import type { Row } from '@inspector/events/row';
import { SpanFacts } from './span-facts.ts';
import type { SpanSource } from './spans.ts';

const PAUSE_MS = 1000;

/** Sends each request of a trace as a span, soon after it has ended. Returns the means to send the last ones. */
export function feedSpans(source: SpanSource): () => Promise<void> {
  const { trace } = source;
  const open = new Set<Row>();
  const facts = new SpanFacts(trace.ledger);
  let sending = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let hasFailed = false;

  async function send(): Promise<void> {
    const { hasEnded, sendSpans } = await import('./spans.ts');
    await trace.checked();
    const ended = [...open].filter(hasEnded);
    for (const row of ended) open.delete(row);
    await sendSpans(source, ended, facts);
    if (ended.length > 0) hasFailed = false;
  }
  function report(error: unknown): void {
    if (!hasFailed) trace.addFinding(finding('spans-not-sent', 'OTLP', messageOf(error)));
    hasFailed = true;
  }
  const flush = (): Promise<void> => {
    clearTimeout(timer);
    timer = undefined;
    return (sending = sending.then(send).catch(report));
  };
  trace.subscribe((event, entries) => {
    facts.take(event);
    for (const { row } of entries)
      if (row.seq === event.seq && row.kind === 'request' && row.app !== 'view') open.add(row);
    if (open.size > 0) timer ??= setTimeout(() => void flush(), PAUSE_MS).unref();
  });
  return flush;
}
