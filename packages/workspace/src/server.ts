import type { ServerView } from '@inspector/api/views';
import type { Call, CallOptions } from '@inspector/client/call';
import { Connection, type ConnectOptions } from '@inspector/client/connection';
import { connectionError } from '@inspector/client/failures';
import { fetchList } from '@inspector/client/listing';
import { ServerLists } from '@inspector/client/server-lists';
import { type Environment, type ServerConfig, withEnvironment } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import type { Row } from '@inspector/events/row';
import { Subscribable } from '@inspector/events/subscribable';
import type { AuthSession } from '@inspector/oauth/session';
import { type ListKind, LISTS, WORKING_METHODS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Handshake, Status } from '@inspector/protocol/status';
import type { Secrets } from '@inspector/secrets/secrets';
import { type ServerEntry, checkChoices, supply } from '@inspector/store/entry';
import { feedSpans } from '@inspector/trace/spans/span-feed';
import type { SpanSource } from '@inspector/trace/spans/spans';
import { Trace } from '@inspector/trace/trace';
import type { FailedReply } from '@inspector/transport/reply';
import { ALL_STEPS, type StepName } from './features/calls/preparation.ts';
import type { Observing } from './features/recordings/observer.ts';
import { RowSearch } from './features/trace/row-search.ts';
import { checkSources, type Live, startLive, watchFiles } from './live.ts';
import { type Overrides, startsTheSame, tuningOf } from './settings-change.ts';
import { recordTrace, storeOwnTrace } from './trace-files.ts';

export interface ServerOptions {
  id?: string;
  source?: ServerView['source'];
  /** For a command that runs once: nothing is sent unasked, and bodies are stored only with `recordTo`. */
  isOneShot?: boolean;
  /** False: the trace's file has no name, and goes with the process. */
  keepsTrace?: boolean;
  sendsSpans?: boolean;
  /** Those of the server that it is another view of. */
  secrets?: Secrets;
}

const asItIs: Overrides = (config) => config;

/**
 * One server, in any front end: its settings, trace and lists. A tap or a recording has an `observer` in place of
 * a connection. Listeners are told of every change.
 */
export class Server extends Subscribable {
  readonly id: string;
  readonly trace: Trace;
  readonly lists: ServerLists;
  readonly search: RowSearch;
  /** Absent for a tap, a recording and a one-shot command. */
  readonly live: Live | undefined;
  observer: Observing | undefined;
  entry: ServerEntry;
  source: ServerView['source'];
  /** What the command line adds to the entry. */
  overrides = asItIs;
  /** From `--watch=PATH`. */
  watchPath: string | undefined;
  /** That of the command which connected it by name. */
  environment: Environment | undefined;
  /** Those of required variables. They are kept in memory only. */
  values: Record<string, string> = {};
  /** The latest, kept after the connection ends. */
  handshake: Handshake | undefined;
  /** How many times it has connected. */
  generation = 0;
  /** How many times we have started it. */
  starts = 0;
  /** The latest start was for a check or for tests, so nothing is run again after it. */
  skipsReruns = false;
  readonly revisions: ServerView['revisions'] = {};
  /** With `sendsSpans`: sends those that still wait. A failure becomes a finding. */
  readonly flushSpans: (() => Promise<void>) | undefined;

  readonly #connection: Connection | undefined;
  readonly #keepsTrace: boolean;
  readonly #closing = new AbortController();
  #startedWith: ServerConfig | undefined;

