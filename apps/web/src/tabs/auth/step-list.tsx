import { AUTH_STEPS, type AuthExchange, type AuthStep, type AuthStepId } from '@inspector/api/auth';
import type { Finding } from '@inspector/protocol/finding';
import { Circle, CircleCheck, CircleMinus, CircleX, LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { Facts } from '../../shared/ui/fields.tsx';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

/** Findings within a text, where `FindingList`'s strips would break the flow. */
export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul aria-label="Findings" className="flex flex-col gap-1 text-sm">
      {findings.map(({ severity, message, fix }, index) => (
        <li key={index} className="flex gap-1.5">
          <SeverityIcon severity={severity} className="mt-[2.5px]" />
          <p className="min-w-0">
            {visible(message)} <span className="text-muted">{visible(fix)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

const LOOKS = {
  idle: { Icon: Circle, name: 'not run', colour: 'text-edge' },
  running: { Icon: LoaderCircle, name: 'running', colour: 'text-accent motion-safe:animate-spin' },
  ok: { Icon: CircleCheck, name: 'ok', colour: 'text-good' },
  failed: { Icon: CircleX, name: 'failed', colour: 'text-bad' },
  skipped: { Icon: CircleMinus, name: 'skipped', colour: 'text-muted' },
};

const PURPOSES: Record<AuthStepId, string> = {
  challenge: 'The server answers 401, and says where its metadata is.',
  resource: 'That metadata names the authorization server.',
  server: "The authorization server's metadata lists its endpoints.",
  registration: 'Inspector gets a client ID.',
  provider: "The identity provider's metadata lists its endpoints.",
  authorization: 'You sign in, and come back with a code.',
  identity: 'The code is exchanged for an ID token.',
  exchange: 'The identity provider exchanges that for a grant for this server, an ID-JAG.',
  token: 'The authorization server issues a token.',
  call: 'The server accepts the token.',
};

function ExchangeLine({ exchange, isFailed }: { exchange: AuthExchange; isFailed: boolean }): ReactNode {
  const { seq, method, url, status, note } = exchange;
  const { row, pane } = useSelection();
  const colour = status !== undefined && status < 300 ? 'text-good' : isFailed ? 'text-bad' : 'text-muted';
  return (
    <li>
      <button
        type="button"
        title="Show it in the Network pane"
        disabled={seq === undefined}
        aria-current={pane === 'network' && row !== undefined && row === seq}
        onClick={() => select({ pane: 'network', row: seq })}
        className="grid w-full cursor-pointer grid-cols-[1.75rem_2.25rem_minmax(0,1fr)] items-baseline gap-x-1.5 rounded px-1.5 py-0.5 text-left font-mono text-xs enabled:hover:bg-hover aria-[current=true]:bg-selected"
      >
        <span className={colour}>{status ?? '–'}</span>
        <span className="text-muted">{method}</span>
        <span>
          {visibleLine(url)}
          {note && <span className="ml-2 font-sans text-muted"> {visible(note)}</span>}
        </span>
      </button>
    </li>
  );
}

function StepItem({ step }: { step: AuthStep }): ReactNode {
  const { id, state, detail = PURPOSES[id], hint, facts, exchanges, findings } = step;
  const { Icon, name, colour } = LOOKS[state];
  const isFailed = state === 'failed';
  const item = useRef<HTMLLIElement>(null);
  // The steps before it may fill the window.
  useEffect(() => {
    if (isFailed) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isFailed]);
  return (
    <li ref={item} aria-label={AUTH_STEPS[id]} className="group flex gap-2.5">
      <div className="flex flex-col items-center gap-0.5 pt-0.5">
        <Icon role="img" aria-label={name} size={16} className={`shrink-0 ${colour}`} />
        <span className="w-px flex-1 bg-line group-last:hidden" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-1 pb-3.5">
        <p>
          <span className={`mr-1.5 font-medium ${state === 'idle' ? 'text-muted' : ''}`}>
            {AUTH_STEPS[id]}
          </span>{' '}
          <span role={isFailed ? 'alert' : undefined} className={isFailed ? 'text-bad' : 'text-muted'}>
            {visible(detail)}
          </span>
        </p>
        {isFailed && hint && <p>{visible(hint)}</p>}
        {exchanges.length > 0 && (
          <ul aria-label="Exchanges" className="-ml-1.5">
            {exchanges.map((exchange, index) => (
              <ExchangeLine key={index} exchange={exchange} isFailed={isFailed} />
            ))}
          </ul>
        )}
        {facts.length > 0 && <Facts facts={facts} />}
        <Findings findings={findings} />
      </div>
    </li>
  );
}

export function StepList({ steps }: { steps: AuthStep[] }): ReactNode {
  return (
    <ol aria-label="Steps of the sign-in">
      {steps.map((step) => (
        <StepItem key={step.id} step={step} />
      ))}
    </ol>
  );
}
