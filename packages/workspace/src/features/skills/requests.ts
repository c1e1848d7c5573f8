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

const MODERN_HINT =
  "It may serve skills only in protocol 2026-07-28. Connect with --protocol-era modern, or set Protocol era in the server's settings.";

/** FastMCP declares the extension in the handshake, and then refuses its methods. */
function withEraHint({ handshake }: Server, error: InspectorError): InspectorError {
  const isUnknown = textAt(error.details.rpcJson ?? '{}', ['code']) === '-32601';
  return isUnknown && handshake?.era === 'legacy'
    ? new InspectorError(error.message, { ...error.details, code: error.code, hint: MODERN_HINT })
    : error;
}

export function requireSkills({ handshake }: Server): void {
  if (offeredExtension(handshake, SKILLS_EXTENSION)) return;
  throw new InspectorError(`The server does not declare the extension ${SKILLS_EXTENSION}.`, {
    code: 'skills_unsupported',
    hint: handshake?.era === 'legacy' ? MODERN_HINT : undefined,
  });
}

export function requireDirectories(server: Server): void {
  requireSkills(server);
  if (!readsDirectories(server.handshake))
    throw new InspectorError(
      'The server does not declare directoryRead, so hosts never read its directories.',
    );
}

const href = (uri: unknown): unknown =>
  typeof uri === 'string' && URL.canParse(uri) ? new URL(uri).href : uri;

/** SDKs normalise URIs, so a space may come back as `%20`. */
export const isSameUri = (a: unknown, b: unknown): boolean => href(a) === href(b);

export const withUri = (params: Params, uri: string): Params => [...params, ['uri', JSON.stringify(uri)]];

export async function listSkills(server: Server, params?: Params): Promise<ExactPages> {
  const pages = await exactPages(
    server.connection,
    { method: 'skills/list', member: 'skills', key: 'uri' },
    params,
  );
  return { ...pages, error: pages.error && withEraHint(server, pages.error) };
}

export const readDirectory = ({ connection }: Server, params: Params): Promise<ExactPages> =>
  exactPages(connection, { method: 'resources/directory/read', member: 'resources', key: 'uri' }, params);

/** The exact text of its entry. */
export async function getSkill(server: Server, params: Params): Promise<string> {
  const reply = await server.call('skills/get', objectText(params)).reply;
  if (!('result' in reply)) throw withEraHint(server, replyError(reply, server.status));
  const entry = textAt(reply.text, ['result', 'skill']);
  if (entry === undefined) throw new InspectorError('The result of skills/get has no "skill".');
  const [asked, given] = [new Map(params).get('uri'), textAt(entry, ['uri'])];
  // Or else another skill would be verified in its place.
  if (asked !== undefined && given !== undefined && !isSameUri(parseJson(asked), parseJson(given)))
    throw new InspectorError(`skills/get was asked for ${asked}, but answered with the skill ${given}.`);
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