  constructor(entry: ServerEntry, options: ServerOptions = {}) {
    super();
    const { id = 's1', source = 'session', isOneShot, keepsTrace = true, sendsSpans } = options;
    [this.id, this.entry, this.source, this.#keepsTrace] = [id, entry, source, keepsTrace];
    this.trace = new Trace(options.secrets);
    this.lists = new ServerLists(this.trace);
    this.search = new RowSearch(this.trace);
    this.trace.server = entry.name;
    const connection = source === 'tap' || source === 'recording' ? undefined : new Connection(this.trace);
    this.#connection = connection;
    if (connection) connection.auth.owner = entry.owner;
    if (connection && !isOneShot) {
      this.live = startLive(connection, this.lists, () => this.notify());
      connection.launcher.subscribe(() => this.notify());
      connection.auth.subscribe((event) => {
        if (event === 'changed') this.notify();
        else if (!this.isRunning && !this.lacksValues) this.restart({ reuse: 'process' });
      });
    }
    this.lists.subscribe(() => this.notify());
    this.trace.findings.subscribe((row) => {
      this.search.touch(row);
      this.touch();
    });
    this.trace.subscribe((event) => {
      if (event.type === 'status' && event.status.state === 'connected') {
        this.handshake = event.status.greeting;
        this.generation++;
        if (!this.live?.preparation.connected(this.config)) this.skipsReruns = false;
      }
      this.touch();
    });
    if (sendsSpans && source !== 'recording') this.flushSpans = feedSpans(this.spanSource);
  }

  get isObserved(): boolean {
    return this.#connection === undefined;
  }

  /** Throws for a tap or a recording, which is never started, saved or spoken to. */
  get connection(): Connection {
    if (!this.#connection) throw new InspectorError(`This is a ${this.source}, so it can only be read.`);
    return this.#connection;
  }

  requireLive(): Live {
    if (!this.live) throw new InspectorError(`This is a ${this.source}, so it can only be read.`);
    return this.live;
  }

  get status(): Status {
    return this.observer?.status ?? this.#connection?.status ?? { state: 'disconnected' };
  }

  get isRunning(): boolean {
    const state = this.#connection?.status.state;
    return state === 'connected' || state === 'connecting';
  }

  /** The entry with the values of its required variables. */
  get supplied(): ServerEntry {
    return supply(this.entry, this.values);
  }

  /** What it is started with, secrets included. */
  get config(): ServerConfig {
    return withEnvironment(this.overrides(this.supplied.config), this.environment);
  }

  /** Without the values of required variables, so that saving or exporting it never stores them. */
  get settings(): ServerEntry {
    return { ...this.entry, config: this.overrides(this.entry.config) };
  }

  get lacksValues(): boolean {
    return this.supplied.requiredVariables.some(({ optional }) => !optional);
  }

  /** It runs with settings that have changed since. */
  get isStale(): boolean {
    return (
      this.isRunning && this.#startedWith !== undefined && !startsTheSame(this.#startedWith, this.config)
    );
  }

  get spanSource(): SpanSource {
    return {
      trace: this.trace,
      server: this.entry.name,
      isObserved: this.source === 'tap' || this.observer?.isOfTap,
    };
  }

  /** Aborted when the server is removed, or we end. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  rowAt(seq: number): Row {
    const row = this.trace.ledger.rowOf(seq);
    if (!row) throw new InspectorError(`The trace has no row ${seq}.`, { code: 'not_found' });
    return row;
  }

  /** For `--record`. To be called before the first event. */
  recordTo(path: string): void {
    recordTrace(this.trace, path);
    // Bodies are read back, which a pipe does not allow.
    if (this.live && !this.trace.file) storeOwnTrace(this.trace, this.id, { keep: false });
  }

  /** To be called before anything is appended: the trace gets its file, and learns the secrets to mask. */
  prepareTrace(): void {
    const { trace } = this;
    if (!trace.file) trace.server = this.entry.name;
    if (this.live && !trace.file) storeOwnTrace(trace, this.id, { keep: this.#keepsTrace });
    trace.secrets.addAll(this.supplied.secrets);
    trace.secrets.maskConfig(this.config);
  }

  authSession(): Promise<AuthSession> {
    const { connection, config } = this;
    if (config.type === 'stdio') throw new InspectorError('A command has no sign-in.');
    this.prepareTrace();
    return connection.auth.sessionFor(config);
  }

  /** Ends what runs, and starts it without waiting. With `only`, nothing but those steps is run again after it. */
  restart({ only, ...options }: ConnectOptions & { only?: StepName[] } = {}): void {
    const { connection, config, live } = this;
    const missing = this.supplied.requiredVariables.filter(({ optional }) => !optional);
    if (missing.length > 0)
      throw new InspectorError(`Give a value for ${missing.map(({ name }) => name).join(', ')} first.`);
    this.prepareTrace();
    this.#startedWith = config;
    this.starts++;
    this.skipsReruns = only !== undefined;
    live?.preparation.expect(options.reuse === 'process' ? undefined : (only ?? ALL_STEPS));
    void connection.connect(config, options);
    if (live) void checkSources(this);
    live?.listLoader.configure(config);
    live?.logLevel.configure(config);
  }

  /** Waits for a start that is under way or due to changed files, and for its set-up calls. Throws if it fails. */
  async connected(): Promise<Connection> {
    const { connection } = this;
    await this.live?.watch?.caughtUp();
    const status = await connection.settled();
    const pending = this.live?.preparation.pending;
    if (pending) return pending.then(() => this.connected());
    if (status.state === 'connected') return connection;
    throw status.state === 'failed'
      ? connectionError(status.failure)
      : new InspectorError('The server is not connected.');
  }

  /** Sends a request now, so await `connected` first. `params` is the exact text of JSON, with true secrets. */
  call(method: string, params?: string, { asTask, ...options }: CallOptions = {}): Call {
    // Progress keeps a long call from timing out. Somebody who is watching reads it from the trace.
    const usual = this.live && WORKING_METHODS.has(method) ? { onProgress: (): void => {} } : {};
    return this.connection.call(method, params, { ...usual, ...options, asTask });
  }

  /** For a one-shot command: fetches a list if the server declares it. Resolves with the reply that failed, if any. */
  async loadList(kind: ListKind): Promise<FailedReply | undefined> {
    if (!offered(this.handshake, LISTS[kind].capability)) return undefined;
    const listing = await fetchList(this.connection, kind);
    this.lists.loaded(kind, listing, false);
    return listing.failed;
  }

  /** Takes over its entry as the catalog has it now. What runs goes on running. */
  follow(entry: ServerEntry): void {
    this.entry = entry;
    this.connection.auth.owner = entry.owner;
    try {
      this.overrides(entry.config);
    } catch {
      // Such as --transport, for an entry that has become a command.
      this.overrides = asItIs;
    }
  }

  supply(values: Record<string, string>): void {
    checkChoices(this.entry.requiredVariables, values);
    this.values = { ...this.values, ...values };
    this.applySettings();
  }

  /** Restarts only if a change needs it. */
  applySettings(): void {
    this.connection.retune(tuningOf(this.config));
    if (this.isStale) this.restart();
    this.live?.listLoader.configure(this.config);
    if (this.live?.watch) this.setWatching(true).catch(() => this.setWatching(false));
    this.notify();
  }

  setWatching(enabled: boolean): Promise<void> {
    return watchFiles(this, enabled);
  }

  /** Tells the front end what is worth fetching again: the trace, or the state of the feature with this name. */
  touch(topic = 'trace'): void {
    this.revisions[topic] = (this.revisions[topic] ?? 0) + 1;
    this.notify();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.live?.watch?.close(), this.#connection?.disconnect()]);
    await this.flushSpans?.();
    this.trace.close();
  }
}
