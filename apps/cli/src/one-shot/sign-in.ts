// OAuth in a terminal: what is done to the stored sign-in first, and whether the user is asked.

import { setTimeout as sleep } from 'node:timers/promises';
import { InspectorError } from '@inspector/errors/error';
import type { AuthSession } from '@inspector/oauth/session';
import type { SignedOut } from '@inspector/api/auth';
import { Server } from '@inspector/workspace/server';
import type { Flags } from '../arguments/flags.ts';
import { autoOpen, openBrowser } from '../browser.ts';
import type { Target } from '../target/resolve.ts';
import { callbackUrlOf, checkSignInFlags, usesOnlyStored } from '../target/sign-in-flags.ts';
import { printError, warn } from '../terminal.ts';
import type { Reporter } from './reporter.ts';

const POLL_MS = 250;
const ELSEWHERE = 'Sign in first, in the web UI or with --cli on a terminal.';

/** Also with --quiet, since a token that is still valid is a danger. */
export function warnOfTokens({ warning }: SignedOut): void {
  if (warning) printError(`warning: ${warning}`);
}

/** A URL that is given by itself uses the sign-in of a saved server, if only one has one there. */
async function adoptSavedSignIn(
  { connection: { auth }, config }: Server,
  flags: Flags,
  isRetry = false,
): Promise<void> {
  if (config.type === 'stdio' || auth.owner !== undefined || !URL.canParse(config.url)) return;
  const { savedSignIns } = await import('@inspector/oauth/tokens/records');
  // A store that cannot be read is reported when the token is loaded.
  const [owner, ...others] = await savedSignIns(config.url).catch(() => []);
  if (!owner || (isRetry && others.length > 0)) return;
  if (others.length === 0) auth.owner = owner;
  const note =
    others.length === 0
      ? 'Using the sign-in of the saved server that has this URL.'
      : 'Several saved servers are signed in at this URL, so none is used. Choose one with --server NAME.';
  warn(flags, [note]);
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

async function forgetSignIn(session: AuthSession, flags: Flags): Promise<void> {
  const { unreadable } = await import('@inspector/oauth/sign-ins');
  const revokes = !flags.has('--no-revoke');
  const outcome = await session.signOut({ revokes }).catch(unreadable);
  if (revokes) warnOfTokens(outcome);
  await session.forget();
}

function mayAskUser(flags: Flags): boolean {
  if (usesOnlyStored(flags)) return false;
  return process.stdin.isTTY || process.stderr.isTTY || autoOpen() === true;
}

/** Does to the stored sign-in what the options say. */
export async function prepareStoredSignIn(server: Server, flags: Flags): Promise<void> {
  const { connection, config } = server;
  if (config.type === 'stdio') return;
  const session = (): Promise<AuthSession> => connection.auth.sessionFor(config);
  if (flags.has('--relogin')) await forgetSignIn(await session(), flags);
  else await adoptSavedSignIn(server, flags);
  if (flags.has('--wait-for-auth')) {
    const latest = async (): Promise<AuthSession> => {
      await adoptSavedSignIn(server, flags, true);
      return session();
    };
    await awaitToken(latest, config.url, Number(flags.get('--wait-for-auth')));
  }
  if (flags.has('--use-stored-auth') && !(await session()).tokens.grant) {
    const details = { code: 'no_stored_token', hint: ELSEWHERE, url: config.url } as const;
    throw new InspectorError(`No OAuth token is stored for ${config.url}.`, details);
  }
}

async function logSignIn({ connection, config }: Server, say: (text: string) => void): Promise<void> {
  if (config.type === 'stdio') return;
  const { flow, unused } = await connection.auth.sessionFor(config);
  if (unused) say(`oauth: ${unused}`);
  flow.log.subscribe((lines) => say(lines.map((line) => `oauth: ${line}`).join('\n')));
}

/** Call it before connecting. */
export async function prepareSignIn(server: Server, flags: Flags, reporter: Reporter): Promise<void> {
  if (flags.has('--oauth-debug')) await logSignIn(server, reporter.say.bind(reporter));
  await prepareStoredSignIn(server, flags);
  if (!mayAskUser(flags)) return;
  server.connection.auth.prompt = async (asking, signal) => {
    const { signInOnLoopback } = await import('@inspector/oauth/loopback');
    // Not masked, and also with --quiet, since a browser must open it as it is.
    const show = (url: string): void => {
      reporter.stopWaiting();
      printError(`${asking.summary().need ?? ''} Open this address in a browser:\n${url}`.trim());
      void openBrowser(url);
    };
    await signInOnLoopback(asking, { callbackUrl: callbackUrlOf(flags), show, signal });
    const { SecretStore } = await import('@inspector/store/secret-store');
    const warning = await new SecretStore().plainTextWarning();
    if (warning) reporter.warn(warning);
  };
}

export async function signOut(target: Target, flags: Flags): Promise<SignedOut> {
  const server = new Server(target, { isOneShot: true });
  checkSignInFlags(flags, target.config);
  await adoptSavedSignIn(server, flags);
  if (flags.has('--oauth-debug')) await logSignIn(server, printError);
  const outcome = await (await server.authSession()).signOut({ revokes: !flags.has('--no-revoke') });
  warnOfTokens(outcome);
  return outcome;
}
