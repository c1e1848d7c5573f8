import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InspectorError } from '@inspector/errors/error';
import { RecordingFile } from '@inspector/trace/files/recording-file';
import type { RecordingsBody } from '@inspector/api/recordings';
import { RecordingError } from '@inspector/events/header';
import type { ManagedServer } from '../managed-server.ts';
import type { Registry } from '../registry.ts';
import {
  createTraceFile,
  isWritten,
  KEPT,
  newTracePath,
  sizeOf,
  type TraceFile,
  traceFiles,
  traceFolder,
} from '../trace-files.ts';
import { ObservedServer, type Subject } from './observed-server.ts';
import { glanceAt } from './saved.ts';

const SCAN_MS = 250;
/** A host starts its server anew again and again. Older taps stay among the recordings. */
const ENDED_TAPS_SHOWN = 10;

function openFile(path: string, name?: string): RecordingFile {
  try {
    return new RecordingFile(path, name);
  } catch (error) {
    throw error instanceof RecordingError ? new InspectorError(error.message) : error;
  }
}

/** In the state folder, or else in the system's temporary one. */
function createCopy(usual: string): { path: string; fd: number } {
  try {
    return { path: usual, fd: createTraceFile(usual) };
  } catch {
    const path = join(tmpdir(), basename(usual));
    return { path, fd: createTraceFile(path) };
  }
}

/** The recordings in the state folder, and the way from any recording or tap to a server of the registry. */
export class Recordings {
  readonly #registry: Registry;
  readonly #since = Date.now();
  /** The taps that need no second look. */
  readonly #seen = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  #copies = 0;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  #adopt(subject: Subject): ObservedServer {
    return this.#registry.admit((id, onChange) => new ObservedServer(id, subject, onChange));
  }

  #serverOf(path: string): ManagedServer | undefined {
    return this.#registry.all().find(({ trace }) => trace.file?.path === path);
  }

  /** Returns at once, and reads the file in the background. One that is shown already is not opened again. */
  open(path: string): ManagedServer {
    return this.#serverOf(resolve(path)) ?? this.#adopt({ file: openFile(resolve(path), path) });
  }

  /** Bodies are read from disk, so the bytes go to a file, which has no name once it is open. */
  async openStream(name: string, bytes: NodeJS.ReadableStream): Promise<ManagedServer> {
    const { path, fd } = createCopy(newTracePath(`copy${++this.#copies}`, { keep: false }));
    try {
      await pipeline(bytes, createWriteStream(path, { fd }));
      return this.#adopt({ file: openFile(path, name), copyOf: name });
    } finally {
      await rm(path, { force: true });
    }
  }

  async #saved(name: string): Promise<TraceFile> {
    const file = (await traceFiles()).find((each) => each.name === name && each.isKept);
    if (!file)
      throw new InspectorError(`There is no recording ${name}. It may have been pruned.`, {
        code: 'not_found',
      });
    return file;
  }

  async openSaved(name: string): Promise<ManagedServer> {
    const file = await this.#saved(name);
    const isLiveTap = file.isTap && (await isWritten(file));
    return this.#serverOf(file.path) ?? (isLiveTap ? this.#follow(file) : this.open(file.path));
  }

  async #isLive(file: TraceFile): Promise<boolean> {
    if (file.pid !== process.pid) return isWritten(file);
    const server = this.#serverOf(file.path);
    return server !== undefined && !(server instanceof ObservedServer);
  }

  async list(): Promise<RecordingsBody> {
    const kept = (await traceFiles()).filter(({ isKept }) => isKept);
    const recordings = await Promise.all(
      kept.map(async (file) => ({
        name: file.name,
        started: file.started,
        isTap: file.isTap,
        bytes: await sizeOf(file),
        isLive: await this.#isLive(file),
        ...(await glanceAt(file)),
      })),
    );
    return { recordings, folder: traceFolder(), kept: KEPT, isRecording: this.#registry.keepsTraces };
  }

  async remove(name: string): Promise<void> {
    const file = await this.#saved(name);
    if (await this.#isLive(file))
      throw new InspectorError(
        'This recording is still being written. Stop its tap, or remove its server, first.',
      );
    const server = this.#serverOf(file.path);
    if (server) await this.#registry.remove(server);
    await rm(file.path, { force: true });
  }

  #follow({ path, name, pid }: TraceFile): ObservedServer {
    const server = this.#adopt({ file: openFile(path, name), tapPid: pid });
    this.#seen.add(name);
    const ended = this.#registry.from('tap').filter((tap) => tap instanceof ObservedServer && tap.hasEnded);
    for (const old of ended.slice(0, -ENDED_TAPS_SHOWN)) this.#registry.remove(old).catch(old.trace.report);
    return server;
  }

  /**
   * Shows each tap that runs, or that starts from now on, however short its life. The folder is polled, since
   * a watcher would wake for every event that is written in it. Resolves after the first look.
   */
  async followTaps(): Promise<void> {
    const unseen = (await traceFiles()).filter(({ isTap, name }) => isTap && !this.#seen.has(name));
    for (const file of unseen.toReversed()) {
      const isNew = file.started >= this.#since;
      if (!isNew && !file.hasProcess()) this.#seen.add(file.name);
      else if ((isNew || (await isWritten(file))) && !this.#isClosed) this.#tryToFollow(file);
    }
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.followTaps(), SCAN_MS).unref();
  }

  #tryToFollow(file: TraceFile): void {
    try {
      if (!this.#seen.has(file.name)) this.#follow(file);
    } catch {
      // Its header may be about to be written. If not, the list of recordings says what is wrong with it.
      if (!file.hasProcess()) this.#seen.add(file.name);
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }
}
