import type { Subscription } from '@inspector/api/features';
import type { ServerView } from '@inspector/api/views';
import { formatTime, plural } from '@inspector/display/format';
import { textAt, unquote } from '@inspector/json/text';
import { offered } from '@inspector/protocol/handshake';
import { Radio, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../api/client.ts';
import { select } from '../navigation/selection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { Switch } from '../ui/inputs.tsx';
import { visible, visibleLine } from '../ui/visible.ts';

/** The URI in the params of `resources/read`. */
export function UriPreview({ params }: { params: string }): ReactNode {
  const uri = unquote(textAt(params, ['uri']) ?? '""');
  return (
    <div className="flex min-w-0 items-start gap-2 text-sm">
      <span className="py-0.75 text-muted">URI</span>
      <output aria-label="URI to read" className="my-0.75 line-clamp-3 min-w-0 font-mono wrap-anywhere">
        {visibleLine(uri)}
      </output>
      <CopyButton label="Copy URI" text={uri} />
    </div>
  );
}

const COLOURS = { waiting: 'text-muted', active: 'text-good', failed: 'text-bad' };

function setSubscribed({ id }: ServerView, uri: string, subscribed: boolean): void {
  perform('resources.subscribe', { server: id, uri, subscribed });
}

function statusOf({ state, updates, updatedAt }: Subscription, { status }: ServerView): string {
  if (state === 'failed') return 'Failed';
  if (state === 'waiting')
    return status.state === 'connected' ? 'Waiting for the server' : 'Resumes when the server connects';
  return updatedAt === undefined
    ? 'No update yet'
    : `${plural(updates, 'update')}, last at ${formatTime(updatedAt)}`;
}

/** For the URI in the params of `resources/read`. */
export function SubscriptionBar({ server, params }: { server: ServerView; params: string }): ReactNode {
  const uri = unquote(textAt(params, ['uri']) ?? '""');
  const subscription = server.subscriptions.find((each) => each.uri === uri);
  if (!subscription && !offered(server.handshake, 'resources')?.subscribe) return null;
  const hasFailed = subscription?.state === 'failed';
  return (
    <>
      <div className="flex h-8 shrink-0 items-center gap-1.5 border-b px-1.5">
        <Switch
          checked={subscription !== undefined}
          title="Read this URI again whenever the server says that it has changed"
          onChange={(isOn) => {
            select({ run: undefined });
            setSubscribed(server, uri, isOn);
          }}
        >
          Subscribe
        </Switch>
        <output aria-label="Subscription" className="truncate text-sm text-muted tabular-nums">
          {subscription && statusOf(subscription, server)}
        </output>
      </div>
      {subscription?.error !== undefined && (
        <Notice
          severity={hasFailed ? 'error' : 'warning'}
          actions={
            hasFailed && (
              <Button size="sm" onClick={() => setSubscribed(server, uri, true)}>
                Try again
              </Button>
            )
          }
        >
          <p className="line-clamp-3">{visible(subscription.error)}</p>
        </Notice>
      )}
    </>
  );
}

/** All of them, since one that was made from a template is in no list. */
export function SubscriptionList({ server }: { server: ServerView }): ReactNode {
  if (server.subscriptions.length === 0) return null;
  return (
    <ul aria-label="Subscriptions" className="max-h-32 shrink-0 overflow-y-auto border-t px-1.5 py-1">
      {server.subscriptions.map((subscription) => {
        const { uri, state, updates } = subscription;
        return (
          <li key={uri} className="flex items-center">
            <button
              type="button"
              title={`${visibleLine(uri)}\n${statusOf(subscription, server)}`}
              className="flex h-6 min-w-0 flex-1 cursor-pointer items-center gap-1.5 rounded-md px-2 text-xs hover:bg-hover"
              onClick={() => select({ item: uri, run: undefined })}
            >
              <Radio role="img" aria-label={state} size={13} className={`shrink-0 ${COLOURS[state]}`} />
              <span className="mr-auto truncate font-mono">{visibleLine(uri)}</span>{' '}
              {updates > 0 && <span className="text-muted tabular-nums">{updates.toLocaleString('en')}</span>}
            </button>
            <IconButton
              label={`Unsubscribe from ${visibleLine(uri)}`}
              icon={X}
              onClick={() => setSubscribed(server, uri, false)}
            />
          </li>
        );
      })}
    </ul>
  );
}
