import { checkDefinitions } from '@inspector/checks/definitions';
import type { KnownFinding } from '@inspector/checks/findings/finding';
import { checkMessage } from '@inspector/checks/message';
import { checkPairing, checkStream, notJson, ProgressCheck } from '@inspector/checks/stream';
import { checkOutput, checkResultSize } from '@inspector/checks/tool-result';
import type { TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { OpenRequest } from '@inspector/events/pairing';
import type { Row } from '@inspector/events/row';
import { isRecord, parseJson } from '@inspector/json/text';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { envelopesOf } from '@inspector/protocol/envelope';
import type { Finding } from '@inspector/protocol/finding';
import { MaskWords } from '@inspector/secrets/masks';
import type { Secrets } from '@inspector/secrets/secrets';
import type { Validator } from '@inspector/workers/validate';
import { type FindingLog, internalError } from './finding-log.ts';

/** `value` is the parsed text of a message. */
export interface Checked {
  event: TraceEvent;
  value: unknown;
}

interface Job extends Checked {
  entries: Entry[];
  /** The text that is recorded, where that has masks and `event` is the original. */
  recorded?: string;
}

/** The pages of a list so far: each item, and the row that brought it. */
interface Pages {
  items: unknown[];
  rows: Row[];
  cursors: Set<unknown>;
}

const listKindOf = (method: string | undefined): ListKind | undefined =>
  LIST_KINDS.find((kind) => LISTS[kind].method === method);

const isStreamType = ([name, value]: [string, string]): boolean =>
  name === 'content-type' && value.includes('text/event-stream');

/** Runs the checks over a trace's events, a turn of the event loop behind them, so that no answer waits for it. */
export class Audit {
  readonly #log: FindingLog;
  readonly #secrets: Secrets;
  readonly #record: (finding: KnownFinding, row: number) => void;
  readonly #words = new MaskWords();
  #queue: Job[] = [];
  #running: Promise<void> | undefined;
  #version: string | undefined;
  #lastStray: string | undefined;
  #validator: Promise<Validator> | undefined;
  /** The open HTTP exchanges whose answer is an event stream. */
  readonly #streams = new Set<number | undefined>();
  readonly #progress = new ProgressCheck();
  readonly #pages = new Map<ListKind, Pages>();
  readonly #toolsWithOutputSchema = new Map<unknown, unknown>();

  constructor(log: FindingLog, secrets: Secrets, record: (finding: KnownFinding, row: number) => void) {
    this.#log = log;
    this.#record = record;
    this.#secrets = secrets;
  }

  /** Rules never see a mask: they get the `original` of a masked event, or plain words if it is not known. */
  enqueue(shown: Checked, entries: Entry[], original?: Checked): void {
    const { event, value } = original ?? this.#withWords(shown);
    const parts = event !== shown.event && event.type === 'message' && envelopesOf(event.text, value);
    const checked = parts ? entries.map((entry, index) => ({ ...entry, envelope: parts[index] })) : entries;
    const recorded = original && 'text' in shown.event ? shown.event.text : undefined;
    this.#queue.push({ event, value, entries: checked, recorded });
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
        } catch (error) {
          this.#report(job.entries[0]?.row, [internalError(error)]);
        }
      }
    }
    this.#running = undefined;
  }

  #report(row: Row | undefined, findings: Finding[]): void {
    if (row) for (const finding of findings) this.#log.add(row, this.#masked(finding));
  }

  #check({ event, value, entries, recorded }: Job): Promise<unknown> | undefined {
    const first = entries[0];
    this.#report(first?.row, checkStream(event, this.#lastStray));
    if (event.type === 'stdout') this.#lastStray = event.text;
    else if (event.type === 'message' && event.dir === 'in') this.#lastStray = undefined;
    if (event.type === 'status') {
      if (event.status.state === 'connecting') this.#version = undefined;
      if (event.status.state === 'connected') this.#version = event.status.greeting.protocolVersion;
    } else if (event.type === 'notice') {
      this.#report(first?.row, [event.finding]);
      // A list that we cut short has no last page to wait for.
      this.#checkList(listKindOf(first?.row.method));
    }
    if (event.type === 'http-end') this.#streams.delete(event.http);
    if (event.type === 'http-response' && event.headers.some(isStreamType)) this.#streams.add(event.http);
    if (event.type !== 'message' || !first) return undefined;

    const { text, dir } = event;
    const request = first.envelope?.kind === 'response' && entries.length === 1 ? first.request : undefined;
    this.#report(
      first.row,
      value === undefined
        ? [notJson(text)]
        : checkMessage({ text, value, dir, version: this.#version, request }),
    );
    if (dir === 'out') return undefined;
    let loading: Promise<unknown> | undefined;
    for (const entry of entries) {
      if (entry.envelope?.kind === 'notification') this.#report(entry.row, this.#progress.check(entry));
      if (entry.envelope?.kind !== 'response') continue;
      this.#report(entry.row, checkPairing(event.seq, entry));
      const { result } = entry.envelope;
      if (!entry.request || !isRecord(result) || entry.error === 'twice') continue;
      this.#notePage(entry.request, result);
      if (entry.request.method === 'tools/call')
        this.#report(entry.row, checkResultSize(text, result, this.#streams.has(event.http)));
      const tool =
        entry.request.method === 'tools/call' && this.#toolsWithOutputSchema.get(entry.request.params.name);
      if (tool) loading = Promise.all([loading, this.#checkOutput(entry.row, tool, result, recorded)]);
    }
    return loading;
  }

  async #checkOutput(row: Row, tool: unknown, result: unknown, recorded?: string): Promise<void> {
    // Most servers never need it.
    this.#validator ??= import('@inspector/workers/validate').then(({ Validator }) => new Validator());
    const { validate } = await this.#validator;
    const findings = await checkOutput(tool, result, validate);
    const read = findings.length > 0 && recorded !== undefined && parseJson(this.#words.fill(recorded));
    if (!isRecord(read)) return this.#report(row, findings);
    // A reader of the recording cannot tell that a secret itself breaks the schema, so that is written down.
    const reread = new Set(
      (await checkOutput(tool, read.result, validate)).map((each) => this.#masked(each.message)),
    );
    for (const finding of findings) {
      if (reread.has(this.#masked(finding.message))) this.#report(row, [finding]);
      else this.#record(finding, row.seq);
    }
  }

  #notePage({ row, method, params }: OpenRequest, result: Record<string, unknown>): void {
    const kind = listKindOf(method);
    const items: unknown = kind && result[kind];
    if (!kind || !Array.isArray(items)) return;
    const isFirst = params.cursor === undefined;
    if (isFirst && kind === 'tools') this.#toolsWithOutputSchema.clear();
    const pages: Pages = (isFirst ? undefined : this.#pages.get(kind)) ?? {
      items: [],
      rows: [],
      cursors: new Set(),
    };
    // A page that leads where we have been has come before.
    if (pages.cursors.has(result.nextCursor)) return;
    pages.cursors.add(result.nextCursor);
    this.#pages.set(kind, pages);
    for (const item of items) {
      pages.items.push(item);
      pages.rows.push(row);
      if (kind === 'tools' && isRecord(item) && typeof item.name === 'string' && 'outputSchema' in item)
        this.#toolsWithOutputSchema.set(this.#masked(item.name), item);
    }
    if (typeof result.nextCursor !== 'string') this.#checkList(kind);
  }

  #checkList(kind: ListKind | undefined): void {
    const pages = kind && this.#pages.get(kind);
    if (!pages) return;
    this.#pages.delete(kind);
    for (const { index, ...finding } of listFindings(kind, pages.items, this.#version)) {
      this.#report(pages.rows[index], [finding]);
    }
  }
}

type Findings = ReturnType<typeof checkDefinitions>;

interface Judged {
  values: unknown[];
  version: string | undefined;
  findings: Findings;
}

/** By a list's first item. */
const judged = new WeakMap<object, Judged>();

/** The lists and the audit both judge the same parsed items. Whichever comes second takes the other's findings. */
export function listFindings(kind: ListKind, values: unknown[], version: string | undefined): Findings {
  const [first] = values;
  if (typeof first !== 'object' || first === null) return checkDefinitions(kind, values, version);
  const known = judged.get(first);
  judged.delete(first);
  if (
    known?.values.length === values.length &&
    known.version === version &&
    known.values.every((value, index) => value === values[index])
  )
    return known.findings;
  const findings = checkDefinitions(kind, values, version);
  judged.set(first, { values: [...values], version, findings });
  return findings;
}
