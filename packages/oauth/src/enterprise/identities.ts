// What is kept of a sign-in at an identity provider: one secret for each provider and client, which all
// servers and all Inspector processes share.

import { parseJson } from '@inspector/json/text';
import { SecretStore } from '@inspector/store/secret-store';
import * as z from 'zod';
import { AuthError } from '../auth-error.ts';
import { withoutSlash } from '../steps/issuer.ts';
import { serverMetadata } from '../steps/metadata.ts';
import { client, type Client } from '../tokens/records.ts';

const VERSION = 1;

const identity = z.object({
  server: serverMetadata,
  client,
  subject: z.string(),
  /** Absent if the provider gave no new one at a refresh. The refresh token is then exchanged. */
  idToken: z.string().optional(),
  refreshToken: z.string().optional(),
  /** Of the ID token: milliseconds since the epoch, by our clock. */
  expiresAt: z.number().optional(),
});
export type Identity = z.infer<typeof identity>;
export type IdentityKey = Pick<Client, 'issuer' | 'id'>;

const record = identity.extend({ version: z.literal(VERSION) });
const nameOf = ({ issuer, id }: IdentityKey): string => `identity/${withoutSlash(issuer)} ${id}`;
const textOf = (kept: Identity): string => JSON.stringify({ ...kept, version: VERSION });

function parseIdentity(stored: string | undefined, { issuer }: IdentityKey): Identity | undefined {
  const parsed = stored === undefined ? undefined : record.safeParse(parseJson(stored));
  if (parsed?.success !== false) return parsed?.data;
  throw new AuthError(
    `The stored sign-in at ${issuer} is damaged, or is from a newer Inspector.`,
    'Sign in again, which replaces it.',
  );
}

export const readIdentity = async (key: IdentityKey): Promise<Identity | undefined> =>
  parseIdentity(await new SecretStore().get(nameOf(key)), key);

/** No other process changes it while `change` runs, so no refresh token is spent twice. */
export async function updateIdentity(
  key: IdentityKey,
  change: (before: Identity | undefined) => Promise<Identity | undefined>,
): Promise<Identity | undefined> {
  let after: Identity | undefined;
  await new SecretStore().update(nameOf(key), async (stored) => {
    after = await change(parseIdentity(stored, key));
    return after && textOf(after);
  });
  return after;
}

/** Works on a record that cannot be read, too. */
export async function replaceIdentity(key: IdentityKey, kept: Identity | undefined): Promise<void> {
  const [store, name] = [new SecretStore(), nameOf(key)];
  await store.withLock<unknown>(name, () => (kept ? store.set(name, textOf(kept)) : store.delete(name)));
}
