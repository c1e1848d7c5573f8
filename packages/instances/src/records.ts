// Each Inspector that takes commands has a file in the state folder, which says how to reach it.
// One that has ended leaves its file while that explains where a server went.

import { chmodSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRecord, parseJson } from '@inspector/json/text';
import { stateDirectory } from '@inspector/store/paths';
import { writeFileSync } from 'atomically';

export const RECORD_VERSION = 1;

export interface Release {
  version: string;
  /** Tells two builds of one version apart. */
  build: string;
}

export interface InstanceRecord extends Release {
  formatVersion: number;
  /** The file's name. It is never used again, so nobody can mistake a new Inspector for one that has ended. */
  id: string;
  kind: 'web' | 'background';
  project: string;
  pid: number;
  started: number;
  socket: string;
  /** A Windows pipe is open to other users, who could also take its name after we end. So both sides show a key. */
  callerKey: string;
  ownKey: string;
  /** Those that commands have used, and have not stopped. Secrets in `target` are masks. */
  servers: { name: string; target?: string; pid?: number }[];
  /** Why it ended, as the end of a sentence. Absent while it runs, and after it was killed. */
  ended?: string;
}

const recordFolder = (): string => join(stateDirectory(), 'instances');
const pathOf = (id: string): string => join(recordFolder(), `${id}.json`);

const TEXTS = ['id', 'kind', 'project', 'version', 'build', 'socket', 'callerKey', 'ownKey'];

/** Without Zod, which would double the time of a command. Later versions may add members, and keep these. */
const isInstanceRecord = (value: unknown): value is InstanceRecord =>
  isRecord(value) &&
  TEXTS.every((key) => typeof value[key] === 'string') &&
  ['formatVersion', 'pid', 'started'].every((key) => typeof value[key] === 'number') &&
  Array.isArray(value.servers) &&
  value.servers.every((server) => isRecord(server) && typeof server.name === 'string');

/** Another process may remove a file at any time. */
function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isRecord(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR')) return undefined;
    throw error;
  }
}

/** Those of every project, the oldest first. A damaged file leads to no Inspector, and is passed over. */
export function readRecords(): InstanceRecord[] {
  const names = unlessMissing(() => readdirSync(recordFolder())) ?? [];
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const value = parseJson(unlessMissing(() => readFileSync(join(recordFolder(), name), 'utf8')) ?? '');
      return isInstanceRecord(value) && name === `${value.id}.json` ? value : [];
    })
    .toSorted((a, b) => a.started - b.started);
}

export function makeRecordFolder(): string {
  mkdirSync(recordFolder(), { recursive: true, mode: 0o700 });
  // It may have been restored from a backup.
  chmodSync(recordFolder(), 0o700);
  return recordFolder();
}

export function writeRecord(record: InstanceRecord): void {
  makeRecordFolder();
  // Windows refuses to replace a file while a command reads it, so this tries again.
  writeFileSync(pathOf(record.id), JSON.stringify(record), { mode: 0o600, fsync: false });
}

export function removeSocket({ socket }: InstanceRecord): void {
  if (process.platform === 'win32') return;
  rmSync(socket, { force: true });
  // In the temporary folder, it has a folder of its own.
  if (!socket.endsWith('.sock')) unlessMissing(() => rmdirSync(dirname(socket)));
}

/** For an Inspector that has ended. Its file stays only for as long as it names a server. */
export function retire(record: InstanceRecord): void {
  if (record.servers.length > 0) writeRecord(record);
  else rmSync(pathOf(record.id), { force: true });
  removeSocket(record);
}
