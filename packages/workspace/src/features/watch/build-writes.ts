// An edit during a build must cause another build, and what the build itself writes must not.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, type Stats } from 'node:fs';
import type { ServerConfig } from '@inspector/config/server';
import { CODE } from './own-writes.ts';
import { isAlwaysBuilt, isBuildOutput } from './project.ts';

/** The news of a write can trail the build's end. */
const AFTERMATH_MS = 200;
/** A file's times come from a coarser clock, and the server may write its data as soon as the build has ended. */
const CLOCK_MS = 15;
const MAX_COMPARED_BYTES = 2 ** 20;
/** How many builds in a row may each cause the next. */
const LOOP_LENGTH = 4;

function digestOf(file: string): string | undefined {
  try {
    return createHash('sha256').update(readFileSync(file)).digest('base64');
  } catch {
    return undefined;
  }
}

interface Listener {
  edited(file: string): void;
  /** Each build changes a file anew, so this change causes no other. */
  looped(file: string): void;
}

export class BuildWrites {
  readonly #config: ServerConfig;
  readonly #listener: Listener;
  readonly #digests = new Map<string, string | undefined>();
  /** The files that have been edited while no build ran. */
  readonly #sources = new Set<string>();
  /** New files wait for the build's end, since bundlers make temporary ones. */
  readonly #created = new Set<string>();
  #build = { from: Infinity, to: -Infinity, hasCausedAnother: false };
  #streak = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(config: ServerConfig, listener: Listener) {
    this.#config = config;
    this.#listener = listener;
  }

  /** `after` is the time of what came before. The build may have written a file by the time that its start is told. */
  began(after: number): void {
    this.close();
    this.#streak = this.#build.hasCausedAnother ? this.#streak + 1 : 0;
    this.#build = { from: after, to: Infinity, hasCausedAnother: false };
  }

  ended(): void {
    this.#build.to = Date.now();
    this.#timer = setTimeout(() => this.#judgeCreated(), AFTERMATH_MS);
  }

  /** One that is gone stays known until its removal is reported, however late. */
  #judgeCreated(): void {
    for (const file of this.#created) if (existsSync(file) && this.#created.delete(file)) this.#judge(file);
  }

  /** Whether the change came from a build or during one, and so is dealt with here. */
  takes(event: string, file: string, stats: Stats | undefined): boolean {
    const { from, to } = this.#build;
    const isRecent = Date.now() < to + AFTERMATH_MS;
    const isDuring = stats
      ? stats.ctimeMs >= from && stats.ctimeMs <= to - (CODE.test(file) ? -1 : CLOCK_MS)
      : isRecent;
    if (event === 'unlink' && this.#created.delete(file)) return true;
    if ((isDuring || isRecent) && isBuildOutput(this.#config, file)) return true;
    if ((isRecent && this.#created.has(file)) || isAlwaysBuilt(this.#config, file)) return true;
    if (!isDuring) {
      this.#digests.delete(file);
      this.#sources.add(file);
    } else if (event === 'add' && !this.#sources.has(file)) {
      this.#created.add(file);
      if (!isRecent) this.#judgeCreated();
    } else this.#judge(file, stats);
    return isDuring;
  }

  #judge(file: string, stats?: Stats): void {
    // A generated source is written again by each build, and soon stays the same.
    const digest = (stats?.size ?? 0) > MAX_COMPARED_BYTES ? undefined : digestOf(file);
    if (digest !== undefined && digest === this.#digests.get(file)) return;
    this.#digests.set(file, digest);
    if (this.#sources.has(file)) return this.#listener.edited(file);
    if (this.#streak >= LOOP_LENGTH) return this.#listener.looped(file);
    this.#build.hasCausedAnother = true;
    this.#listener.edited(file);
  }

  close(): void {
    clearTimeout(this.#timer);
  }
}
