import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@inspector/errors/error';
import { hostOf } from './host.ts';
import { OverheardLists } from './observed-lists.ts';
import { Playback } from '@inspector/trace/files/playback';
import type { RecordingFile } from '@inspector/trace/files/recording-file';
import type { SpanSource } from '@inspector/trace/spans/spans';
import type { ServerView } from '@inspector/api/views';
import { remoteConfigFor } from '@inspector/config/command-line';
import type { TapTarget, TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { Host } from '@inspector/api/recordings';
import type { ServerConfig } from '@inspector/config/server';
import { ManagedServer } from '../managed-server.ts';
import { isRunning } from '../trace-files.ts';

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

/** A server that is known only from a file: a tap's as it grows, or an opened recording. It starts nothing. */
export class ObservedServer extends ManagedServer {
  /** Resolves when the file has been read to its end, which for a tap is when that has ended. */
  readonly loaded: Promise<void>;
  readonly path: string | undefined;
  readonly #playback: Playback;
  readonly #overheard = new OverheardLists(this.lists);
  #phase: 'loading' | 'live' | 'ended' = 'loading';
  #host: Host | undefined;
  #failure: string | undefined;

  constructor(id: string, { file, copyOf, tapPid }: Subject, onChange: () => void) {
    const name = file.server ?? copyOf ?? basename(file.path);
    const config = file.tap ? configOf(file.tap) : UNKNOWN;
    const entry = { name, config, requiredVariables: [], warnings: [], disabled: false };
    super(id, entry, tapPid === undefined ? 'recording' : 'tap', onChange);
    this.path = copyOf === undefined ? file.path : undefined;
    this.#playback = new Playback(file, this.trace);
    this.trace.subscribe((event, entries) => this.#hear(event, entries));
    this.loaded = this.#load(tapPid, onChange).finally(onChange);
  }

  get hasEnded(): boolean {
    return this.#phase === 'ended';
  }

  async #load(tapPid: number | undefined, onChange: () => void): Promise<void> {
    try {
      while (tapPid !== undefined && isRunning(tapPid) && !this.hasEnded) {
        await this.#playback.readOn();
        if (this.#phase === 'loading') {
          this.#phase = 'live';
          onChange();
        }
        await sleep(FOLLOW_MS);
      }
      await this.#playback.finish();
      this.#overheard.end();
    } catch (error) {
      this.#failure = `The rest of the file could not be read: ${messageOf(error)}`;
    }
    this.#phase = 'ended';
  }

  #hear(event: TraceEvent, entries: Entry[]): void {
    if (this.entry.config === UNKNOWN) this.#learnTarget(event);
    const [entry] = entries;
    if (event.type !== 'message' || !entry || entries.length > 1) return;
    if (event.dir === 'out') this.#host = hostOf(event.text, entry.envelope, this.#host) ?? this.#host;
    this.#overheard.hear(event.text, entry, this.#playback.status);
  }

  #learnTarget(event: TraceEvent): void {
    if (event.type === 'http-request') this.entry.config = remoteConfigFor(event.url);
    if (event.type !== 'spawn') return;
    const { command, args, cwd } = event;
    this.entry.config = configOf({ type: 'stdio', command, args, cwd });
  }

  override get spanSource(): SpanSource {
    return { ...super.spanSource, isObserved: this.#playback.file.tap !== undefined };
  }

  override view(): ServerView {
    const view = super.view();
    const { file, status, started } = this.#playback;
    return {
      ...view,
      status,
      warnings: [...file.warnings, ...(this.#failure === undefined ? [] : [this.#failure])],
      lists: { ...this.#overheard.used, ...view.lists },
      observed: {
        path: this.path,
        isLive: this.source === 'tap' && !this.hasEnded,
        progress: this.#phase === 'loading' ? file.progress : undefined,
        started,
        host: this.#host,
      },
    };
  }

  override close(): Promise<void> {
    this.#phase = 'ended';
    return super.close();
  }
}
