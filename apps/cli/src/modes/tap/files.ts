import { rm } from 'node:fs/promises';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { Recorder } from '@inspector/tap/recorder';
import { EventFile } from '@inspector/trace/files/event-file';
import { openRecordTarget, writerFor } from '@inspector/trace/files/record-target';
import type { TapTarget } from '@inspector/events/events';
import { TRACE_FORMAT, TRACE_VERSION } from '@inspector/events/header';
import type { ServerConfig } from '@inspector/config/server';
import {
  createTraceFile,
  newTracePath,
  pruneTraces,
  startHeartbeat,
  TAP_LABEL,
} from '@inspector/workspace/trace-files';
import type { Flags } from '../../arguments/flags.ts';
import { keepsRecordings } from '../../arguments/groups.ts';
import { lastLines } from '../../lifetime.ts';
import { nameFor, type Target } from '../../target/resolve.ts';
import { printError } from '../../terminal.ts';

function reportFailure(path: string, error: unknown): void {
  printError(`Inspector's tap cannot record to ${path}, but still forwards all traffic: ${messageOf(error)}`);
}

function targetOf(config: ServerConfig): TapTarget {
  if (config.type !== 'stdio') return { type: config.type, url: config.url };
  return { type: 'stdio', command: config.command, args: config.args, cwd: config.cwd ?? process.cwd() };
}

export interface TapFiles {
  recorder: Recorder;
  close(): Promise<void>;
}

/** A tap always writes to the state folder, since that is where a running Inspector finds it. Never throws. */
export function openTapFiles(flags: Flags, { name, isSaved, config, secrets = {} }: Target): TapFiles {
  const recorder = new Recorder(reportFailure);
  recorder.secrets.addAll(secrets);
  // The host's variables may be repeated among the arguments.
  const inherited = Object.entries(process.env).map(([key, value = '']) => [key, value] as const);
  const shown = recorder.secrets.maskConfig(
    config.type === 'stdio'
      ? { ...config, env: { ...Object.fromEntries(inherited), ...config.env } }
      : config,
  );
  const header = {
    format: TRACE_FORMAT,
    version: TRACE_VERSION,
    server: isSaved || flags.has('--server') ? name : nameFor(shown),
    tap: targetOf(shown),
  } as const;
  const keep = keepsRecordings(flags);
  const own = newTracePath(TAP_LABEL, { keep });
  recorder.alsoTo((onError) => new EventFile(own, header, onError, () => createTraceFile(own)));
  startHeartbeat(own);
  void pruneTraces();
  const chosen = flags.get('--record');
  try {
    const target = chosen === undefined ? undefined : openRecordTarget(chosen);
    if (target && config.type === 'stdio' && 'stream' in target && target.stream === process.stdout)
      throw new InspectorError('the host reads its messages from stdout');
    if (target) recorder.alsoTo((onError) => writerFor(target, header, onError));
  } catch (error) {
    reportFailure(chosen ?? '', error);
  }
  return {
    recorder,
    close: async () => {
      recorder.close();
      // The folder may be one that cannot be written.
      if (!keep) await rm(own, { force: true }).catch(() => {});
      await recorder.settle(lastLines());
    },
  };
}
