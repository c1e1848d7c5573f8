import type { TokenView } from '@inspector/api/auth';
import type { ServerView } from '@inspector/api/views';
import { entriesOf } from '@inspector/json/text';
import { RefreshCw, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { actOnAuth } from '../../shared/server/sign-in.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { Facts, Section } from '../../shared/ui/fields.tsx';
import { useNow } from '../../shared/ui/labels.tsx';
import { Findings } from './step-list.tsx';

const TIME_CLAIMS = new Set(['iat', 'nbf', 'exp', 'auth_time']);
const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

const dateText = (ms: number): string => new Date(ms).toLocaleString('sv');

/** In its two largest units. */
function spanText(seconds: number): string {
  const parts = UNITS.map(([unit, size], index) => {
    const count = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
    return { count, text: `${count} ${unit}` };
  });
  const first = parts.findIndex(({ count }) => count > 0);
  return parts
    .slice(first)
    .slice(0, 2)
    .map(({ text }) => text)
    .join(' ');
}

function Countdown({ until, isRenewable }: { until: number; isRenewable: boolean }): ReactNode {
  const now = useNow(250);
  const next = isRenewable ? 'the next request renews it' : 'the next request needs a sign-in';
  return (
    <span role="timer" aria-label="Expiry" className={until > now ? 'tabular-nums' : 'text-warn'}>
      {until > now ? `in ${spanText(Math.ceil((until - now) / 1000))}` : `expired; ${next}`}
    </span>
  );
}

function Members({ title, json }: { title: string; json: string }): ReactNode {
  const facts = entriesOf(json).map(([key, text]): [string, string] => {
    const isTime = TIME_CLAIMS.has(String(key)) && /^\d{1,11}$/.test(text);
    return [String(key), isTime ? `${text}  (${dateText(Number(text) * 1000)})` : text];
  });
  return (
    <div role="group" aria-label={title}>
      <h4 className="flex items-center gap-1 text-sm font-medium">
        {title}
        <CopyButton label={`Copy the ${title.toLowerCase()}`} text={json} />
      </h4>
      <Facts facts={facts} />
    </div>
  );
}

export function TokenPanel({ server, token }: { server: ServerView; token: TokenView }): ReactNode {
  const { expiresAt, isRenewable, jwt } = token;
  const expiry =
    expiresAt === undefined ? (
      'not given'
    ) : (
      <Countdown key={expiresAt} until={expiresAt} isRenewable={isRenewable} />
    );
  return (
    <Section title="Access token">
      <Findings findings={token.findings} />
      <Facts
        facts={[
          ['Expires', expiry],
          ['Issued', dateText(token.issuedAt)],
          ['Type', token.type],
          ['Scope', token.scope],
          ['Resource', token.resource],
          ['Issuer', token.issuer],
          ['Client ID', token.clientId],
        ]}
      />
      <div className="flex gap-2">
        <Button
          size="sm"
          icon={RefreshCw}
          disabled={!isRenewable}
          title={isRenewable ? 'Get a new token now' : 'A new token needs a sign-in'}
          onClick={() => actOnAuth(server, 'refresh')}
        >
          Refresh
        </Button>
        <Button
          size="sm"
          icon={TimerOff}
          title="Treat the token as expired, to see what the next request does"
          onClick={() => actOnAuth(server, 'expire')}
        >
          Expire
        </Button>
      </div>
      {jwt && <Members title="Claims" json={jwt.claims} />}
      {jwt && <Members title="Header" json={jwt.header} />}
      <p className="text-sm text-muted">
        {jwt
          ? 'Only decoded. The signature is not verified.'
          : 'It is not a JWT, so it has no claims to show.'}
      </p>
    </Section>
  );
}
