import type { ServerView } from '@inspector/api/views';
import type { Failure, Step } from '@inspector/protocol/status';
import { Check, CircleX, Minus, RotateCw, Settings2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { act } from './actions.ts';
import { showAuth, SignInButton } from './sign-in.tsx';
import { AnsiText } from '../viewers/ansi-text.tsx';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { visible } from '../ui/visible.ts';
import { select, useSelection } from '../navigation/selection.ts';

const STEP_LOOKS = {
  ok: { Icon: Check, colour: 'text-good', text: '' },
  failed: { Icon: X, colour: 'text-bad', text: 'font-medium text-bad' },
  skipped: { Icon: Minus, colour: 'text-muted', text: 'text-muted' },
};

function StepItem({ label, state, detail }: Step): ReactNode {
  const { Icon, colour, text } = STEP_LOOKS[state];
  return (
    <li className="flex gap-2">
      <Icon role="img" aria-label={state} size={14} className={`mt-0.75 shrink-0 ${colour}`} />
      <div className="min-w-0">
        <p className={text}>{visible(label)}</p>
        {detail && <p className="font-mono text-xs whitespace-pre-wrap text-muted">{visible(detail)}</p>}
      </div>
    </li>
  );
}

function Facts({ failure }: { failure: Failure }): ReactNode {
  const facts = Object.entries({
    Command: failure.command,
    'Exit code': failure.exitCode,
    Signal: failure.signal,
    'HTTP status': failure.status,
    URL: failure.url,
    Cause: failure.cause,
  }).filter(([, value]) => value !== undefined);
  if (facts.length === 0) return null;
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-0.5 text-sm">
      {facts.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="whitespace-nowrap text-muted">{name}</dt>
          <dd className="font-mono">{visible(String(value))}</dd>
        </div>
      ))}
    </dl>
  );
}

function Output({ lines, name }: { lines: string[]; name: string }): ReactNode {
  return (
    <div>
      <div className="flex items-center justify-between text-sm text-muted">
        From {name}
        <CopyButton label={`Copy ${name}`} text={lines.join('\n')} />
      </div>
      <pre className="mt-0.5 rounded-md border bg-panel px-3 py-2 text-sm whitespace-pre-wrap">
        {lines.map((line, index) => (
          <div key={index} className="min-h-lh">
            <AnsiText text={line} />
          </div>
        ))}
      </pre>
    </div>
  );
}

/** The cause, the evidence and the fix. Nothing, unless the server has failed. */
export function FailureView({ server }: { server: ServerView }): ReactNode {
  const { tab } = useSelection();
  if (server.status.state !== 'failed') return null;
  const { failure } = server.status;
  const stderr = failure.stderr && failure.stderr.length > 0 && (
    <Output lines={failure.stderr} name={failure.command ? 'its output' : 'stderr'} />
  );
  const needsSignIn = server.auth?.need !== undefined || server.auth?.failure !== undefined;
  // A process that exited has usually printed why, so that comes before the steps.
  const hasExited = failure.kind === 'exited';
  return (
    <section aria-label="Failure" className="flex max-w-200 gap-2.5 p-4 wrap-anywhere">
      <CircleX aria-hidden size={16} className="mt-0.75 shrink-0 text-bad" />
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <div role="alert">
          <h2 className="text-lg font-semibold">{visible(failure.message)}</h2>
          {failure.hint && <p className="mt-1">{visible(failure.hint)}</p>}
        </div>
        {hasExited && stderr}
        {failure.steps.length > 0 && (
          <ol aria-label="Steps" className="flex flex-col gap-1.5">
            {failure.steps.map((step, index) => (
              <StepItem key={index} {...step} />
            ))}
          </ol>
        )}
        <Facts failure={failure} />
        {!hasExited && stderr}
        <div hidden={server.observed !== undefined} className="flex flex-wrap items-center gap-2">
          {needsSignIn && <SignInButton server={server} />}
          {needsSignIn && tab !== 'auth' && <Button onClick={() => showAuth(server)}>Show the steps</Button>}
          <Button
            variant={needsSignIn ? 'secondary' : 'primary'}
            icon={RotateCw}
            onClick={() => act(server, 'restart')}
          >
            Restart the server
          </Button>
          {tab !== 'servers' && (
            <Button icon={Settings2} onClick={() => select({ server: server.id, tab: 'servers' })}>
              Settings
            </Button>
          )}
          {server.watch && !server.watch.paused && (
            <span className="text-sm text-muted">It also restarts when you save a file.</span>
          )}
        </div>
      </div>
    </section>
  );
}
