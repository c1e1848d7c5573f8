import type { ServerView } from '@inspector/api/views';
import type { ChatOptions } from '@inspector/api/chat';
import { api, serverPath } from '../../shared/api/client.ts';
import { showError } from '../../shared/ui/toast.tsx';

let last: Promise<unknown> = Promise.resolve();

/** In order, so that a prompt never overtakes the options that were set before it. Resolves with whether it was taken. */
export function tell(
  server: ServerView,
  method: 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: object,
): Promise<boolean> {
  const taken = last
    .then(() => api(method, serverPath(server.id, `chat${path}`), body))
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
  void tell(server, 'PUT', '/options', options);
}
