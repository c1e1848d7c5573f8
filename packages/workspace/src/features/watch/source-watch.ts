import { existsSync, type Stats } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerConfig } from '@inspector/config/server';
import type { Row } from '@inspector/events/row';
import { staysOpen } from '@inspector/protocol/constants';
import type { Trace } from '@inspector/trace/trace';
import { type FSWatcher, watch } from 'chokidar';
import { BuildWrites } from './build-writes.ts';
import { ignoredWithin } from './ignored.ts';
import { OwnWrites } from './own-writes.ts';
import { isWithin, programOf, unbuiltSources } from './project.ts';

/** A build writes many files, one after another. */
const QUIET_MS = 150;
/** Files that never come to rest still get their restart. */
const LONGEST_WAIT_MS = 3000;
/** The news of a write can trail the answer that caused it. */
const AFTERMATH_MS = 200;
/** The watcher reports a change only after it has looked at the file, and a removal after 100 ms. */
const REPORTED_WITHIN_MS = 120;
const MAX_CAUSES = 100;

/** Builds often remove their output folder and make it again, which only a folder above it can see. */
function existingFolderAbove(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(parent) ? parent : existingFolderAbove(parent);
}

export interface WatchOwner {
  /** Returns false if the server is not to run. */
  restart(): boolean;
  noted(): void;
  /** A source has changed that only a build can bring into the server. */
  outdated?(): void;
  /** Whether the server is at work, for more than its requests show. */
  isBusy?(): boolean;
  /** Whether a file is none of the server's. */
  skips?(file: string): boolean;
}

/** What decides which files are watched. */
export const watchKey = (path: string, config: ServerConfig): string =>
  JSON.stringify([path, programOf(config), config.buildCommand]);

/** Restarts a server when its files change. */
export class SourceWatch {
  readonly path: string;
  readonly key: string;
  readonly ready: Promise<void>;
  /** Why the latest change caused no restart. */
  note: string | undefined;
  readonly #owner: WatchOwner;
  readonly #watcher: FSWatcher;
  readonly #buildWrites: BuildWrites;
  #trace: Trace | undefined;
  #unsubscribe: (() => void) | undefined;
  readonly #ownWrites = new OwnWrites();
  readonly #pending = new Set<Row>();
  readonly #causes = new Set<string>();
  /** The changed files that caused no restart, each with whether the server had been at work just then. */
  readonly #ignored = new Map<string, boolean>();
  /** A command has made a request since the server started. */
  #isCommanded = false;
  /** When the system told of a change that the watcher has not reported yet. */
  #stirredAt = -Infinity;
  /** `undefined` while the server starts. */
  #startedAt: number | undefined = -Infinity;
  #answeredAt = -Infinity;
  #waiting: { timer: NodeJS.Timeout; since: number } | undefined;

