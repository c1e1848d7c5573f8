import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InspectorError } from '@inspector/errors/error';
import { RecordingFile } from '@inspector/trace/files/recording-file';
import type { RecordingsBody } from '@inspector/api/recordings';
import type { Server } from '../../server.ts';
import type { Workspace } from '../../workspace.ts';
import {
  createTraceFile,
  isWritten,
  KEPT,
  newTracePath,
  sizeOf,
  type TraceFile,
  traceFiles,
  traceFolder,
} from '../../trace-files.ts';
import { stateOf } from '../../state.ts';
import { entryOf, Observer, type Subject } from './observer.ts';
import { glanceAt } from './saved.ts';

const SCAN_MS = 250;
/** A host starts its server anew again and again. Older taps stay among the recordings. */
const ENDED_TAPS_SHOWN = 10;

/** In the state folder, or else in the system's temporary one. */
function createCopy(usual: string): { path: string; fd: number } {
  try {
    return { path: usual, fd: createTraceFile(usual) };
  } catch {
    const path = join(tmpdir(), basename(usual));
    return { path, fd: createTraceFile(path) };
  }
}

/** The recordings in the state folder, and the way from any recording or tap to a server of the workspace. */
class Recordings {
  readonly #workspace: Workspace;
  readonly #since = Date.now();
  /** The taps that need no second look. */
  readonly #seen = new Set<string>();
  /** The files whose process has gone. */
  readonly #ended = new Set<string>();
  #listed = '';
  #copies = 0;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  #adopt(subject: Subject): Server {
    const server = this.#workspace.adopt(
      entryOf(subject),
      subject.tapPid === undefined ? 'recording' : 'tap',
    );
    const observer = new Observer(subject, server);
    observer.subscribe(() => server.notify());
    server.observer = observer;
    return server;
  }

  #serverOf(path: string): Server | undefined {
    return this.#workspace.all().find(({ trace }) => trace.file?.path === path);
  }

  /** Returns at once, and reads the file in the background. One that is shown already is not opened again. */
  open(path: string): Server {
    return this.#serverOf(resolve(path)) ?? this.#adopt({ file: new RecordingFile(resolve(path), path) });
  }

  /** Bodies are read from disk, so the bytes go to a file, which has no name once it is open. */
  async openStream(name: string, bytes: NodeJS.ReadableStream): Promise<Server> {
    const { path, fd } = createCopy(newTracePath(`copy${++this.#copies}`, { keep: false }));
    try {
      await pipeline(bytes, createWriteStream(path, { fd }));
      return this.#adopt({ file: new RecordingFile(path, name), copyOf: name });
    } finally {
      await rm(path, { force: true });
    }
  }

  async #saved(name: string): Promise<TraceFile> {
    const file = (await traceFiles()).find((each) => each.name === name && each.isKept);
    if (!file)
      throw new InspectorError(`There is no recording ${name}. Old recordings are deleted automatically.`, {
        code: 'not_found',
      });
    return file;
  }

  async openSaved(name: string): Promise<Server> {
    const file = await this.#saved(name);
    const isLiveTap = file.isTap && (await isWritten(file));
    return this.#serverOf(file.path) ?? (isLiveTap ? this.#follow(file) : this.open(file.path));
  }

  async #isLive(file: TraceFile): Promise<boolean> {
    if (file.pid !== process.pid) return isWritten(file);
    const server = this.#serverOf(file.path);
    return server !== undefined && !server.isObserved;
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
    return { recordings, folder: traceFolder(), kept: KEPT, isRecording: this.#workspace.keepsTraces };
  }

  async remove(name: string): Promise<void> {
    const file = await this.#saved(name);
    if (await this.#isLive(file))
      throw new InspectorError(
        'This recording is still being written. Stop its tap, or remove its server, first.',
      );
    const server = this.#serverOf(file.path);
    if (server) await this.#workspace.remove(server);
    await rm(file.path, { force: true });
  }

  #follow({ path, name, pid }: TraceFile): Server {
    const server = this.#adopt({ file: new RecordingFile(path, name), tapPid: pid });
    this.#seen.add(name);
    const ended = this.#workspace.from('tap').filter(({ observer }) => observer?.hasEnded);
    for (const old of ended.slice(0, -ENDED_TAPS_SHOWN)) this.#workspace.remove(old).catch(old.trace.report);
    return server;
  }

  /**
   * Shows each tap that runs, or that starts from now on, however short its life. The folder is polled, since
   * a watcher would wake for every event that is written in it. Resolves after the first look.
   */
  async followTaps(): Promise<void> {
    const { closed } = this.#workspace;
    const files = await traceFiles();
    this.#noteChanges(files);
    const unseen = files.filter(({ isTap, name }) => isTap && !this.#seen.has(name));
    for (const file of unseen.toReversed()) {
      const isNew = file.started >= this.#since;
      if (!isNew && !file.hasProcess()) this.#seen.add(file.name);
      else if ((isNew || (await isWritten(file))) && !closed.aborted) this.#tryToFollow(file);
    }
    if (!closed.aborted) setTimeout(() => void this.followTaps(), SCAN_MS).unref();
  }

  /** Other processes write here too. */
  #noteChanges(files: TraceFile[]): void {
    for (const file of files)
      if (!this.#ended.has(file.name) && !file.hasProcess()) this.#ended.add(file.name);
    const listed = files.map(({ name }) => `${name} ${this.#ended.has(name)}`).join();
    if (listed !== this.#listed) this.#workspace.touch('recordings');
    this.#listed = listed;
  }

  #tryToFollow(file: TraceFile): void {
    try {
      if (!this.#seen.has(file.name)) this.#follow(file);
    } catch {
      // Its header may be about to be written. If not, the list of recordings says what is wrong with it.
      if (!file.hasProcess()) this.#seen.add(file.name);
    }
  }
}

export const recordingsOf = stateOf((workspace: Workspace) => new Recordings(workspace));
