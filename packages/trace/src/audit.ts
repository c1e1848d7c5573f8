import type { KnownFinding } from '@inspector/checks/findings/finding';
import { checkMessage } from '@inspector/checks/message';
import { NotificationCheck } from '@inspector/checks/notifications';
import { isPlainLog } from '@inspector/checks/plain-log';
import { ResultSafety } from '@inspector/checks/safety/results';
import {
  checkAcceptance,
  checkPairing,
  checkStream,
  checkStreamCoding,
  notJson,
} from '@inspector/checks/stream';
import { checkOutput, checkResultSize } from '@inspector/checks/tool-result';
import type { TraceEvent } from '@inspector/events/events';
import type { Entry, Ledger } from '@inspector/events/ledger';
import type { OpenRequest } from '@inspector/events/pairing';
import type { Row } from '@inspector/events/row';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { envelopesOf } from '@inspector/protocol/envelope';
import type { Finding } from '@inspector/protocol/finding';
import { MaskWords } from '@inspector/secrets/masks';
import type { Secrets } from '@inspector/secrets/secrets';
import type { Validator } from '@inspector/workers/validate';
import { EventAudit } from './event-audit.ts';
import { type FindingLog, internalError } from './finding-log.ts';
import { ListAudit } from './list-audit.ts';
import { toolResultIn } from './tool-result.ts';

/** `value` is the parsed text of a message. */
export interface Checked {
  event: TraceEvent;
  value: unknown;
}

interface Job extends Checked {
  entries: Entry[];
  /** The text that is recorded, where that has masks and `event` is the original. */
  recorded?: string;
  /** The call that was running, if exactly one was. */
  during: Row | undefined;
  /** Present for a plain log message. */
  run?: LogRun;
}

/** Plain log messages with no other message between them. Once one has passed, the rest need no check. */
interface LogRun {
  hasPassed: boolean;
}

type MessageEvent = Extract<TraceEvent, { type: 'message' }>;

const isStreamType = ([name, value]: [string, string]): boolean =>
  name === 'content-type' && value.includes('text/event-stream');

/** Runs the checks over a trace's events, a turn of the event loop behind them, so that no answer waits for it. */
export class Audit {
  readonly #ledger: Ledger;
  readonly #log: FindingLog;
  readonly #secrets: Secrets;
  readonly #record: (finding: KnownFinding, row: number) => void;
  readonly #words = new MaskWords();
  #queue: Job[] = [];
  #running: Promise<void> | undefined;
  #during: Row | undefined;
  #logRun: LogRun | undefined;
  #version: string | undefined;
  #hasEndpoint = false;
  #lastStray: string | undefined;
  #validator: Promise<Validator> | undefined;
  /** The open HTTP exchanges whose answer is an event stream. */
  readonly #streams = new Set<number | undefined>();
  /** The open HTTP exchanges that posted no request. */
  readonly #unanswerable = new Set<number>();
  readonly #notifications = new NotificationCheck();
  readonly #safety = new ResultSafety((text) => this.#secrets.mask(text));
  readonly #lists = new ListAudit((row, findings) => this.#report(row, findings));
  readonly #events = new EventAudit((seq, found) => this.#report(this.#ledger.rowOf(seq), [found]));
  readonly #toolsWithOutputSchema = new Map<unknown, unknown>();
  #hasListedTools = false;
  /** The latest result that came before the tools were listed. */
  #early: { name: unknown; check(tool: unknown): Promise<void> } | undefined;

  constructor(
    ledger: Ledger,
    log: FindingLog,
    secrets: Secrets,
    record: (finding: KnownFinding, row: number) => void,
  ) {
    this.#ledger = ledger;
    this.#log = log;
    this.#record = record;
    this.#secrets = secrets;
  }

