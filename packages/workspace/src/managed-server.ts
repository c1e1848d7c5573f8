import { InspectorError } from '@inspector/errors/error';
import type { AuthSession } from '@inspector/oauth/session';
import { Connection } from '@inspector/client/connection';
import { LogLevelControl } from '@inspector/client/log-level';
import { ServerLists } from '@inspector/client/server-lists';
import { feedSpans } from '@inspector/trace/spans/span-feed';
import type { SpanSource } from '@inspector/trace/spans/spans';
import { ResourceSubscriptions } from '@inspector/client/subscriptions/resource-subscriptions';
import { Trace } from '@inspector/trace/trace';
import type { SourceWatch } from './watch/source-watch.ts';
import { type ServerEntry, supply } from '@inspector/store/entry';
import { maskedConfig } from '@inspector/store/masked';
import type { ServerView } from '@inspector/api/views';
import type { Row } from '@inspector/events/row';
import { changesBetween } from '@inspector/config/changes';
import type { ServerConfig } from '@inspector/config/server';
import type { Handshake } from '@inspector/protocol/status';
import { countApps } from './app-lists.ts';
import type { Edited } from './edit-entry.ts';
import { identityOf } from './identity.ts';
import { RowSearch } from './rows/row-search.ts';
import { type Overrides, startsTheSame, tuningOf } from './settings-change.ts';
import { startRecording } from './start-recording.ts';

const asItIs: Overrides = (config) => config;
const DISABLED_WARNING = 'It is disabled in its file, so its host does not start it.';
const STALE_WARNING = 'Its settings have changed since it was started. Restart it to use them.';

/** One server of the page: its settings, and the connection, lists and trace that belong to them. */
export class ManagedServer {
  readonly id: string;
  readonly trace = new Trace();
  readonly connection = new Connection(this.trace);
  readonly search = new RowSearch(this.trace);
  readonly lists: ServerLists;
  readonly logLevel: LogLevelControl;
  readonly subscriptions: ResourceSubscriptions;
  entry: ServerEntry;
  source: ServerView['source'];
  /** What the command line adds to the entry. */
  overrides = asItIs;
  /** From `--watch=PATH`. */
  watchPath: string | undefined;
  /** False: the trace's file has no name, and goes with the process. */
  keepsTrace = true;

  readonly #onChange: () => void;
  /** Kept in memory only. */
  #values: Record<string, string> = {};
  #startedWith: ServerConfig | undefined;
  #handshake: Handshake | undefined;
  #generation = 0;
  #revision = 0;
  readonly #closing = new AbortController();
  #watch: SourceWatch | undefined;
  #flushSpans: (() => Promise<void>) | undefined;

