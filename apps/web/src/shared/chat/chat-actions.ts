import type { ChatOptions } from '@inspector/api/chat';
import type { ServerView } from '@inspector/api/views';
import type { InputOf, OperationName } from '@inspector/workspace/operations';
import { call } from '../api/client.ts';
import { showError } from '../ui/toast.tsx';

let last: Promise<unknown> = Promise.resolve();

/** In order, so that a prompt never overtakes the options that were set before it. Resolves with whether it succeeded. */
export function tell<Name extends OperationName & `chat.${string}`>(
  name: Name,
  input: InputOf<Name>,
): Promise<boolean> {
  const taken = last
    .then(() => call(name, input))
    .then(
      () => true,
      (error: unknown) => {
        showError(error);
        return false;
      },
    );
  last = taken;
  return taken;
}

export function configure(server: ServerView, options: ChatOptions): void {
  void tell('chat.configure', { server: server.id, ...options });
}
