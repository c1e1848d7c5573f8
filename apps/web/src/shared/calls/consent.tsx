// Permission to run a destructive tool. Whatever calls a tool from the page asks here first.

import type { ServerView } from '@inspector/api/views';
import { isDestructive, type Item, itemsOf } from '@inspector/display/items';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAnswering } from '../ui/repeats.ts';
import { createStore, useStore } from '../ui/store.ts';
import { isTrue, readStored, writeStored } from '../ui/stored.ts';
import { visibleLine } from '../ui/visible.ts';
import { memoryKey } from './memory.ts';

interface ConsentRequest {
  key: string;
  tool: string;
  server: string;
  answer: Promise<boolean>;
  decide: (isAllowed: boolean) => void;
}

/** The first is on screen. */
const consentRequests = createStore<readonly ConsentRequest[]>([]);

export function needsConsent(server: ServerView, item: Item): boolean {
  return isDestructive(item) && !readStored(memoryKey('consent', server, item), isTrue);
}

/** Resolves with whether the item may run. */
export function consentTo(server: ServerView, item: Item): Promise<boolean> {
  if (!needsConsent(server, item)) return Promise.resolve(true);
  const key = memoryKey('consent', server, item);
  const open = consentRequests.get().find((request) => request.key === key);
  if (open) return open.answer;
  let settle = (_isAllowed: boolean): void => {};
  const answer = new Promise<boolean>((resolve) => (settle = resolve));
  const decide = (isAllowed: boolean): void => {
    if (isAllowed) writeStored(key, true);
    consentRequests.set(consentRequests.get().filter((request) => request.key !== key));
    settle(isAllowed);
  };
  consentRequests.set([
    ...consentRequests.get(),
    { key, tool: item.name, server: server.name, answer, decide },
  ]);
  return answer;
}

/** The same for tools that are known only by name, as in a message. */
export async function consentToTools(server: ServerView, names: readonly unknown[]): Promise<boolean> {
  if (names.length === 0) return true;
  // A call would wait for a server that is starting, so the question does too.
  const tools = await call('lists.first', { server: server.id, kind: 'tools' });
  for (const tool of itemsOf('tools', tools))
    if (names.includes(tool.key) && !(await consentTo(server, tool))) return false;
  return true;
}

export function ConsentDialog(): ReactNode {
  const [request] = useStore(consentRequests);
  const { isPaused, answer } = useAnswering();
  if (!request) return null;
  const { key, tool, server, decide } = request;
  return (
    <Dialog
      key={key}
      size="sm"
      title={`Allow ${visibleLine(tool)} to run?`}
      description={`${server} marks this tool as destructive: it may delete or overwrite data. This browser tab asks only once.`}
      onClose={() => decide(false)}
      footer={
        <>
          <Button data-autofocus onClick={() => decide(false)}>
            Cancel
          </Button>
          <Button variant="danger" disabled={isPaused} onClick={() => answer(() => decide(true))}>
            Allow
          </Button>
        </>
      }
    />
  );
}
