// Requests to models: counted against a ceiling, and retried when the endpoint fails.

import { setTimeout as pause } from 'node:timers/promises';
import type { Endpoint, ModelFailure, ModelTurn } from '@inspector/api/chat';
import type { Ceiling } from '@inspector/api/evals';
import { Conversation } from '@inspector/chat/conversation';
import { Toolbox } from '@inspector/chat/toolbox';
import { checksOf, type SavedPrompt } from '@inspector/collections/prompts';
import { plural } from '@inspector/display/format';
import { listNames } from '@inspector/display/suggest';
import { Subscribable } from '@inspector/events/subscribable';
import type { Trace } from '@inspector/trace/trace';
import { checkNotStopped, Unscored } from './unscored.ts';

/** For one run. */
const MAX_RETRIES = 4;
const FIRST_WAIT_MS = 500;
/** A rate limit takes longer to pass than a hiccup. */
const FIRST_WAIT_AFTER_429_MS = 2000;
const MAX_WAIT_MS = 60_000;
/** How many runs in a row may use up their retries before the endpoint is given up. */
const MAX_FAILED_RUNS = 3;
/** No other request would fare better: the key, the model or the address is wrong. */
const FINAL_STATUSES = new Set([301, 302, 307, 308, 401, 402, 403, 404, 405]);

export interface Model {
  /** As the user named it. */
  label: string;
  endpoint: Endpoint;
}

export function ceilingOf(prompts: readonly SavedPrompt[], models: number): Ceiling {
  const ceiling = { prompts: prompts.length, models, runs: 0, requests: 0 };
  for (const prompt of prompts) {
    const judgements = checksOf(prompt).filter(({ kind }) => kind === 'judge').length;
    const runs = prompt.runs * models;
    ceiling.runs += runs;
    ceiling.requests += runs * (prompt.turns.length * prompt.maxSteps + judgements + MAX_RETRIES);
  }
  return ceiling;
}

/** Those of all runs together. Listeners are told of each. */
export class Requests extends Subscribable {
  made = 0;
  readonly ceiling: number;
  readonly #failures = new Map<string, { runs: number; last: ModelFailure }>();

  constructor(ceiling: number) {
    super();
    this.ceiling = ceiling;
  }

  /** Throws unless the model may be asked. */
  check({ label }: Model): void {
    const { runs = 0, last } = this.#failures.get(label) ?? {};
    if (last && runs >= MAX_FAILED_RUNS)
      throw new Unscored(
        'endpoint',
        `Not run, because of an earlier failure of ${label}. ${last.message}`,
        last.hint,
      );
    if (this.made >= this.ceiling)
      throw new Unscored('limit', `The limit of ${plural(this.ceiling, 'request')} was reached.`);
  }

  /** Of a request that is about to be made. Throws if it may not. */
  count(model: Model): void {
    this.check(model);
    this.made++;
    this.notify();
  }

  answered({ label }: Model): void {
    this.#failures.delete(label);
  }

  failed({ label }: Model, last: ModelFailure): void {
    const runs = FINAL_STATUSES.has(last.status ?? 0) ? Infinity : (this.#failures.get(label)?.runs ?? 0) + 1;
    this.#failures.set(label, { runs, last });
  }
}

function isTransient({ finishReason }: ModelTurn, { status }: ModelFailure): boolean {
  if (status === undefined) return !/filter|safety/i.test(finishReason ?? '');
  return status === 408 || status === 409 || status === 429 || status >= 500;
}

/** Asks for one run. */
export class Asker {
  readonly counts = { requests: 0, retries: 0 };
  readonly #requests: Requests;
  readonly #signal: AbortSignal;

  constructor(requests: Requests, signal: AbortSignal) {
    this.#requests = requests;
    this.#signal = signal;
  }

  /** The next reply. It is whole, unless the model went on until its `length` limit. Throws `Unscored`. */
  async step(conversation: Conversation, model: Model): Promise<ModelTurn> {
    const [requests, signal, counts] = [this.#requests, this.#signal, this.counts];
    for (let attempt = 0; ; attempt++) {
      checkNotStopped(signal);
      requests.count(model);
      counts.requests++;
      if (attempt > 0) counts.retries++;
      const turn = await conversation.step(model.endpoint, signal);
      checkNotStopped(signal);
      const { failure, finishReason } = turn;
      if (!failure || finishReason === 'length') {
        requests.answered(model);
        return turn;
      }
      const first = failure.status === 429 ? FIRST_WAIT_AFTER_429_MS : FIRST_WAIT_MS;
      // The random part keeps runs that failed together from returning together.
      const wait = failure.retryAfterMs ?? first * 2 ** attempt * (1 + Math.random() / 4);
      const mayPass = isTransient(turn, failure);
      if (!mayPass || counts.retries >= MAX_RETRIES || wait > MAX_WAIT_MS) {
        if (mayPass || FINAL_STATUSES.has(failure.status ?? 0)) requests.failed(model, failure);
        const suspects = listNames((failure.suspects ?? []).map(({ tool }) => tool));
        const hint = suspects ? `The cause may be the definition of ${suspects}.` : undefined;
        throw new Unscored('endpoint', failure.message, failure.hint ?? hint);
      }
      await pause(wait, undefined, { signal }).catch(() => {});
    }
  }

  /** The answer to one question without tools, less any reasoning that the model writes before it. */
  async ask(model: Model, trace: Trace, system: string, question: string): Promise<string> {
    const toolbox = new Toolbox(
      () => [],
      () => false,
    );
    const conversation = new Conversation({ trace, toolbox, approve: () => Promise.resolve('end') });
    conversation.system = system;
    conversation.say(question);
    const { text } = await this.step(conversation, model);
    return (text.split('</think>').at(-1) ?? '').trim();
  }
}
