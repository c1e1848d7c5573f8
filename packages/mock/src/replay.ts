// Plays one recorded exchange to a client: its notifications, its questions and its answer.

import { setTimeout as sleep } from 'node:timers/promises';
import { isSameJson } from '@inspector/json/equality';
import { objectText, textAt, withValueAt } from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { RELATED_TASK, TASKS_EXTENSION } from '@inspector/protocol/task';
import { INVALID_PARAMS, MISSING_CAPABILITY } from '@inspector/protocol/json-rpc';
import { inEra, withInner } from './eras.ts';
import { differences, differencesText } from './matching.ts';
import type { Request } from './request.ts';
import { type Answer, errorOf, type Exchange, type Question, type Script, without } from './script.ts';
import type { Subscriptions } from './subscriptions.ts';

/** The TypeScript SDK drops progress that it reads together with the result. */
const AFTER_PROGRESS_MS = 50;

export interface Stage {
  script: Script;
  subscriptions: Subscriptions;
  keepsTiming: boolean;
  /** The exchanges that this client has had. */
  used: Set<Exchange>;
  /** Puts a question to a client of the handshake era. Resolves with its result, or with nothing for an error. */
  ask(request: Request, method: string, params: string | undefined): Promise<string | undefined>;
}

const roundsOf = ({ steps }: Exchange): Question[][] =>
  steps.flatMap((step) => ('questions' in step ? [step.questions] : []));

/** A model's words and a client's roots differ each time, so it counts only whether the client answered. */
function gistOf(method: string, answer: string | undefined): string {
  if (answer === undefined) return '"refused"';
  return method === 'elicitation/create' ? without(answer, '_meta') : '"answered"';
}

const answerDifferences = (
  recorded: Question[],
  given: (string | undefined)[],
): ReturnType<typeof differences> =>
  recorded.flatMap(({ method, answer }, index) =>
    differences(gistOf(method, answer), gistOf(method, given[index])),
  );

function wantsTask({ era, params, capabilities }: Request): boolean {
  return (
    (era === 'legacy' ? textAt(params, ['task']) : textAt(capabilities, ['extensions', TASKS_EXTENSION])) !==
    undefined
  );
}

export class Replay {
  readonly #stage: Stage;
  readonly #request: Request;
  /** The recorded repeats of the request. */
  readonly #repeats: Exchange[];
  #exchange: Exchange;
  /** How many rounds of questions have been answered. */
  #round = 0;