  /** Rules never see a mask: they get the `original` of a masked event, or plain words if it is not known. */
  enqueue(shown: Checked, entries: Entry[], original?: Checked): void {
    const { event, value } = original ?? this.#withWords(shown);
    const isPlain =
      event.type === 'message' &&
      event.dir === 'in' &&
      !event.framing &&
      event.base64 === undefined &&
      isPlainLog(event.text, value);
    if (isPlain && this.#logRun?.hasPassed) return;
    if (isPlain) this.#logRun ??= { hasPassed: false };
    else if (event.type !== 'stderr') this.#logRun = undefined;
    const run = isPlain ? this.#logRun : undefined;
    const parts = event !== shown.event && event.type === 'message' && envelopesOf(event.text, value);
    const checked = parts ? entries.map((entry, index) => ({ ...entry, envelope: parts[index] })) : entries;
    const recorded = original && 'text' in shown.event ? shown.event.text : undefined;
    this.#queue.push({
      event,
      value,
      entries: checked,
      recorded,
      run,
      during: this.#ledger.followUps.onlyCall,
    });
    this.#running ??= this.#run();
  }

  #withWords(shown: Checked): Checked {
    const { event, value } = shown;
    if (!event.masked || event.type !== 'message') return shown;
    const text = this.#words.fill(event.text);
    return { event: { ...event, text }, value: parseJson(text) ?? value };
  }

  /** As the rows have it. */
  #masked<T>(value: T): T {
    return this.#secrets.maskStrings(this.#words.restore(value));
  }

  async caughtUp(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    while (this.#queue.length > 0) {
      const jobs = this.#queue;
      this.#queue = [];
      for (const job of jobs) {
        try {
          const loading = this.#check(job);
          if (loading) await loading;
          const row = job.entries[0]?.row;
          if (job.run && row) job.run.hasPassed = this.#log.of(row).length === 0;
        } catch (error) {
          this.#report(job.entries[0]?.row, [internalError(error)]);
        }
      }
      await this.#events.checkPayloads();
    }
    this.#running = undefined;
  }

  /** A finding is also its call's. An error in what belongs to no request is that of the call that was running. */
  readonly #report = (row: Row | undefined, findings: Finding[]): void => {
    if (!row) return;
    for (const finding of findings) {
      const isStray = row.parent === undefined && row.kind !== 'request' && row.kind !== 'http';
      const call = isStray && finding.severity === 'error' ? this.#during : this.#ledger.firstOf(row);
      this.#log.add(row, this.#masked(finding), call);
    }
  };

  #check(job: Job): Promise<unknown> | undefined {
    const { event, entries } = job;
    const row = entries[0]?.row;
    this.#during = job.during;
    this.#events.note(event, entries);
    this.#report(row, checkStream(event, this.#lastStray));
    if (event.type === 'stdout') this.#lastStray = event.text;
    else if (event.type === 'message' && event.dir === 'in') this.#lastStray = undefined;
    if (event.type === 'status') {
      if (event.status.state === 'connecting') [this.#version, this.#hasEndpoint] = [undefined, false];
      if (event.status.state === 'connected') this.#version = event.status.greeting.protocolVersion;
    } else if (event.type === 'notice') {
      this.#report(row, [event.finding]);
      // A list that we cut short has no last page to wait for.
      this.#lists.finish(row?.method, this.#version);
    } else if (event.type === 'message') return this.#checkMessage(job, event);
    else this.#checkHttp(event, row);
    return undefined;
  }

  #checkHttp(event: TraceEvent, row: Row | undefined): void {
    if (event.type === 'http-request' && event.message !== undefined) {
      // A response and a cancellation are folded into their request's row.
      const posted = this.#ledger.rowOf(event.message);
      if (posted?.kind === 'notification' || posted?.seq !== event.message) this.#unanswerable.add(event.seq);
    } else if (event.type === 'http-response') {
      if (event.headers.some(isStreamType)) this.#streams.add(event.http);
      if (this.#streams.has(event.http)) this.#report(row, checkStreamCoding(event.headers));
      // The older SSE transport, which alone has an endpoint event, names no status.
      if (this.#unanswerable.has(event.http) && !this.#hasEndpoint)
        this.#report(row, checkAcceptance(event.status));
    } else if (event.type === 'http-data') this.#hasEndpoint ||= event.event === 'endpoint';
    else if (event.type === 'http-end')
      for (const open of [this.#streams, this.#unanswerable]) open.delete(event.http);
  }

  #checkMessage({ value, entries, recorded }: Job, event: MessageEvent): Promise<unknown> | undefined {
    const { text, dir } = event;
    const version = this.#version;
    const isBatch = Array.isArray(value);
    const requests = entries.map(({ envelope, request }) =>
      envelope?.kind === 'response' ? request : undefined,
    );
    if (value === undefined) this.#report(entries[0]?.row, [notJson(text)]);
    else {
      const message = { text, value, dir, version, ...(isBatch ? { requests } : { request: requests[0] }) };
      for (const { part = 0, ...finding } of checkMessage(message))
        this.#report(entries[part]?.row, [finding]);
    }
    const loading: Promise<void>[] = [];
    entries.forEach((entry, part) => {
      const { row, envelope, request } = entry;
      this.#report(row, this.#notifications.check(dir, entry));
      if (dir === 'out') return;
      this.#report(row, checkPairing(event.seq, entry));
      if (entry.error === 'twice') return;
      if (envelope?.kind === 'response' && request)
        this.#report(row, this.#safety.check(request.method, envelope));
      if (envelope?.kind === 'response' && request && isRecord(envelope.result)) {
        this.#lists.note(request, envelope.result, version);
        if (request.method === 'tools/list') {
          this.#noteTools(request, envelope.result);
          loading.push(this.#checkEarlyResult());
        }
      }
      const found = toolResultIn(entry, this.#ledger.firstOf(row));
      if (!found) return;
      this.#report(row, checkResultSize(text, found.result, this.#streams.has(event.http)));
      const tool = this.#toolsWithOutputSchema.get(found.tool);
      const path = isBatch ? [part, ...found.path] : found.path;
      const check = (against: unknown): Promise<void> =>
        this.#checkOutput(row, against, found.result, recorded && textAt(recorded, path));
      if (tool) loading.push(check(tool));
      else if (!this.#hasListedTools) this.#early = { name: found.tool, check };
    });
    return loading.length > 0 ? Promise.all(loading) : undefined;
  }

  #noteTools({ params }: OpenRequest, { tools, nextCursor }: Record<string, unknown>): void {
    if (!Array.isArray(tools)) return;
    this.#hasListedTools = true;
    // One page says nothing of the tools on the others.
    if (params.cursor === undefined && typeof nextCursor !== 'string') this.#toolsWithOutputSchema.clear();
    for (const tool of tools) {
      if (!isRecord(tool) || typeof tool.name !== 'string') continue;
      if ('outputSchema' in tool) this.#toolsWithOutputSchema.set(this.#masked(tool.name), tool);
      else if (this.#toolsWithOutputSchema.size > 0)
        this.#toolsWithOutputSchema.delete(this.#masked(tool.name));
    }
  }

  async #checkEarlyResult(): Promise<void> {
    const early = this.#early;
    const tool = early && this.#toolsWithOutputSchema.get(early.name);
    if (!tool) return;
    this.#early = undefined;
    await early.check(tool);
  }

  /** `recorded` is the text of the result, where that has masks. */
  async #checkOutput(row: Row, tool: unknown, result: unknown, recorded?: string): Promise<void> {
    // Most servers never need it.
    this.#validator ??= import('@inspector/workers/validate').then(({ Validator }) => new Validator());
    const { validate } = await this.#validator;
    const findings = await checkOutput(tool, result, validate);
    const read = findings.length > 0 && recorded !== undefined && parseJson(this.#words.fill(recorded));
    if (!isRecord(read)) return this.#report(row, findings);
    // A reader of the recording cannot tell that a secret itself breaks the schema, so that is written down.
    const reread = new Set(
      (await checkOutput(tool, read, validate)).map((each) => this.#masked(each.message)),
    );
    for (const finding of findings) {
      if (reread.has(this.#masked(finding.message))) this.#report(row, [finding]);
      else this.#record(finding, row.seq);
    }
  }
}
