// Reading one file of a skill, and comparing it with what the entry lists.

import { createHash } from 'node:crypto';
import type { FileReport } from '@inspector/api/skills';
import { DIGEST, type ListedFile } from '@inspector/checks/skill-entry';
import type { Params } from '@inspector/client/exact-pages';
import { replyError } from '@inspector/client/failures';
import { membersOf, objectText } from '@inspector/json/text';
import type { Server } from '../../server.ts';
import { isSameUri, withUri } from './requests.ts';

const digestOf = (content: Buffer | string): string =>
  `sha256:${createHash('sha256').update(content).digest('hex')}`;

/** Its bytes, or why there are none. Throws where the skill is not the cause, as when the connection ends. */
export async function readFile(server: Server, uri: string, params: Params): Promise<Buffer | string> {
  const reply = await server.call('resources/read', objectText(withUri(params, uri))).reply;
  if (!('result' in reply)) {
    const error = replyError(reply, server.status);
    const isAnswered = reply.outcome === 'protocol-error' || reply.outcome === 'timed-out' || reply.http;
    if (!isAnswered || error.code === 'auth_required') throw error;
    return error.message;
  }
  const { contents } = membersOf(reply.result);
  const items = Array.isArray(contents) ? contents.map(membersOf) : [];
  const { text, blob } = items.find((item) => isSameUri(item.uri, uri)) ?? {};
  if (typeof text === 'string') return Buffer.from(text);
  return typeof blob === 'string'
    ? Buffer.from(blob, 'base64')
    : 'The result has no text or blob with that URI.';
}

/** The usual ways in which a file changes between its digest and its delivery. */
function causeOf(bytes: Buffer, { digest, size }: ListedFile): string | undefined {
  const text = bytes.toString();
  const variants: [string, string][] = [
    [
      text,
      size === text.length || size === Array.from(text).length
        ? 'The size counts characters, not bytes.'
        : '',
    ],
    [
      text.replaceAll(/\r?\n/g, '\r\n'),
      'The digest is of the file with CRLF line ends, but it is served with LF.',
    ],
    [
      text.replaceAll('\r\n', '\n'),
      'The digest is of the file with LF line ends, but it is served with CRLF.',
    ],
    [`\uFEFF${text}`, 'The digest is of the file with a byte order mark, but it is served without.'],
    [`${text}\n`, 'The digest is of the file with a final line break, but it is served without.'],
    [bytes.toString('base64'), 'The digest is of the base64 text, not of the bytes.'],
  ];
  return variants.find(([variant]) => digestOf(variant) === digest)?.[1] || undefined;
}

export function compareFile(file: ListedFile, bytes: Buffer | string): FileReport {
  const { uri, digest: expectedDigest, size: expectedSize } = file;
  if (typeof bytes === 'string') return { uri, status: 'read-error', reason: bytes };
  const [actualDigest, actualSize] = [digestOf(bytes), bytes.length];
  const facts = { actualDigest, expectedDigest, expectedSize, actualSize };
  const mismatch = (says: string): FileReport => {
    const reason = [says, causeOf(bytes, file)].filter(Boolean).join(' ');
    return { uri, status: 'mismatch', ...facts, reason };
  };
  if (expectedSize !== undefined && expectedSize !== actualSize)
    return mismatch(`The file has ${actualSize} bytes, but its entry says ${expectedSize}.`);
  if (!DIGEST.test(expectedDigest ?? ''))
    return { uri, status: 'unverifiable', ...facts, reason: 'Its entry has no valid digest.' };
  return actualDigest === expectedDigest
    ? { uri, status: 'verified', ...facts }
    : mismatch(`The file's digest is ${actualDigest}, but its entry says ${expectedDigest}.`);
}