  constructor(stage: Stage, request: Request, repeats: Exchange[], last: Exchange) {
    [this.#stage, this.#request, this.#repeats] = [stage, request, repeats];
    this.#exchange = repeats.find((each) => !stage.used.has(each)) ?? last;
  }

  /** Where the answers differ from the recorded ones, it goes on with a repeat that got them. */
  #accept(given: (string | undefined)[]): Answer | undefined {
    const [{ used }, rounds, round] = [this.#stage, roundsOf(this.#exchange), this.#round++];
    const found = answerDifferences(rounds[round] ?? [], given);
    if (found.length === 0) return undefined;
    const answers = [
      ...rounds.slice(0, round).map((questions) => questions.map(({ answer }) => answer)),
      given,
    ];
    const fitting = this.#repeats.filter((other) =>
      answers.every((each, index) => {
        const questions = roundsOf(other)[index] ?? [];
        const isSameRound =
          questions.length === each.length &&
          questions.every(({ params }, at) =>
            isSameJson(
              textAt(params ?? '{}', ['message']),
              textAt(rounds[index]?.[at]?.params ?? '{}', ['message']),
            ),
          );
        return isSameRound && answerDifferences(questions, each).length === 0;
      }),
    );
    used.delete(this.#exchange);
    const other = fitting.find((each) => !used.has(each)) ?? fitting.at(-1);
    if (!other)
      return errorOf(
        INVALID_PARAMS,
        `The recording has no call whose question got this answer: ${differencesText(found)}.`,
      );
    used.add((this.#exchange = other));
    return undefined;
  }

  /** Takes up a call that was answered with `input_required`. */
  #resume(state: string): Answer | undefined {
    const [index, round] = state.split(':').map(Number);
    const exchange = this.#repeats[index ?? -1];
    const questions = exchange && roundsOf(exchange)[round ?? -1];
    if (!exchange || !questions)
      return errorOf(INVALID_PARAMS, 'This requestState is not one that the mock gave for this request.');
    [this.#exchange, this.#round] = [exchange, round ?? 0];
    return this.#accept(questions.map(({ key }) => textAt(this.#request.params, ['inputResponses', key])));
  }

  #paramsOf({ key, params }: Question): string | undefined {
    const { era, method } = this.#request;
    if (params === undefined || method === 'tasks/result') return params;
    const plain = withInner(without(params, 'task'), '_meta', { [RELATED_TASK]: undefined });
    if (stringAt(params, 'mode') !== 'url' || era === this.#exchange.era) return plain;
    // Only the handshake era has this id.
    return era === 'legacy'
      ? withValueAt(plain, ['elicitationId'], JSON.stringify(key))
      : without(plain, 'elicitationId');
  }

  /** Resolves with nothing once the client has answered as it was recorded. */
  async #put(questions: Question[]): Promise<Answer | undefined> {
    const request = this.#request;
    const lacking = questions
      .map(({ method }) => method.split('/')[0] ?? '')
      .find((name) => textAt(request.capabilities, [name]) === undefined);
    if (lacking !== undefined) {
      this.#stage.used.delete(this.#exchange);
      const data = JSON.stringify({ requiredCapabilities: { [lacking]: {} } });
      return errorOf(
        MISSING_CAPABILITY,
        `The recorded call needs the ${lacking} capability, which this client does not declare.`,
        data,
      );
    }
    if (request.era === 'legacy')
      return this.#accept(
        await Promise.all(
          questions.map((each) => this.#stage.ask(request, each.method, this.#paramsOf(each))),
        ),
      );
    const requests = questions.map(
      (each) =>
        [
          each.key,
          objectText(Object.entries({ method: JSON.stringify(each.method), params: this.#paramsOf(each) })),
        ] as const,
    );
    const requestState = JSON.stringify(`${this.#repeats.indexOf(this.#exchange)}:${this.#round}`);
    return {
      result: objectText(
        Object.entries({ resultType: '"input_required"', inputRequests: objectText(requests), requestState }),
      ),
    };
  }

  /** From the last answered question to the next, or to the end. */
  async #playOn(): Promise<Answer> {
    const [{ script, subscriptions, keepsTiming }, request, exchange] = [
      this.#stage,
      this.#request,
      this.#exchange,
    ];
    const began = performance.now();
    const reach = (after: number): Promise<void> | undefined =>
      keepsTiming
        ? sleep(Math.max(0, began + after - performance.now()), undefined, { signal: request.signal })
        : undefined;
    let round = 0;
    for (const step of exchange.steps) {
      const isPast = round < this.#round;
      if ('questions' in step) round++;
      if (isPast) continue;
      await reach(step.after);
      if ('questions' in step) return (await this.#put(step.questions)) ?? this.#playOn();
      subscriptions.notify(request, step.method, step.params);
    }
    await reach(exchange.after);
    const lastProgress = exchange.steps.findLast(
      (step) => 'method' in step && step.method === 'notifications/progress',
    );
    if (lastProgress && !keepsTiming)
      await sleep(Math.min(AFTER_PROGRESS_MS, exchange.after - lastProgress.after));
    const answer = exchange.answer();
    const direct =
      exchange.task && 'result' in answer
        ? { result: withInner(answer.result, '_meta', { [RELATED_TASK]: undefined }) }
        : answer;
    return inEra(script, request.method, direct, request.era, exchange.task ? undefined : exchange.era);
  }

  async play(): Promise<Answer> {
    const request = this.#request;
    const state = stringAt(request.params, 'requestState');
    if (state !== undefined) return this.#resume(state) ?? this.#playOn();
    const exchange = this.#exchange;
    this.#stage.used.add(exchange);
    return exchange.task && exchange.era === request.era && wantsTask(request)
      ? exchange.task()
      : this.#playOn();
  }
}
