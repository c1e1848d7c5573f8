import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@inspector/errors/error';
import { givenNames } from './given-names.ts';
import { ObservedTraffic } from './observed-traffic.ts';
import { Playback } from '@inspector/trace/files/playback';
import type { RecordingFile } from '@inspector/trace/files/recording-file';
import type { Trace } from '@inspector/trace/trace';
import type { ServerLists } from '@inspector/client/server-lists';
import { Subscribable } from '@inspector/events/subscribable';
import type { Status } from '@inspector/protocol/status';
import type { ServerEntry } from '@inspector/store/entry';
import { stateDirectory } from '@inspector/store/paths';
import type { ServerView } from '@inspector/api/views';
import { remoteConfigFor } from '@inspector/config/command-line';
import type { TapTarget, TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { Observation } from '@inspector/api/recordings';
import type { ServerConfig } from '@inspector/config/server';
import { isRunning } from '@inspector/instances/pid';

export interface Subject {
  file: RecordingFile;
  /** The name of a file that is only a copy, and has no path to show. */
  copyOf?: string;
  /** The process of a tap, which is followed for as long as that runs. */
  tapPid?: number;
}

const FOLLOW_MS = 50;
const UNKNOWN: ServerConfig = { type: 'stdio', command: '', args: [], env: {} };

const configOf = (target: TapTarget): ServerConfig =>
  target.type === 'stdio' ? { ...target, env: {} } : { ...target, headers: {} };

export function entryOf({ file, copyOf }: Subject): ServerEntry {
  const name = file.server ?? copyOf ?? basename(file.path);
  const config = file.tap ? configOf(file.tap) : UNKNOWN;
  return { name, config, requiredVariables: [], warnings: [], disabled: false };
}

interface Observed {
  trace: Trace;
  lists: ServerLists;
  entry: ServerEntry;
  closed: AbortSignal;
}

/** What a server has in place of a connection. */
export type Observing = Pick<
  Observer,
  'hasEnded' | 'isOfTap' | 'status' | 'warnings' | 'usedLists' | 'observation'
>;

/** Fills a server from a file: a tap's as it grows, or an opened recording. */
export class Observer extends Subscribable {
  /** Resolves when the file has been read to its end, which for a tap is when that has ended. */
  readonly loaded: Promise<void>;
  readonly #subject: Subject;
  readonly #server: Observed;
  readonly #playback: Playback;
  readonly #traffic: ObservedTraffic;
  #phase: 'loading' | 'live' | 'ended' = 'loading';
  #givenNames: string[] | undefined;
  #failure: string | undefined;

  constructor(subject: Subject, server: Observed) {
    super();
    this.#subject = subject;
    this.#server = server;
    this.#traffic = new ObservedTraffic(server.lists);
    this.#playback = new Playback(subject.file, server.trace);
    server.trace.subscribe((event, entries) => this.#take(event, entries));
    this.loaded = this.#load().finally(() => this.notify());
  }

  get hasEnded(): boolean {
    return this.#phase === 'ended';
  }

  get isOfTap(): boolean {
    return this.#subject.file.tap !== undefined;
  }

  get status(): Status {
    return this.#playback.status;
  }

  get warnings(): string[] {
    return [...this.#subject.file.warnings, ...(this.#failure === undefined ? [] : [this.#failure])];
  }

  get usedLists(): ServerView['lists'] {
    return this.#traffic.lists.used;
  }

  get observation(): Observation {
    const { file, copyOf, tapPid } = this.#subject;
    return {
      path: copyOf === undefined ? file.path : undefined,
      isOwn: dirname(file.path).startsWith(stateDirectory()),
      isLive: tapPid !== undefined && !this.hasEnded,
      progress: this.#phase === 'loading' ? file.progress : undefined,
      started: this.#playback.started,
      host: this.#traffic.host,
      givenNames: this.#givenNames,
    };
  }

  async #load(): Promise<void> {
    const { tapPid } = this.#subject;
    try {
      while (tapPid !== undefined && isRunning(tapPid) && !this.#server.closed.aborted) {
        await this.#playback.readOn();
        if (this.#phase === 'loading') {
          this.#phase = 'live';
          this.notify();
        }
        await sleep(FOLLOW_MS);
      }
      await this.#playback.finish();
      this.#traffic.lists.end();
    } catch (error) {
      this.#failure = `The rest of the file could not be read: ${messageOf(error)}`;
    }
    this.#phase = 'ended';
  }

  #take(event: TraceEvent, entries: Entry[]): void {
    if (this.#server.entry.config === UNKNOWN) this.#learnTarget(event);
    this.#givenNames ??= givenNames(event);
    this.#traffic.take(event, entries, this.status);
  }

  #learnTarget(event: TraceEvent): void {
    const { entry } = this.#server;
    if (event.type === 'http-request') entry.config = remoteConfigFor(event.url);
    if (event.type !== 'spawn' || event.role) return;
    const { command, args, cwd } = event;
    entry.config = configOf({ type: 'stdio', command, args, cwd });
  }
}
