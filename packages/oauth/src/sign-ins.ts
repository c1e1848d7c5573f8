// A server's stored sign-ins: opened for a connection, and ended when the server is removed.

import type { SignedOut } from '@inspector/api/auth';
import { remoteConfigFor } from '@inspector/config/command-line';
import type { RemoteConfig, ServerConfig, SignInOwner } from '@inspector/config/server';
import { SecretStore } from '@inspector/store/secret-store';
import { addressOf, parseSignInName, signInNames } from '@inspector/store/secrets/sign-in-names';
import { Trace } from '@inspector/trace/trace';
import { toAuthError } from './auth-error.ts';
import { AuthSession } from './session.ts';
import { Records } from './tokens/records.ts';

interface Host {
  owner(): SignInOwner | undefined;
  changed(): void;
  signedIn(): void;
}

/** An entry that was written by hand has no id yet. Without one it works, but loses its sign-in to a rename. */
async function writeId({ catalog }: Partial<SignInOwner> = {}): Promise<void> {
  if (catalog === undefined) return;
  const { Catalog } = await import('@inspector/store/catalog');
  await new Catalog(catalog).writeIds().catch(() => {});
}

export function openSession(config: RemoteConfig, trace: Trace, host: Host): AuthSession {
  const records = new Records(
    () => signInNames(config.url, host.owner()),
    () => writeId(host.owner()),
  );
  return new AuthSession(config, trace, host, records);
}

interface SignInUser {
  config?: ServerConfig;
  owner?: SignInOwner;
}

const remoteOf = ({ config }: SignInUser): RemoteConfig | undefined =>
  config && config.type !== 'stdio' && URL.canParse(config.url) ? config : undefined;

function namesOf(user: SignInUser): string[] {
  const config = remoteOf(user);
  return config ? Object.values(signInNames(config.url, user.owner)) : [];
}

/** The record that a server signs in with now. */
const nameInUse = (user: SignInUser, stored: string[]): string | undefined =>
  namesOf(user).find((name) => stored.includes(name));

async function end(
  name: string,
  own: RemoteConfig | undefined,
  how: Parameters<AuthSession['signOut']>[0],
): Promise<SignedOut> {
  const address = parseSignInName(name)?.address ?? '';
  // The OAuth settings of its last URL are not those of an earlier one.
  const config =
    own && addressOf(own.url) === address ? own : { ...own, ...remoteConfigFor(address), oauth: undefined };
  const trace = new Trace();
  trace.secrets.maskConfig(config);
  const records = new Records(() => ({ own: name }));
  const session = new AuthSession(config, trace, { changed: () => {}, signedIn: () => {} }, records);
  const outcome = await session.signOut(how).catch(unreadable);
  await records.delete();
  return outcome;
}

/** The outcome for a record that cannot be read, and is deleted all the same. */
export const unreadable = (error: unknown): SignedOut => ({
  signedOut: true,
  revoked: false,
  warning: `The tokens are deleted, but were not revoked. ${toAuthError(error).message}`,
});

/** Revokes and deletes them, also those of URLs that it had earlier, but for one that `others` still use. */
export async function endSignIns(user: SignInUser, others: SignInUser[], revokes = true): Promise<SignedOut> {
  const stored = await new SecretStore().list().catch((): string[] => []);
  const inUse = new Set(others.map((other) => nameInUse(other, stored)));
  const own = new Set(namesOf(user));
  const isOwn = (name: string): boolean =>
    own.has(name) || (user.owner !== undefined && parseSignInName(name)?.prefix === user.owner.prefix);
  const names = stored.filter((name) => isOwn(name) && !inUse.has(name));
  const keepsIdentity = others.some((other) => remoteOf(other)?.oauth?.enterpriseManaged);
  const ended = await Promise.all(names.map((name) => end(name, remoteOf(user), { revokes, keepsIdentity })));
  const signedOut = ended.filter((each) => each.signedOut);
  return {
    signedOut: signedOut.length > 0,
    revoked: signedOut.length > 0 && signedOut.every((each) => each.revoked),
    warning: [...new Set(ended.flatMap(({ warning }) => warning ?? []))].join('\n') || undefined,
  };
}