  constructor(id: string, entry: ServerEntry, source: ServerView['source'], onChange: () => void) {
    this.id = id;
    this.entry = entry;
    this.source = source;
    this.#onChange = onChange;
    this.logLevel = new LogLevelControl(this.connection);
    this.lists = new ServerLists(this.connection);
    this.subscriptions = new ResourceSubscriptions(this.connection);
    // Input waits in `connection.inputs` until the user answers it.
    this.connection.inputs.responder = () => undefined;
    this.connection.auth.owner = entry.owner;
    this.connection.auth.holdsRequests = true;
    for (const part of [this.logLevel, this.lists, this.subscriptions, this.connection.inputs])
      part.subscribe(() => onChange());
    this.connection.auth.subscribe((event) => {
      if (event === 'changed') onChange();
      else if (!this.isRunning && !this.lacksValues) this.restart();
    });
    this.trace.findings.subscribe((row) => this.#rowChanged(row));
    this.trace.subscribe((event) => {
      if (event.type === 'status' && event.status.state === 'connected') {
        this.#handshake = event.status.greeting;
        this.#generation++;
      }
      this.#revision++;
      onChange();
    });
  }

  get isRunning(): boolean {
    const { state } = this.connection.status;
    return state === 'connected' || state === 'connecting';
  }

  /** With its real secrets. */
  get config(): ServerConfig {
    return this.overrides(supply(this.entry, this.#values).config);
  }

  get lacksValues(): boolean {
    return supply(this.entry, this.#values).requiredVariables.some(({ optional }) => !optional);
  }

  view(): ServerView {
    const { secrets, ledger, findings } = this.trace;
    const { name, requiredVariables, warnings, disabled } = supply(this.entry, this.#values);
    this.#learnSecrets();
    const { protocol, console, network, logs } = ledger.views;
    const isStale = this.isRunning && this.#startedWith && !startsTheSame(this.#startedWith, this.config);
    // Without the values given in the page, so that saving the settings never stores them.
    const shown = { ...this.entry, config: this.overrides(this.entry.config) };
    const config = maskedConfig(shown, secrets);
    return {
      id: this.id,
      identity: identityOf(config),
      name,
      source: this.source,
      config,
      overridden: changesBetween(this.entry, shown).map(({ path }) => path),
      requiredVariables,
      given: this.entry.requiredVariables.filter((variable) => Object.hasOwn(this.#values, variable.name)),
      warnings: secrets.maskStrings([
        ...warnings,
        ...(isStale ? [STALE_WARNING] : []),
        ...(disabled ? [DISABLED_WARNING] : []),
      ]),
      status: this.connection.status,
      auth: this.connection.auth.summary(),
      handshake: this.#handshake,
      generation: this.#generation,
      lists: this.lists.states(),
      inputs: this.connection.inputs
        .pending()
        .map(({ id, kind, since, call, row }) => ({ id, kind, since, call, row })),
      taskCount: ledger.followUps.tasks.length,
      appCount: countApps(this.lists.body('tools')),
      subscriptions: this.subscriptions.list(),
      logging: this.logLevel.state,
      loggers: [...ledger.loggers],
      changeCount: this.lists.changes().length,
      watch: this.#watch && { paths: [this.#watch.path], paused: this.#watch.note },
      trace: {
        revision: this.#revision,
        rows: {
          protocol: protocol.length,
          console: console.length,
          network: network.length,
          logs: logs.length,
        },
        problems: findings.size,
      },
    };
  }

  #learnSecrets(): void {
    this.trace.secrets.addAll(supply(this.entry, this.#values).secrets);
  }

  recordTo(path?: string): void {
    startRecording(this, path);
  }

  /** What a file says of a server is never started, saved or spoken to. */
  requireOwn(): void {
    if (this.source === 'tap' || this.source === 'recording')
      throw new InspectorError(`This is a ${this.source}, so it can only be read.`);
  }

  authSession(): Promise<AuthSession> {
    this.requireOwn();
    const { config } = this;
    if (config.type === 'stdio') throw new InspectorError('A command has no sign-in.');
    if (!this.trace.file) this.recordTo();
    this.#learnSecrets();
    this.trace.secrets.maskConfig(config);
    return this.connection.auth.sessionFor(config);
  }

  /** Does not wait for the connection. */
  restart(): void {
    this.requireOwn();
    const missing = supply(this.entry, this.#values).requiredVariables.filter(({ optional }) => !optional);
    if (missing.length > 0)
      throw new InspectorError(`Give a value for ${missing.map(({ name }) => name).join(', ')} first.`);
    if (!this.trace.file) this.recordTo();
    this.#learnSecrets();
    this.#startedWith = this.config;
    void this.connection.connect(this.#startedWith);
    this.lists.configure(this.#startedWith);
    this.logLevel.configure(this.#startedWith);
  }

  /** Waits for a connection that is under way, or about to be because files have changed. */
  async connected(): Promise<Connection> {
    this.requireOwn();
    this.#watch?.flush();
    const status = await this.connection.settled();
    if (status.state === 'connected') return this.connection;
    throw new InspectorError(
      status.state === 'failed' ? status.failure.message : 'The server is not connected.',
    );
  }

  edit({ entry, overrides }: Edited): void {
    this.overrides = overrides;
    this.follow(entry);
    this.#applySettings();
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
    this.#values = { ...this.#values, ...values };
    this.#applySettings();
  }

  #applySettings(): void {
    const { config } = this;
    this.connection.retune(tuningOf(config));
    if (this.isRunning && this.#startedWith && !startsTheSame(this.#startedWith, config)) this.restart();
    this.lists.configure(config);
    if (this.#watch) this.setWatching(true).catch(() => this.setWatching(false));
    this.#onChange();
  }

  async setWatching(enabled: boolean): Promise<void> {
    this.requireOwn();
    const { SourceWatch, defaultWatchPath } = await import('./watch/source-watch.ts');
    const path = enabled ? (this.watchPath ?? defaultWatchPath(this.config)) : undefined;
    if (enabled && path === undefined) {
      throw new InspectorError(
        'It is not clear where the files of this server are. Set its working directory, or start Inspector with --watch=PATH.',
      );
    }
    if (path === this.#watch?.path) return;
    const old = this.#watch;
    const restart = (): void => {
      if (this.connection.status.state !== 'disconnected' && !this.lacksValues) this.restart();
    };
    this.#watch =
      path === undefined ? undefined : new SourceWatch(path, this.trace, { restart, noted: this.#onChange });
    await Promise.all([old?.close(), this.#watch?.ready]);
    this.#onChange();
  }

  get spanSource(): SpanSource {
    return { trace: this.trace, server: this.entry.name };
  }

  sendSpansLive(): void {
    this.#flushSpans = feedSpans(this.spanSource);
  }

  pin(row: Row, pinned: boolean): void {
    row.pinned = pinned;
    this.#rowChanged(row);
  }

  #rowChanged(row: Row): void {
    this.search.touch(row);
    this.touch();
  }

  /** Tells the front end that something of this server's is worth fetching again. */
  touch(): void {
    this.#revision++;
    this.#onChange();
  }

  /** Aborted when the server is removed, or we end. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#watch?.close(), this.connection.disconnect()]);
    await this.#flushSpans?.();
    this.trace.close();
  }
}
