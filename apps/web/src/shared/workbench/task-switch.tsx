import type { Item } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import { parseJson } from '@inspector/json/text';
import { offersTasks, taskSupportOf } from '@inspector/protocol/task';
import { type ReactNode, useMemo } from 'react';
import { useStored, writeStored } from '../ui/stored.ts';
import { Switch } from '../ui/switch.tsx';
import { isBoolean, useMemoryKey } from '../calls/memory.ts';

/** It can be switched off for a tool that requires a task too, to see how the server refuses. */
export function TaskSwitch({ server, item }: { server: ServerView; item: Item }): ReactNode {
  const support = useMemo(() => taskSupportOf(parseJson(item.text ?? '')), [item.text]);
  const key = useMemoryKey('task', server, item);
  const chosen = useStored(key, isBoolean);
  if (chosen === undefined && !(support && offersTasks(server.handshake))) return null;
  const usual = support === 'required';
  return (
    <Switch
      checked={chosen ?? usual}
      title={
        usual ? 'This tool runs only as a task' : 'Ask the server to run the call as a task, and poll it'
      }
      onChange={(isOn) => writeStored(key, isOn === usual ? undefined : isOn)}
    >
      <span>
        <span className="@max-md:sr-only">As a</span> task
      </span>
    </Switch>
  );
}
