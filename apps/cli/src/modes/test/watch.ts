// `--test --watch`: all files run again when a server's files or the tests change.

import { watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { runsCommands } from '@inspector/config/server';
import { toInspectorError } from '@inspector/errors/error';
import { outdatedNotice } from '@inspector/workspace/features/watch/outdated';
import { usualWatchPath } from '@inspector/workspace/features/watch/project';
import { SourceWatch, watchKey } from '@inspector/workspace/features/watch/source-watch';
import { watchedOf } from '../../arguments/groups.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { errorText } from '../../exit.ts';
import { interruption } from '../../lifetime.ts';
import { outputFile } from '../../one-shot/destination.ts';
import { printError } from '../../terminal.ts';
import { filesOf, readSuites, type Suite } from './files.ts';
import { runSuites } from './suites.ts';

const POLL_MS = 200;

class Changes {
  isRunning = false;
  readonly #invocation: Invocation;
  readonly #watches = new Map<string, SourceWatch>();
  readonly #files = new Set<string>();
  #wake = (): void => {};

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
  }

  get watches(): SourceWatch[] {
    return [...this.#watches.values()];
  }

  /** Resolves at the first change from now on. */
  next(): Promise<void> {
    return new Promise((done) => (this.#wake = done));
  }

  async watch(suites: Suite[]): Promise<void> {
    const { flags } = this.#invocation;
    const [given, output] = [watchedOf(flags), outputFile(flags)];
    for (const { file, target } of suites) {
      // An edit of the tests counts even during a run, when any other data file would be taken for the server's.
      if (!this.#files.has(resolve(file))) watchFile(file, { interval: POLL_MS }, () => this.#wake());
      this.#files.add(resolve(file));
      const { config } = target;
      if (given === true && !runsCommands(config)) continue;
      const path = typeof given === 'string' ? given : usualWatchPath(config);
      if (this.#watches.has(watchKey(path, config))) continue;
      const watch: SourceWatch = new SourceWatch(path, config, {
        restart: () => {
          this.#wake();
          return true;
        },
        noted: () => watch.note && printError(watch.note),
        outdated: () =>
          void outdatedNotice(config).then((notice) => notice && printError(`warning: ${notice}`)),
        isBusy: () => this.isRunning,
        skips: (changed) => this.#files.has(changed) || (output !== undefined && changed === resolve(output)),
      });
      this.#watches.set(watch.key, watch);
      await watch.ready;
    }
  }
}

/** Resolves with the exit status once it is interrupted. */
export async function watchSuites(invocation: Invocation, first: Suite[]): Promise<number> {
  const changes = new Changes(invocation);
  let exitStatus: number | undefined;
  const interrupted = interruption().then((cause) => (exitStatus = cause.exitStatus));
  await changes.watch(first);
  for (let suites: Suite[] | undefined = first; ; suites = undefined) {
    const changed = changes.next();
    try {
      suites ??= await readSuites(invocation, await filesOf(invocation));
      await changes.watch(suites);
      changes.isRunning = true;
      await runSuites(invocation.flags, suites, ({ trace }) =>
        changes.watches.forEach((watch) => watch.follow(trace)),
      );
    } catch (error) {
      printError(errorText(toInspectorError(error)));
    }
    changes.isRunning = false;
    if (exitStatus === undefined) printError('Waiting for changes. Ctrl-C stops.');
    await Promise.race([interrupted, changed]);
    if (exitStatus !== undefined) return exitStatus;
    printError('\nRunning again.');
  }
}
