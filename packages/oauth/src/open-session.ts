import { signInNames } from '@inspector/store/secrets/sign-in-names';
import type { RemoteConfig, SignInOwner } from '@inspector/config/server';
import type { Trace } from '@inspector/trace/trace';
import { Records } from './records.ts';
import { AuthSession } from './session.ts';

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
