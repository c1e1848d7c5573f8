// Which notifications of a replayed call a client is sent, and on which stream.

import { objectText, parseJson, isRecord, textAt, withValueAt } from '@inspector/json/text';
import { LOG_LEVELS, META } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { withInner } from './eras.ts';
import { messageLine, type Request } from './request.ts';

const UPDATED = 'notifications/resources/updated';
const LIST_CHANGED = /^notifications\/(tools|resources|prompts)\/list_changed$/;

export const isChange = (method: string): boolean => method === UPDATED || LIST_CHANGED.test(method);

const rankOf = (level: string | undefined): number => LOG_LEVELS.findIndex((each) => each === level);

export class Subscriptions {
  /** Those of `resources/subscribe`, and the level of `logging/setLevel`. */
  readonly uris = new Set<string | undefined>();
  level: string | undefined;
  readonly #listeners = new Map<Request, () => void>();

  /** Answers `subscriptions/listen`, and resolves when the client has ended it. */
  listen(request: Request): Promise<undefined> {
    const notifications = textAt(request.params, ['notifications']) ?? '{}';
    this.#tell(
      request,
      'notifications/subscriptions/acknowledged',
      objectText([['notifications', notifications]]),
    );
    return new Promise((resolve) => {
      const end = (): void => resolve(void this.#listeners.delete(request));
      this.#listeners.set(request, end);
      request.signal.addEventListener('abort', end);
    });
  }

  end(): void {
    for (const end of this.#listeners.values()) end();
  }

  #tell(listener: Request, method: string, params: string | undefined): void {
    listener.send(
      messageLine({
        method: JSON.stringify(method),
        params: withInner(params, '_meta', { [META.subscriptionId]: listener.id }),
      }),
    );
  }

  notify(request: Request, method: string, recorded: string | undefined): void {
    const params = recorded && withInner(recorded, '_meta', { [META.subscriptionId]: undefined });
    const send = (text = params): void =>
      request.send(messageLine({ method: JSON.stringify(method), params: text }));
    const meta = textAt(request.params, ['_meta']) ?? '{}';
    const uri = stringAt(params ?? '{}', 'uri');
    if (method === 'notifications/progress') {
      const token = textAt(meta, ['progressToken']);
      if (token !== undefined) send(withValueAt(params ?? '{}', ['progressToken'], token));
    } else if (method === 'notifications/message') {
      const least = request.era === 'modern' ? stringAt(meta, META.logLevel) : (this.level ?? 'debug');
      if (least !== undefined && rankOf(stringAt(params ?? '{}', 'level')) >= rankOf(least)) send();
    } else if (request.era === 'legacy' || !isChange(method)) {
      if (method !== UPDATED || this.uris.has(uri)) send();
    } else {
      for (const listener of this.#listeners.keys()) {
        const wanted = parseJson(textAt(listener.params, ['notifications']) ?? '');
        const uris =
          isRecord(wanted) && Array.isArray(wanted.resourceSubscriptions) ? wanted.resourceSubscriptions : [];
        const isWanted =
          method === UPDATED
            ? uris.includes(uri)
            : isRecord(wanted) && wanted[`${LIST_CHANGED.exec(method)?.[1]}ListChanged`];
        if (isWanted) this.#tell(listener, method, params);
      }
    }
  }
}
