// The two commands that work on stored sign-ins and connect to no server.

import { storedSignIns } from '@inspector/oauth/tokens/records';
import { Connection } from '@inspector/client/connection';
import { Trace } from '@inspector/trace/trace';
import type { Flags } from '../../arguments/flags.ts';
import { checkSignInFlags } from '../../target/sign-in-flags.ts';
import { visible, write } from '../../terminal.ts';
import { borrowSignIn, warnOfTokens } from '../../one-shot/sign-in.ts';
import type { Target } from '../../target/resolve.ts';

const print = (value: unknown): Promise<void> => write(process.stdout, `${visible(JSON.stringify(value))}\n`);

export async function listStoredAuth(): Promise<void> {
  const { path, urls } = await storedSignIns();
  await print({ oauthStatePath: path, storedServerUrls: urls });
}

export async function signOut({ config, owner }: Target, flags: Flags): Promise<void> {
  checkSignInFlags(flags, config);
  if (config.type === 'stdio') return;
  const trace = new Trace();
  trace.secrets.maskConfig(config);
  const { auth } = new Connection(trace);
  auth.owner = owner;
  await borrowSignIn(auth, config, flags);
  const outcome = await (await auth.sessionFor(config)).signOut({ revokes: !flags.has('--no-revoke') });
  warnOfTokens(outcome);
  await print(outcome);
}
