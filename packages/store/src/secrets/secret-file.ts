import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isRecord } from '@inspector/json/text';
import { InspectorError } from '@inspector/errors/error';
import { checkSize, fileError, isMissing, readTextFile, withFileLock } from '../text-file.ts';
import type { KeychainPlace } from './keychain.ts';

const VERSION = 1;
const MOST_PARTS = 10_000;

/** Each value says how it is kept, so a desktop with a keychain and an SSH login without can share a file. */
export type Kept = { keychain: KeychainPlace } | { sealed: string } | { plain: string };

export interface SecretFile {
  salt: string;
  secrets: Map<string, Kept>;
  /** Of values that were removed or replaced while the keychain was out of reach. */
  leftovers: KeychainPlace[];
}

function isPlace(value: unknown): value is KeychainPlace {
  if (!isRecord(value)) return false;
  const { id, parts } = value;
  return typeof id === 'string' && Number.isInteger(parts) && Number(parts) <= MOST_PARTS;
}

function isKept(value: unknown): value is Kept {
  if (!isRecord(value) || Object.keys(value).length !== 1) return false;
  if (!isRecord(value.keychain)) return typeof (value.sealed ?? value.plain) === 'string';
  return isPlace(value.keychain);
}

function parse(text: string, path: string): SecretFile {
  const damaged = new InspectorError(
    `${path} is damaged. Restore it, or delete it and enter the secrets again.`,
  );
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    // The parser's own message would quote the file.
    throw damaged;
  }
  if (!isRecord(file)) throw damaged;
  const { version, salt, secrets } = file;
  if (typeof version === 'number' && version > VERSION) {
    throw new InspectorError(
      `${path} has version ${version}, and this Inspector reads only version ${VERSION}. Update Inspector.`,
    );
  }
  if (version !== VERSION || typeof salt !== 'string' || !isRecord(secrets)) throw damaged;
  const entries = Object.entries(secrets).map(([name, kept]): [string, Kept] => {
    if (!isKept(kept)) throw damaged;
    return [name, kept];
  });
  const leftovers = Array.isArray(file.leftovers) ? file.leftovers.filter(isPlace) : [];
  return { salt, secrets: new Map(entries), leftovers };
}

export async function readSecretFile(path: string): Promise<SecretFile> {
  try {
    return parse(await readTextFile(path), path);
  } catch (error) {
    if (isMissing(error))
      return { salt: randomBytes(16).toString('base64'), secrets: new Map(), leftovers: [] };
    throw error;
  }
}

/** Reads the file anew under a lock, and writes what `edit` made of it. */
export async function changeSecretFile<T>(path: string, edit: (file: SecretFile) => Promise<T>): Promise<T> {
  const { writeFile } = await import('atomically');
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return await withFileLock(path, 30, async (assertHeld) => {
      const file = await readSecretFile(path);
      const result = await edit(file);
      const content = {
        version: VERSION,
        salt: file.salt,
        secrets: Object.fromEntries(file.secrets),
        ...(file.leftovers.length > 0 && { leftovers: file.leftovers }),
      };
      const text = `${JSON.stringify(content, undefined, 2)}\n`;
      checkSize(path, Buffer.byteLength(text));
      assertHeld();
      await writeFile(path, text, { mode: 0o600 });
      return result;
    });
  } catch (error) {
    throw fileError('write', path, error);
  }
}
