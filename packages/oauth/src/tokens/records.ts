// What is kept of a sign-in: one secret for each saved server or unsaved URL, shared by every Inspector process.

import { GRANTS } from '@inspector/config/oauth-settings';
import type { SignInOwner } from '@inspector/config/server';
import { isRecord, parseJson } from '@inspector/json/text';
import { hideNamed } from '@inspector/secrets/config';
import { SecretStore } from '@inspector/store/secret-store';
import { parseSignInName, signInNames, type SignInNames } from '@inspector/store/secrets/sign-in-names';
import * as z from 'zod';
import { AuthError } from '../auth-error.ts';
import { serverMetadata } from '../steps/metadata.ts';

const VERSION = 1;
const text = z.string().optional();

export const client = z.object({
  source: z.enum(['settings', 'document', 'registered']),
  issuer: z.string(),
  id: z.string(),
  secret: text,
  privateKeyFile: text,
  /** The rest is what it was registered with. */
  authMethod: text,
  redirectUri: text,
  scope: text,
});
export type Client = z.infer<typeof client>;

const dpopKey = z.object({ alg: z.string(), thumbprint: z.string(), pem: z.string() });
export type DpopKey = z.infer<typeof dpopKey>;

/** What a token was asked for with, and a new one will be. */
const terms = z.object({
  type: z.enum(GRANTS),
  server: serverMetadata,
  client,
  resource: text,
  resourceMetadataUrl: text,
  requestedScope: text,
  /** The scopes that the settings had then. */
  chosenScope: text,
  dpopKey: dpopKey.optional(),
  /** Under enterprise-managed authorization: the identity provider, the client there, and who signed in. */
  user: z.object({ issuer: z.string(), id: z.string(), subject: z.string() }).optional(),
});
export type Terms = z.infer<typeof terms>;

const grant = terms.extend({
  accessToken: z.string(),
  tokenType: z.string(),
  refreshToken: text,
  scope: text,
  /** Milliseconds since the epoch, by our clock. */
  issuedAt: z.number(),
  expiresAt: z.number().optional(),
});
export type Grant = z.infer<typeof grant>;

const record = z.object({ clients: z.array(client), grant: grant.optional() });
export type AuthRecord = z.infer<typeof record>;

const shownAddress = (name: string): string =>
  hideNamed(undefined, parseSignInName(name)?.address ?? '', () => '[redacted]');

function parseRecord(stored: string | undefined, name: string): AuthRecord {
  if (stored === undefined) return { clients: [] };
  const value = parseJson(stored);
  const version = isRecord(value) ? value.version : undefined;
  const parsed = version === VERSION ? record.safeParse(value).data : undefined;
  if (parsed) return parsed;
  const reason =
    typeof version === 'number' && version > VERSION
      ? `has version ${version}, and this Inspector reads only version ${VERSION}`
      : 'is damaged';
  throw new AuthError(
    `The stored sign-in for ${shownAddress(name)} ${reason}.`,
    'Delete it with Forget in the Auth tab, or with --relogin.',
  );
}

const textOf = (kept: AuthRecord): string => JSON.stringify({ version: VERSION, ...kept });

export class Records {
  readonly #store = new SecretStore();
  readonly #names: () => SignInNames;
  readonly #afterSignIn: (() => Promise<void>) | undefined;

  /** The names are asked for each time, since a server may be saved while it runs. */
  constructor(names: () => SignInNames, afterSignIn?: () => Promise<void>) {
    this.#names = names;
    this.#afterSignIn = afterSignIn;
  }

  /** `shared` only if there is such a record. */
  async #present(): Promise<SignInNames & { inUse: string }> {
    const { own, shared } = this.#names();
    const stored = await this.#store.list();
    if (shared === undefined || !stored.includes(shared)) return { own, inUse: own };
    return { own, shared, inUse: stored.includes(own) ? own : shared };
  }

  async read(): Promise<AuthRecord> {
    const { inUse } = await this.#present();
    return parseRecord(await this.#store.get(inUse), inUse);
  }

  /**
   * No other process changes the record while `change` runs. A new sign-in may be another user's, so it
   * never replaces a shared one.
   */
  async update(
    change: (before: AuthRecord) => AuthRecord | Promise<AuthRecord>,
    { isNewSignIn = false } = {},
  ): Promise<void> {
    const { own, shared, inUse } = await this.#present();
    const name = isNewSignIn ? own : inUse;
    await this.#store.update(name, async (stored) => {
      const { clients } = name === inUse ? { clients: [] } : await this.read();
      const after = await change(stored === undefined ? { clients } : parseRecord(stored, name));
      if (after.grant) return textOf(after);
      if (name !== inUse) return stored;
      // Even an empty record keeps the server from going back to the shared one.
      return after.clients.length > 0 || (name === own && shared) ? textOf(after) : undefined;
    });
    if (isNewSignIn) await this.#afterSignIn?.();
  }

  /** Works on a record that cannot be read, too. */
  async delete(): Promise<void> {
    const { own, shared, inUse } = await this.#present();
    await this.#store.withLock(inUse, async () => {
      if (inUse === own && shared) await this.#store.set(own, textOf({ clients: [] }));
      else await this.#store.delete(inUse);
    });
  }
}

async function withTokens(store: SecretStore, names: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const name of names) if (parseRecord(await store.get(name), name).grant) found.push(name);
  return found;
}

/** The URLs that have a token, and the file that lists them. A URL's query is given as a digest. */
export async function storedSignIns(): Promise<{ path: string; urls: string[] }> {
  const store = new SecretStore();
  const names = (await store.list()).filter((name) => parseSignInName(name));
  return { path: store.path, urls: [...new Set((await withTokens(store, names)).map(shownAddress))] };
}

/** The saved servers that are signed in at a URL, unless the URL has a token of its own. */
export async function savedSignIns(serverUrl: string): Promise<SignInOwner[]> {
  const store = new SecretStore();
  const names = signInNames(serverUrl, undefined);
  const saved = (await store.list()).filter(
    (name) => name === `${parseSignInName(name)?.prefix}${names.own}`,
  );
  if (saved.length === 0 || (await new Records(() => names).read()).grant) return [];
  return (await withTokens(store, saved)).map((name) => ({
    prefix: name.slice(0, -names.own.length),
    sharesSignIn: false,
  }));
}