  constructor(path: string, config: ServerConfig, owner: WatchOwner) {
    [this.path, this.key, this.#owner] = [path, watchKey(path, config), owner];
    this.#buildWrites = new BuildWrites(config, {
      edited: (file) => this.#schedule(file),
      looped: (file) =>
        this.#setNote(
          `The build seems to write ${relative(path, file)} itself, so that change caused no restart. If it does, add it to .gitignore.`,
        ),
    });
    // What a build writes needs no watching, since the server starts after it.
    const kept = config.buildCommand ? undefined : programOf(config)?.whole;
    let isIgnored = ignoredWithin(path, kept);
    const sources = owner.outdated && unbuiltSources(config);
    const isIgnoredSource = sources && ignoredWithin(sources.folder);
    const ignored = (file: string, stats?: Stats): boolean => {
      const isFolder = stats?.isDirectory() ?? false;
      if (file === this.#trace?.file?.path || owner.skips?.(file)) return true;
      if (isWithin(path, file)) return stats !== undefined && isIgnored(file, isFolder);
      if (isWithin(file, path) || file === sources?.folder) return false;
      if (!sources || !isWithin(sources.folder, file)) return true;
      return (
        stats !== undefined &&
        (isIgnoredSource?.(file, isFolder) || !(isFolder ? sources.isDeep : sources.includes(file)))
      );
    };
    const roots = [
      existingFolderAbove(path),
      ...(sources && !isWithin(path, sources.folder) ? [sources.folder] : []),
    ];
    this.#watcher = watch([...new Set(roots)], {
      ignored,
      ignoreInitial: true,
      alwaysStat: true,
      ignorePermissionErrors: true,
    })
      .on('all', (event, file, stats) => {
        if (event.endsWith('Dir') || owner.skips?.(file)) return;
        if (!isWithin(path, file)) return owner.outdated?.();
        this.#stirredAt = -Infinity;
        if (basename(file) === '.gitignore') isIgnored = ignoredWithin(path, kept);
        // The watcher keeps what it has, whatever the rules have become.
        if (isIgnored(file, false)) return;
        if (!this.#buildWrites.takes(event, file, stats)) this.#onChange(file, stats);
      })
      .on('raw', (_event, name, details) => {
        const { watchedPath = '' } = details as { watchedPath?: string };
        const file = basename(watchedPath) === name ? watchedPath : resolve(watchedPath, name ?? '');
        if (isWithin(path, file) && file !== this.#trace?.file?.path && !isIgnored(file, false))
          this.#stirredAt = performance.now();
      })
      .on('error', (error) => this.#setNote(`Some files cannot be watched: ${String(error)}`));
    this.ready = new Promise((done) => this.#watcher.once('ready', done));
  }

  /** The trace tells when the server and its build are at work. */
  follow(trace: Trace): void {
    this.#unsubscribe?.();
    this.#trace = trace;
    let previous = Date.now();
    this.#unsubscribe = trace.subscribe((event, entries) => {
      if (event.type === 'status') {
        this.#startedAt = event.status.state === 'connecting' ? undefined : performance.now();
        this.#isCommanded = false;
      }
      if (event.type === 'spawn' && event.role === 'build') this.#buildWrites.began(previous);
      if (event.type === 'exit' && event.role === 'build') this.#buildWrites.ended();
      previous = Date.now();
      if (event.type === 'message' && event.via !== undefined) this.#isCommanded = true;
      for (const { row } of entries) {
        if (row.kind !== 'request' || staysOpen(row.method)) continue;
        if (row.outcome === 'pending') this.#pending.add(row);
        else if (this.#pending.delete(row)) this.#answeredAt = performance.now();
      }
    });
  }

  #setNote(note: string | undefined): void {
    if (note === this.note) return;
    this.note = note;
    this.#owner.noted();
  }

  #onChange(file: string, stats: Stats | undefined): void {
    const now = performance.now();
    const busy =
      this.#owner.isBusy?.() ||
      this.#startedAt === undefined ||
      this.#pending.size > 0 ||
      now - this.#answeredAt < AFTERMATH_MS;
    const name = relative(dirname(this.path), file);
    const moment = { sinceStart: now - (this.#startedAt ?? now), busy, isCommanded: this.#isCommanded };
    if (this.#ownWrites.isOwn(name, moment)) {
      const changedAt = now - (Date.now() - (stats?.mtimeMs ?? Date.now()));
      const wasAtWork =
        this.#startedAt === undefined ||
        changedAt <= Math.max(this.#startedAt, this.#answeredAt) ||
        this.#pending.size > 0;
      if (this.#ignored.size < MAX_CAUSES)
        this.#ignored.set(file, wasAtWork && this.#ignored.get(file) !== false);
      return this.#setNote(`The server seems to write ${name} itself, so that change caused no restart.`);
    }
    this.#schedule(file);
  }

  #schedule(file: string): void {
    const now = performance.now();
    if (this.#causes.size < MAX_CAUSES) this.#causes.add(file);
    const since = this.#waiting?.since ?? now;
    if (now - since > LONGEST_WAIT_MS) return;
    clearTimeout(this.#waiting?.timer);
    this.#waiting = { since, timer: setTimeout(() => this.#flush(), QUIET_MS) };
  }

  /** Restarts now if a change is waiting, so that a call never meets the old code. */
  async caughtUp(): Promise<void> {
    const unreported = this.#stirredAt + REPORTED_WITHIN_MS - performance.now();
    if (unreported > 0) await sleep(unreported);
    this.#flush();
  }

  /** What has changed since this was last asked. */
  takeChanges(): { causes: string[]; ignored: Map<string, boolean> } {
    const changes = { causes: this.#waiting ? [] : [...this.#causes], ignored: new Map(this.#ignored) };
    for (const file of changes.causes) this.#causes.delete(file);
    this.#ignored.clear();
    return changes;
  }

  #flush(): void {
    if (!this.#waiting) return;
    clearTimeout(this.#waiting.timer);
    this.#waiting = undefined;
    this.#ownWrites.restarted();
    this.#setNote(undefined);
    if (!this.#owner.restart()) this.#causes.clear();
    this.#ignored.clear();
  }

  close(): Promise<void> {
    clearTimeout(this.#waiting?.timer);
    this.#buildWrites.close();
    this.#unsubscribe?.();
    return this.#watcher.close();
  }
}
