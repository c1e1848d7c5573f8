import type { AuthDetail } from '@inspector/api/auth';
import type { ServerView } from '@inspector/api/views';
import { KeyRound, LogOut, Plug, Settings2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../shared/api/query.ts';
import { act } from '../../shared/server/actions.ts';
import { actOnAuth, RedirectUri, SignInButton } from '../../shared/server/sign-in.tsx';
import { ServerDialog } from '../../shared/settings/server-dialog.tsx';
import { Badge, type Tone } from '../../shared/ui/labels.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Section } from '../../shared/ui/fields.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { StepList } from './step-list.tsx';
import { TokenPanel } from './token-panel.tsx';

function statusOf({ auth, status }: ServerView, { token, subject }: AuthDetail): [Tone, string, string?] {
  if (auth?.authorizationUrl !== undefined) return ['accent', 'Signing in'];
  const as = subject === undefined ? undefined : `You are ${subject} at the identity provider.`;
  if (auth?.need !== undefined) return ['warn', 'Sign-in needed', auth.need];
  if (token) return ['good', 'Signed in', as];
  const isConnected = status.state === 'connected';
  return ['neutral', 'Not signed in', isConnected ? 'The server has not asked for a token.' : as];
}

interface ViewProps {
  server: ServerView;
  detail: AuthDetail;
  settings: ReactNode;
}

function Heading({ server, detail, settings }: ViewProps): ReactNode {
  const { token, subject, isStored } = detail;
  const [tone, state, reason] = statusOf(server, detail);
  const isNeeded = server.auth?.need !== undefined;
  // The server's own challenge may be the only way to its metadata.
  const mustConnect = server.status.state === 'disconnected' && !isNeeded && !token;
  return (
    <div className="flex shrink-0 flex-col gap-1 border-b px-4 py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h2 className="text-lg font-semibold">OAuth</h2>
        <p role="status" aria-label="Sign-in state" className="flex min-w-48 flex-1 items-center gap-2">
          <Badge tone={tone}>{state}</Badge>
          {reason && <span className="line-clamp-2 text-muted">{visible(reason)}</span>}
        </p>
        <div className="flex flex-wrap gap-2">
          {mustConnect ? (
            <Button variant="primary" icon={Plug} onClick={() => act(server, 'connect')}>
              Connect
            </Button>
          ) : (
            <SignInButton server={server} variant={isNeeded ? 'primary' : 'secondary'}>
              {token && !isNeeded ? 'Sign in again' : 'Sign in'}
            </SignInButton>
          )}
          {(token || subject !== undefined) && (
            <Button
              icon={LogOut}
              title={`Revoke the tokens and delete them${subject === undefined ? '' : ", and end Inspector's sign-in at the identity provider"}`}
              onClick={() => actOnAuth(server, 'signOut')}
            >
              Sign out
            </Button>
          )}
          {isStored && (
            <Button
              title="Delete the tokens and the registered client, without telling the authorization server"
              onClick={() => actOnAuth(server, 'forget')}
            >
              Forget
            </Button>
          )}
          {settings}
        </div>
      </div>
      <RedirectUri own={server.config.type === 'stdio' ? undefined : server.config.oauth?.redirectUri} />
    </div>
  );
}

function AuthView(props: ViewProps): ReactNode {
  const { server, detail, settings } = props;
  if (detail.unused !== undefined) {
    return (
      <EmptyState icon={KeyRound} title="OAuth is not used for this server" action={settings}>
        {detail.unused}
      </EmptyState>
    );
  }
  return (
    <div className="@container flex h-full min-h-0 flex-col wrap-anywhere">
      <Heading {...props} />
      <div
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col overflow-y-auto @3xl:flex-row-reverse @3xl:items-start"
      >
        {detail.token && (
          <div className="shrink-0 border-b @3xl:min-h-full @3xl:w-[44%] @3xl:border-b-0">
            <TokenPanel server={server} token={detail.token} />
          </div>
        )}
        <div className={`min-w-0 flex-1 ${detail.token ? '@3xl:min-h-full @3xl:border-r' : ''}`}>
          <Section title="Flow">
            <StepList steps={detail.steps} />
          </Section>
        </div>
      </div>
    </div>
  );
}

export default function AuthTab({ server }: { server: ServerView }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const revision = JSON.stringify([server.auth?.revision, server.config]);
  const { data, error } = useCall('auth.get', { server: server.id }, revision);
  const settings = (
    <Button icon={Settings2} onClick={() => setEditing(true)}>
      Settings
    </Button>
  );
  return (
    <>
      {data ? (
        <AuthView server={server} detail={data} settings={settings} />
      ) : (
        <NotLoaded error={error} action={settings} />
      )}
      {isEditing && <ServerDialog server={server} save={false} onClose={() => setEditing(false)} />}
    </>
  );
}
