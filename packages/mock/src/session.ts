// One client of a mock, whatever carries its messages.

import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@inspector/errors/error';
import { equalityKey } from '@inspector/json/equality';
import { isRecord, kindAt, parseJson, textAt } from '@inspector/json/text';
import { LISTEN_METHOD, META, MODERN_VERSION, WORKING_METHODS } from '@inspector/protocol/constants';
import { envelopeOf } from '@inspector/protocol/envelope';
import { stringAt } from '@inspector/protocol/input';
import {
  PARSE_ERROR,
  INVALID_REQUEST,
  INTERNAL_ERROR,
  UNSUPPORTED_VERSION,
} from '@inspector/protocol/json-rpc';
import { handshakeResult, inEra } from './eras.ts';
import { Matcher } from './matching.ts';
import { Replay, type Stage } from './replay.ts';
import { messageLine, type Request } from './request.ts';
import { type Answer, errorOf, type Script } from './script.ts';
import { Subscriptions } from './subscriptions.ts';

export interface MockOptions {
  /** Make up an answer where none was recorded. */
  generates: boolean;
  keepsTiming: boolean;
  /** Milliseconds. This and `errorRate` apply to calls of tools, resources and prompts. */
  delay: number;
  errorRate: number;
  /** Told of each request that has no recorded answer. */
  missed(message: string): void;
}

export interface Mock extends MockOptions {
  script: Script;
  matcher: Matcher;
}

export const mockOf = (script: Script, options: MockOptions): Mock => ({
  ...options,
  script,
  matcher: new Matcher(script),
});

export class Session {
  readonly #mock: Mock;
  readonly #stage: Stage;
  /** By the key of their id. */
  readonly #running = new Map<string, AbortController>();
  readonly #asked = new Map<unknown, (result: string | undefined) => void>();
  #lastAsked = 0;
  #hasEnded = false;
  #capabilities = '{}';

  constructor(mock: Mock) {
    this.#mock = mock;
    const { script, keepsTiming } = mock;
    this.#stage = {
      script,
      keepsTiming,
      subscriptions: new Subscriptions(),
      used: new Set(),
      ask: (...args) => this.#ask(...args),
    };
  }

  /** Resolves with the response, if the message has one. `send` takes what comes before that. Never rejects. */
  async receive(text: string, send: Request['send'], left?: AbortSignal): Promise<string | undefined> {
    const value = parseJson(text);
    const envelope = envelopeOf(value);
    if (envelope.kind === 'invalid') {
      const error =
        value === undefined
          ? errorOf(PARSE_ERROR, 'The message is not JSON.')
          : errorOf(INVALID_REQUEST, 'The mock takes one JSON-RPC message at a time.');
      return messageLine({ id: (isRecord(value) && textAt(text, ['id'])) || 'null', ...error });
    }
    if (envelope.kind === 'response') {
      this.#asked.get(envelope.id)?.(textAt(text, ['result']));
      return undefined;
    }
    const given = textAt(text, ['params']) ?? '{}';
    const [{ method }, params] = [envelope, kindAt(given) === 'object' ? given : '{}'];
    if (envelope.kind === 'notification') {
      if (method === 'notifications/cancelled')
        this.#running.get(equalityKey(textAt(params, ['requestId']) ?? 'null'))?.abort();
      return undefined;
    }

    const id = textAt(text, ['id']) ?? 'null';
    const cancelling = new AbortController();
    const cancel = (): void => cancelling.abort();
    this.#running.set(equalityKey(id), cancelling);
    left?.addEventListener('abort', cancel);
    const era =
      method === 'initialize' || textAt(params, ['_meta', META.protocolVersion]) === undefined
        ? 'legacy'
        : 'modern';
    const capabilities =
      era === 'legacy' ? this.#capabilities : (textAt(params, ['_meta', META.clientCapabilities]) ?? '{}');
    const { signal } = cancelling;
    const answer = await this.#answer({ id, method, params, era, capabilities, signal, send }).catch(
      (error: unknown) => errorOf(INTERNAL_ERROR, `The mock could not answer: ${messageOf(error)}`),
    );
    left?.removeEventListener('abort', cancel);
    this.#running.delete(equalityKey(id));
    return answer && !signal.aborted ? messageLine({ id, ...answer }) : undefined;
  }

  #ask(request: Request, method: string, params: string | undefined): Promise<string | undefined> {
    if (this.#hasEnded) return Promise.resolve(undefined);
    const id = `mock-${++this.#lastAsked}`;
    request.send(messageLine({ id: JSON.stringify(id), method: JSON.stringify(method), params }));
    return new Promise<string | undefined>((resolve, reject) => {
      this.#asked.set(id, resolve);
      request.signal.addEventListener('abort', () => reject(new Error('The call was cancelled.')));
    }).finally(() => this.#asked.delete(id));
  }

  /** The result of a request that is about the connection, and that no recording is needed for. */
  #ownResult({ method, params, era }: Request): string | undefined {
    const { subscriptions } = this.#stage;
    if (method === 'initialize') this.#capabilities = textAt(params, ['capabilities']) ?? '{}';
    if (method === (era === 'legacy' ? 'initialize' : 'server/discover'))
      return handshakeResult(this.#mock.script, era, params);
    if (era === 'modern') return undefined;
    if (method === 'logging/setLevel') subscriptions.level = stringAt(params, 'level');
    else if (method === 'resources/subscribe') subscriptions.uris.add(stringAt(params, 'uri'));
    else if (method === 'resources/unsubscribe') subscriptions.uris.delete(stringAt(params, 'uri'));
    else if (method !== 'ping') return undefined;
    return '{}';
  }

  async #answer(request: Request): Promise<Answer | undefined> {
    const { method, params, era, signal } = request;
    const { script, matcher, generates, delay, errorRate } = this.#mock;
    const requested = stringAt(textAt(params, ['_meta']) ?? '{}', META.protocolVersion);
    if (era === 'modern' && requested !== MODERN_VERSION)
      return errorOf(
        UNSUPPORTED_VERSION,
        'Unsupported protocol version',
        JSON.stringify({ supported: [MODERN_VERSION], requested }),
      );
    if (era === 'modern' && method === LISTEN_METHOD) return this.#stage.subscriptions.listen(request);
    const own = this.#ownResult(request);
    if (own !== undefined) return inEra(script, method, { result: own }, era, 'legacy');

    if (WORKING_METHODS.has(method) && textAt(params, ['requestState']) === undefined) {
      if (delay > 0) await sleep(delay, undefined, { signal });
      if (Math.random() < errorRate)
        return errorOf(INTERNAL_ERROR, "Inspector's mock failed this call on purpose (--error-rate).");
    }
    const repeats = matcher.find(method, params);
    const last = repeats.at(-1);
    if (last) return new Replay(this.#stage, request, repeats, last).play();
    const made = generates
      ? await (await import('./generate.ts')).generate(script, matcher.tools, method, params)
      : undefined;
    if (made) return inEra(script, method, made, era, 'legacy');
    const miss = matcher.miss(method, params);
    if ('error' in miss) this.#mock.missed(stringAt(miss.error, 'message') ?? '');
    return miss;
  }

  /** The client will send no more, so whatever waits for it ends. */
  endInput(): void {
    this.#hasEnded = true;
    this.#stage.subscriptions.end();
    for (const answer of this.#asked.values()) answer(undefined);
  }
}
