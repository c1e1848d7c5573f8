// OAuth for a command that runs once: what is done to the stored sign-in first, and whether the user is asked.

import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '@inspector/errors/error';
import type { Auth } from '@inspector/oauth/auth';
import type { AuthSession } from '@inspector/oauth/session';
import type { Connection } from '@inspector/client/connection';
import type { SignedOut } from '@inspector/api/auth';
import type { RemoteConfig } from '@inspector/config/server';
import type { Flags } from '../arguments/flags.ts';
import { autoOpen, openBrowser } from '../browser.ts';
import { callbackUrlOf } from '../target/sign-in-flags.ts';
import { printError } from '../terminal.ts';

const POLL_MS = 250;
const ELSEWHERE = 'Sign in first, in the web UI or with --cli on a terminal.';

/** Also with --quiet, since a token that is still valid is a danger. */
export function warnOfTokens({ warning }: SignedOut): void {
  if (warning) printError(`warning: ${warning}`);
}

/** A URL that is given by itself uses the sign-in of a saved server, if only one has one there. */
export async function borrowSignIn(
  auth: Auth,
  config: RemoteConfig,
  flags: Flags,
  isRetry = false,
): Promise<void> {
  if (auth.owner !== undefined || !URL.canParse(config.url)) return;
  const { savedSignIns } = await import('@inspector/oauth/tokens/records');
  // A store that cannot be read is reported when the token is loaded.
  const [owner, ...others] = await savedSignIns(config.url).catch(() => []);
  if (!owner || (isRetry && others.length > 0)) return;
  if (others.length === 0) auth.owner = owner;
  const note =
    others.length === 0
      ? 'The sign-in of the saved server with this URL is used.'
      : 'Several saved servers are signed in at this URL, so none is used. Choose one with --server NAME.';
  if (!flags.has('--quiet')) printError(`warning: ${note}`);
}

async function awaitToken(session: () => Promise<AuthSession>, url: string, seconds: number): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const { tokens } = await session();
    if (tokens.usable || tokens.isRenewable) return;
    if (performance.now() >= deadline) {
      const details = { code: 'auth_wait_timeout', hint: ELSEWHERE, url } as const;
      throw new InspectorError(`No token for ${url} was stored within ${seconds} s.`, details);
    }
    await sleep(POLL_MS);
  }
}

async function startOver(session: AuthSession, flags: Flags): Promise<void> {
  const { unreadable } = await import('@inspector/oauth/sign-ins');
  const revokes = !flags.has('--no-revoke');
  const outcome = await session.signOut({ revokes }).catch(unreadable);
  if (revokes) warnOfTokens(outcome);
  await session.forget();
}

export const usesOnlyStored = (flags: Flags): boolean =>
  flags.has('--stored-auth-only') || flags.has('--use-stored-auth') || flags.has('--wait-for-auth');

function mayAskUser(flags: Flags): boolean {
  if (usesOnlyStored(flags)) return false;
  return process.stdin.isTTY || process.stderr.isTTY || autoOpen() === true;
}

/** Does to the stored sign-in what the options say. */
export async function prepareStoredSignIn(
  { auth }: Connection,
  config: RemoteConfig,
  flags: Flags,
): Promise<void> {
  const session = (): Promise<AuthSession> => auth.sessionFor(config);
  if (flags.has('--relogin')) await startOver(await session(), flags);
  else await borrowSignIn(auth, config, flags);
  if (flags.has('--wait-for-auth')) {
    const latest = async (): Promise<AuthSession> => {
      await borrowSignIn(auth, config, flags, true);
      return session();
    };
    await awaitToken(latest, config.url, Number(flags.get('--wait-for-auth')));
  }
  if (flags.has('--use-stored-auth') && !(await session()).tokens.grant) {
    const details = { code: 'no_stored_token', hint: ELSEWHERE, url: config.url } as const;
    throw new InspectorError(`No OAuth token is stored for ${config.url}.`, details);
  }
}

/** To be called before connecting. `beforePrompt` clears the terminal's line. */
export async function prepareSignIn(
  connection: Connection,
  config: RemoteConfig,
  flags: Flags,
  beforePrompt: () => void = () => {},
): Promise<void> {
  await prepareStoredSignIn(connection, config, flags);
  if (!mayAskUser(flags)) return;
  connection.auth.prompt = async (asking, signal) => {
    const { signInOnLoopback } = await import('@inspector/oauth/loopback');
    // Also with --quiet, since nothing goes on without it.
    const show = (url: string): void => {
      beforePrompt();
      printError(`${asking.summary().need ?? ''} Open this address in a browser:\n${url}`.trim());
      void openBrowser(url);
    };
    await signInOnLoopback(asking, { callbackUrl: callbackUrlOf(flags), show, signal });
  };
}
