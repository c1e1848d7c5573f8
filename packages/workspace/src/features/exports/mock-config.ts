// A host's config for a mock of a server. Hosts start it from any folder and with a short PATH.

import { createWriteStream, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { TapConfig } from '@inspector/api/recordings';
import { InspectorError } from '@inspector/errors/error';
import type { HostId } from '@inspector/hosts/ids';
import { exportServer } from '@inspector/store/export';
import { fileError } from '@inspector/store/text-file';
import { inspectorCommand, installNotes, ownScript, pathFrom, shortPath } from '../../commands.ts';
import { followFile } from '../../file-watch.ts';
import type { Server } from '../../server.ts';
import { exportTrace } from './export-text.ts';

/** A name that no file has, in the server's folder. */
export function freeMockPath(server: Server): string {
  const name = server.entry.name.replaceAll(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 60);
  const folder = server.isObserved ? '.' : pathFrom(server, '.');
  for (let count = 1; ; count++) {
    const path = resolve(folder, `${name}${count > 1 ? `-${count}` : ''}.mock.jsonl`);
    if (!existsSync(path)) return path;
  }
}

/** Writes the traffic so far as an export does, and never over another file. */
export async function saveMock(server: Server, given: string): Promise<{ path: string; masked: string[] }> {
  const path = server.isObserved ? resolve(given) : pathFrom(server, given);
  if (existsSync(path)) throw new InspectorError(`${path} exists already. Choose another name.`);
  followFile(server, 'mock', path);
  const { masked, pieces } = await exportTrace('recording', server.trace, server.entry.name);
  await pipeline(pieces, createWriteStream(path, { flags: 'wx' })).catch((error: unknown) => {
    throw fileError('write', path, error);
  });
  return { path, masked };
}

export function mockConfig(name: string, path: string, host: HostId, generates: boolean): TapConfig {
  const options = generates ? ['--generate'] : [];
  const args = ['--', ownScript(), '--mock', path, ...options];
  const exported = exportServer(
    { name: `${name}-mock`, config: { type: 'stdio', command: process.execPath, args, env: {} } },
    host,
  );
  const command = inspectorCommand('--mock', shortPath(path), ...options, '--transport', 'http');
  return { ...exported, notes: [...exported.notes, ...installNotes()], command };
}
