import type { ServerView } from '@inspector/api/views';
import type { InputKind, InputSummary } from '@inspector/protocol/input';
import { useEffect } from 'react';
import { createStore, useStore } from '../ui/store.ts';

export const ASKS: Record<InputKind, string> = {
  form: 'asks for information',
  url: 'asks you to open a page',
  sampling: "asks for a model's reply",
};

/** The call whose result is on screen. There is never more than one. */
const shown = createStore<{ server: string; call: number } | undefined>(undefined);

/** What a call waits for. For as long as the component is on screen, it is the one to show that. */
export function useInputsOf({ id: server, inputs }: ServerView, call: number): InputSummary[] {
  useEffect(() => {
    shown.set({ server, call });
    return () => shown.set(undefined);
  }, [server, call]);
  return inputs.filter((input) => input.call === call);
}

/** Each server that waits for something which is not on screen. */
export function useHiddenInputs(servers: ServerView[]): { server: ServerView; inputs: InputSummary[] }[] {
  const place = useStore(shown);
  return servers
    .map((server) => ({
      server,
      inputs: server.inputs.filter(({ call }) => place?.server !== server.id || place.call !== call),
    }))
    .filter(({ inputs }) => inputs.length > 0);
}
