// The names of sign-ins in the secret store.

import { createHash } from 'node:crypto';
import type { SignInOwner } from '@inspector/config/server';
import type { SecretStore } from '../secret-store.ts';

/** From when a URL had one sign-in. Such a record is used and refreshed, but no new one is made. */
const SHARED = 'oauth/';
/** After the prefix of a saved server, or alone for a URL that is saved nowhere. */
export const SIGN_IN = 'sign-in/';
const NAME = /^(?:oauth\/|(server\/[\da-f]+\/[\da-f]+ )?sign-in\/)(.*)$/s;

/** Names are stored in clear, and a query may hold a key. */
export function addressOf(serverUrl: string): string {
  const { origin, pathname, search } = new URL(serverUrl);
  const query = search && `?${createHash('sha256').update(search).digest('hex').slice(0, 16)}`;
  return origin + pathname + query;
}

export interface SignInNames {
  own: string;
  /** Used as long as there is no record of its own. */
  shared?: string;
}

export function signInNames(serverUrl: string, owner: SignInOwner | undefined): SignInNames {
  const address = addressOf(serverUrl);
  const own = `${owner?.prefix ?? ''}${SIGN_IN}${address}`;
  return owner?.sharesSignIn === false ? { own } : { own, shared: SHARED + address };
}

/** Undefined for the name of another kind of secret. `prefix` is that of a saved server. */
export function parseSignInName(name: string): { address: string; prefix?: string } | undefined {
  const [, prefix, address] = NAME.exec(name) ?? [];
  return address === undefined ? undefined : { address, prefix };
}

/** It is never copied, since a refresh token may be spent only once. */
export async function moveSignIn(store: SecretStore, from: string, to: string): Promise<void> {
  if (!(await store.list(from).catch((): string[] => [])).includes(from)) return;
  await store.update(from, async (record) => {
    if (record !== undefined) await store.set(to, record);
    return undefined;
  });
}
