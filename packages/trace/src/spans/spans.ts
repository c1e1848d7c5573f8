// Requests as OpenTelemetry spans, named by its conventions for MCP. No argument or result goes into one,
// and so no error's message either, which often repeats them.

import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { InspectorError } from '@inspector/errors/error';
import { isFailure, wholeCall, type Row } from '@inspector/events/row';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import {
  type Attributes,
  SpanKind,
  SpanStatusCode,
  TraceFlags,
  type HrTime,
  type SpanContext,
} from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { wellFormed } from '../payload.ts';
import type { Trace } from '../trace.ts';
import { type RequestFacts, SpanFacts } from './span-facts.ts';
import { readTraceparent } from './traceparent.ts';

type Span = Parameters<ProtobufExporter['export']>[0][number];

export interface SpanSource {
  trace: Trace;
  server: string;
  /** A host sent the requests, so a `traceparent` in one names the host's span and not ours. */
  isObserved?: boolean;
}

const BATCH = 512;
const READ_BYTES = 256 * 1024;
const SUBJECTS = new Map<unknown, string>([
  ['tools/call', 'gen_ai.tool.name'],
  ['prompts/get', 'gen_ai.prompt.name'],
  ['resources/read', 'mcp.resource.uri'],
  ['resources/subscribe', 'mcp.resource.uri'],
  ['resources/unsubscribe', 'mcp.resource.uri'],
]);

const hrTime = (ms: number): HrTime => [Math.floor(ms / 1000), Math.floor((ms % 1000) * 1e6)];

export const hasEnded = (row: Row): boolean =>
  row.kind === 'request' && row.app !== 'view' && wholeCall(row).outcome !== 'pending';

/** Ids follow from the row, so that a recording which is sent twice gives the same spans. */
function contextsOf(source: SpanSource, row: Row): { own: SpanContext; parent?: SpanContext } {
  const digest = createHash('sha256').update(`${source.server} ${row.time} ${row.seq}`).digest('hex');
  const traceFlags = TraceFlags.SAMPLED;
  const first = row.parent === undefined ? undefined : source.trace.ledger.rowOf(row.parent);
  const sent = readTraceparent(row.traceparent);
  const call = first && first.seq < row.seq ? contextsOf(source, first).own : undefined;
  if (sent && !source.isObserved && row.dir === 'out') return { own: { ...sent, traceFlags }, parent: call };
  const parent = sent ? { ...sent, traceFlags } : call;
  return {
    own: { traceId: parent?.traceId ?? digest.slice(0, 32), spanId: digest.slice(32, 48), traceFlags },
    parent,
  };
}

function networkAttributes({ dir }: Row, url: string | undefined): Attributes {
  if (url === undefined) return { 'network.transport': 'pipe' };
  const server = dir === 'out' && URL.canParse(url) ? new URL(url) : undefined;
  return {
    'network.transport': 'tcp',
    'network.protocol.name': 'http',
    'server.address': server?.hostname.replace(/^\[(.*)\]$/, '$1'),
    'server.port': server && Number(server.port || (server.protocol === 'https:' ? 443 : 80)),
  };
}

function attributesOf(
  source: SpanSource,
  row: Row,
  { id, version, url, errorCode }: RequestFacts,
): Attributes {
  const { method, name, outcome } = wholeCall(row);
  const subject = SUBJECTS.get(method);
  const all: Attributes = {
    'mcp.method.name': method,
    'mcp.protocol.version': version,
    'jsonrpc.request.id': id,
    'gen_ai.operation.name': method === 'tools/call' ? 'execute_tool' : undefined,
    ...(subject && { [subject]: name }),
    'error.type': isFailure(outcome) ? (errorCode ?? outcome?.replace('-', '_')) : undefined,
    'rpc.response.status_code': errorCode,
    ...networkAttributes(row, url),
    'inspector.server': source.server,
  };
  return Object.fromEntries(
    Object.entries(all)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, typeof value === 'string' ? wellFormed(value) : value]),
  );
}

function spanOf(source: SpanSource, row: Row, facts: RequestFacts, resource: Span['resource']): Span {
  const { method = '', name, time, duration = 0, outcome, ticks = [] } = wholeCall(row);
  const { own, parent } = contextsOf(source, row);
  const subject = SUBJECTS.get(method);
  return {
    name: wellFormed(name !== undefined && subject?.startsWith('gen_ai') ? `${method} ${name}` : method),
    kind: row.dir === 'out' ? SpanKind.CLIENT : SpanKind.SERVER,
    spanContext: () => own,
    parentSpanContext: parent,
    startTime: hrTime(time),
    endTime: hrTime(time + duration),
    duration: hrTime(duration),
    ended: true,
    status: { code: isFailure(outcome) ? SpanStatusCode.ERROR : SpanStatusCode.UNSET },
    attributes: attributesOf(source, row, facts),
    events: ticks.map((offset) => ({ name: 'progress', time: hrTime(time + offset) })),
    links: [],
    resource,
    instrumentationScope: CLIENT_INFO,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  };
}

function createExporter({ env } = process): ProtobufExporter | JsonExporter {
  const protocol = (
    env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ||
    env.OTEL_EXPORTER_OTLP_PROTOCOL ||
    'http/protobuf'
  ).trim();
  if (protocol === 'http/protobuf') return new ProtobufExporter();
  if (protocol === 'http/json') return new JsonExporter();
  throw new InspectorError(
    `Inspector sends spans as http/protobuf or http/json, not as ${protocol} (OTEL_EXPORTER_OTLP_PROTOCOL).`,
  );
}

async function storedFacts({ ledger, file, length }: Trace): Promise<SpanFacts> {
  const facts = new SpanFacts(ledger);
  for (let seq = 0; seq < length;) {
    const events = file?.readFrom(seq, READ_BYTES) ?? [];
    for (const event of events) facts.take(event);
    seq = (events.at(-1)?.seq ?? seq) + 1;
    await setImmediate();
  }
  return facts;
}

/**
 * Sends the requests among `rows` that have ended, and resolves with their number. Without `followed`, their facts
 * are read from the trace's file.
 */
export async function sendSpans(
  source: SpanSource,
  rows: Iterable<Row>,
  followed?: SpanFacts,
): Promise<number> {
  const exporter = createExporter();
  const resource = resourceFromAttributes({ 'service.name': CLIENT_INFO.name }).merge(
    detectResources({ detectors: [envDetector] }),
  );
  const ended: Row[] = [];
  for (const row of rows) if (hasEnded(row)) ended.push(row);
  try {
    const facts = followed ?? (await storedFacts(source.trace));
    for (let at = 0; at < ended.length; at += BATCH) {
      const spans = ended
        .slice(at, at + BATCH)
        .map((row) => spanOf(source, row, facts.release(row), resource));
      const { error } = await new Promise<{ error?: Error }>((resolve) => exporter.export(spans, resolve));
      if (!error) continue;
      const cause = error.message || ('code' in error ? String(error.code) : error.name);
      throw new InspectorError(`The spans could not be sent: ${cause}.`, {
        hint: 'Start the collector, or set its URL in OTEL_EXPORTER_OTLP_ENDPOINT. The default is http://localhost:4318.',
      });
    }
  } finally {
    await exporter.shutdown();
  }
  return ended.length;
}
