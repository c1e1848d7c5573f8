// The offer to sign in, wherever a server asks for it. It is on the first screen, unlike the Auth tab.

import { AUTH_STEPS, type SignedOut } from '@inspector/api/auth';
import type { ServerView } from '@inspector/api/views';
import { needsUser } from '@inspector/config/oauth-settings';
import { plural } from '@inspector/display/format';
import { LogIn } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { call, perform } from '../api/client.ts';
import { useCall } from '../api/query.ts';
import { goTo } from '../navigation/selection.ts';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { useStore } from '../ui/store.ts';
import { showError } from '../ui/toast.tsx';
import { visible } from '../ui/visible.ts';
import { lostWindow, openWindow, sendWindow } from './sign-in-window.ts';

type AuthAction = 'cancel' | 'refresh' | 'expire' | 'signOut' | 'forget';

export function showAuth({ id }: ServerView): void {
  goTo({ server: id, tab: 'auth' });
}

/** It stays until it is dismissed. */
export function warnOfTokens({ warning }: Partial<SignedOut>): void {
  if (warning) showError(visible(warning));
}

/** The outcome arrives on the socket. */
export function actOnAuth(server: ServerView, action: AuthAction): void {
  if (action === 'signOut') call('auth.signOut', { server: server.id }).then(warnOfTokens, showError);
  else perform(`auth.${action}`, { server: server.id });
}

function signIn(server: ServerView): void {
  const { config } = server;
  const opened = config.type !== 'stdio' && needsUser(config.oauth) ? openWindow() : null;
  call('auth.signIn', { server: server.id }).then(
    ({ url, failed }) => {
      if (url) sendWindow(opened, url);
      else opened?.close();
      if (failed) showAuth(server);
    },
    (error: unknown) => {
      opened?.close();
      showError(error);
    },
  );
}

export function SignInButton({
  server,
  children = 'Sign in',
  ...rest
}: { server: ServerView } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button variant="primary" icon={LogIn} onClick={() => signIn(server)} {...rest}>
      {children}
    </Button>
  );
}

function SignInStatus({ auth }: { auth: NonNullable<ServerView['auth']> }): ReactNode {
  const { authorizationUrl, failure, need, held } = auth;
  const lost = useStore(lostWindow);
  const waiting = held > 0 && ` ${plural(held, 'request')} will continue after the sign-in.`;
  if (authorizationUrl === undefined) {
    const failed = failure && `${AUTH_STEPS[failure.step]}: ${failure.message}`;
    return visible(failed ?? need ?? '') + (waiting || '');
  }
  const ofLost = lost?.wasOpened
    ? 'This page no longer sees the sign-in window. If it is still open, go on there. If you closed it,'
    : 'The browser did not open a window. To sign in,';
  return (
    <>
      {lost?.url === authorizationUrl ? ofLost : 'Sign in in the other window, or'}{' '}
      <a
        href={authorizationUrl}
        target="_blank"
        rel="noreferrer"
        onClick={() => lostWindow.set(undefined)}
        className="text-accent underline"
      >
        open the sign-in page
      </a>
      .{waiting}
    </>
  );
}

/** A strip across the page while a sign-in is awaited, or has failed without the failure's view saying so. */
export function SignInBanner({
  server,
  isOnAuthTab,
}: {
  server: ServerView;
  isOnAuthTab: boolean;
}): ReactNode {
  const { auth, status } = server;
  if (!auth) return null;
  const isUnderWay = auth.authorizationUrl !== undefined;
  const isAwaited = isUnderWay || auth.held > 0;
  const isUntold =
    auth.failure && status.state === 'failed' && !status.failure.message.includes(auth.failure.message);
  if (!isAwaited && (!isUntold || isOnAuthTab)) return null;
  const actions = (
    <>
      {!isUnderWay && auth.held > 0 && !isOnAuthTab && <SignInButton server={server} size="sm" />}
      {auth.failure && !isOnAuthTab && (
        <Button size="sm" onClick={() => showAuth(server)}>
          Show the steps
        </Button>
      )}
      {isAwaited && (
        <Button size="sm" aria-label="Cancel the sign-in" onClick={() => actOnAuth(server, 'cancel')}>
          Cancel
        </Button>
      )}
    </>
  );
  return (
    <section aria-label="Sign-in" className="shrink-0">
      <Notice severity={isUnderWay ? 'info' : auth.failure ? 'error' : 'warning'} actions={actions}>
        <p role="status" className="line-clamp-3">
          <SignInStatus auth={auth} />
        </p>
      </Notice>
    </section>
  );
}

/** For the palette. */
export function authCommands(server: ServerView): { name: string; perform: () => void }[] {
  if (server.config.type === 'stdio') return [];
  const action = (name: string, does: AuthAction): { name: string; perform: () => void } => ({
    name,
    perform: () => actOnAuth(server, does),
  });
  const withToken = [
    action('Refresh the token', 'refresh'),
    action('Expire the token', 'expire'),
    action('Sign out', 'signOut'),
  ];
  return [{ name: 'Sign in', perform: () => signIn(server) }, ...(server.auth?.hasToken ? withToken : [])];
}

/** What a client that is registered by hand must allow. */
export function RedirectUri({ own }: { own?: string }): ReactNode {
  const { data } = useCall('auth.redirectUri', undefined);
  const uri = own || data;
  return (
    <p className="flex min-h-6 min-w-0 items-center gap-2 text-sm">
      <span className="shrink-0 text-muted">Redirect URI</span>
      <code className="min-w-0 wrap-anywhere">{uri}</code>
      {uri && <CopyButton label="Copy the redirect URI" text={uri} className="-ml-1" />}
    </p>
  );
}
