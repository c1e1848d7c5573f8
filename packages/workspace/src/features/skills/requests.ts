// The requests of the Skills extension.

import type { DirectoryEntry } from '@inspector/api/skills';
import { isInSkill } from '@inspector/checks/skill-entry';
import { type ExactPages, exactPages, type Params } from '@inspector/client/exact-pages';
import { replyError } from '@inspector/client/failures';
import { InspectorError } from '@inspector/errors/error';
import { membersOf, objectText, parseJson, textAt } from '@inspector/json/text';
import {
  DIRECTORY_TYPE,
  MAX_SKILL_FILES,
  offeredExtension,
  readsDirectories,
  SKILLS_EXTENSION,
} from '@inspector/protocol/extensions';
import type { Server } from '../../server.ts';

export function requireSkills({ handshake }: Server): void {
  if (offeredExtension(handshake, SKILLS_EXTENSION)) return;
  throw new InspectorError(`The server does not declare the extension ${SKILLS_EXTENSION}.`, {
    code: 'skills_unsupported',
    hint:
      handshake?.era === 'legacy' ? 'It may do so in protocol 2026-07-28: --protocol-era modern' : undefined,
  });
}

export function requireDirectories(server: Server): void {
  requireSkills(server);
  if (!readsDirectories(server.handshake))
    throw new InspectorError(
      'The server does not declare directoryRead, so hosts never read its directories.',
    );
}

export const withUri = (params: Params, uri: string): Params => [...params, ['uri', JSON.stringify(uri)]];

export const listSkills = ({ connection }: Server, params?: Params): Promise<ExactPages> =>
  exactPages(connection, { method: 'skills/list', member: 'skills', key: 'uri' }, params);

export const readDirectory = ({ connection }: Server, params: Params): Promise<ExactPages> =>
  exactPages(connection, { method: 'resources/directory/read', member: 'resources', key: 'uri' }, params);

/** The exact text of its entry. */
export async function getSkill(server: Server, params: Params): Promise<string> {
  const reply = await server.call('skills/get', objectText(params)).reply;
  if (!('result' in reply)) throw replyError(reply, server.status);
  const entry = textAt(reply.text, ['result', 'skill']);
  if (entry === undefined) throw new InspectorError('The result of skills/get has no "skill".');
  return entry;
}

/** All that is below a directory, as far as a skill may go. */
export async function walkDirectory(
  server: Server,
  root: string,
  params: Params = [],
): Promise<{ entries: DirectoryEntry[]; error?: InspectorError }> {
  const found = new Map<string, DirectoryEntry>();
  const directories = [root];
  const ended = (error?: InspectorError): Awaited<ReturnType<typeof walkDirectory>> => ({
    entries: [...found.values()],
    error,
  });
  // The list grows as it is read.
  for (const [count, directory] of directories.entries()) {
    if (count >= MAX_SKILL_FILES)
      return ended(new InspectorError(`It has more than ${MAX_SKILL_FILES} directories.`));
    const { items, error } = await readDirectory(server, withUri(params, directory));
    for (const { uri, mimeType } of items.map((item) => membersOf(parseJson(item)))) {
      if (typeof uri !== 'string' || found.has(uri) || !isInSkill(root, uri)) continue;
      found.set(uri, { uri, isDirectory: mimeType === DIRECTORY_TYPE });
      if (mimeType === DIRECTORY_TYPE) directories.push(uri);
    }
    if (error) return ended(error);
  }
  return ended();
}
