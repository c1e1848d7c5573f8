// One run of one prompt: the conversation, its score, the calls after it, and the judge.

import type { ChatCall } from '@inspector/api/chat';
import type { PromptRun } from '@inspector/api/evals';
import type { TestFailure } from '@inspector/api/tests';
import { Conversation } from '@inspector/chat/conversation';
import { Toolbox } from '@inspector/chat/toolbox';
import { countCalls, countTokens, learnCredentials, repliesOf, toolOf } from '@inspector/chat/transcript';
import type { SavedPrompt } from '@inspector/collections/prompts';
import { scriptOf } from '@inspector/collections/run';
import { shownFailure } from '@inspector/collections/shown';
import { expandText, type Values } from '@inspector/collections/template';
import { plural } from '@inspector/display/format';
import type { Outcome } from '@inspector/events/row';
import { mapStrings } from '@inspector/secrets/strings';
import type { Fixture, FixtureOptions } from './fixture.ts';
import { askJudge } from './judge.ts';
import type { Offer } from './offer.ts';
import { Asker, type Model, type Requests } from './requests.ts';
import { noCounts } from './results.ts';
import { type Played, scoreRun } from './score.ts';
import { asUnscored, checkNotStopped, Unscored } from './unscored.ts';

export interface RunContext extends Pick<FixtureOptions, 'connection' | 'signal' | 'scrubber'> {
  fixture: Fixture;
  requests: Requests;
  judge: Model;
  /** Whether a tool that is not marked read-only is really called. */
  isAllowed(prompt: SavedPrompt, tool: string): boolean;
}

/** A run that was never begun, or could not be scored. */
export const unscoredRun = ({ error }: Unscored): PromptRun => ({
  status: 'unscored',
  failures: [],
  error,
  counts: noCounts(),
  choices: [],
  judgements: [],
  milliseconds: 0,
  turns: [],
});

/** No answer, or one that has nothing to do with what was asked. */
const isUnavailable = (outcome: Outcome | undefined, httpStatus = 0): boolean =>
  ['lost', 'timed-out', 'cancelled'].includes(outcome ?? '') ||
  [401, 403, 408, 429].includes(httpStatus) ||
  httpStatus >= 500;

class Run {
  readonly #prompt: SavedPrompt;
  readonly #context: RunContext;
  readonly #asker: Asker;
  readonly #conversation: Conversation;
  readonly #values: Values;
  readonly #unanswered: TestFailure[];
  readonly #played: Played = { parts: [], isCutShort: false };
  readonly #failures: TestFailure[] = [];
  readonly #judgements: PromptRun['judgements'] = [];
  #choices: PromptRun['choices'] = [];
  #offer: Offer;

  constructor(prompt: SavedPrompt, context: RunContext, offer: Offer) {
    [this.#prompt, this.#context, this.#offer] = [prompt, context, offer];
    this.#values = context.fixture.series().values;
    // A signal of its own, since many runs would be too many listeners for one.
    this.#asker = new Asker(context.requests, AbortSignal.any([context.signal]));
    const { responder, unanswered } = scriptOf(prompt, this.#values);
    this.#unanswered = unanswered;
    this.#conversation = new Conversation({
      trace: context.connection.trace,
      toolbox: new Toolbox(
        () => [this.#offer.server],
        () => true,
      ),
      approve: (call) => this.#approve(call),
      responder,
    });
    this.#conversation.system = expandText(prompt.system ?? '', this.#values);
  }

  async #approve(call: ChatCall): Promise<'once' | 'deny' | 'end'> {
    const [{ fixture }, tool] = [this.#context, toolOf(call)];
    // The server may have changed its tools since the model was asked.
    const offer = await fixture.offer().catch(() => undefined);
    if (!offer) return 'deny';
    if (offer.readOnly.get(tool)) return 'once';
    if (!this.#context.isAllowed(this.#prompt, tool)) {
      this.#played.held = call;
      return 'end';
    }
    fixture.isChanged = true;
    return 'once';
  }

  /** Resolves with whether the model gave its final reply. */
  async #playTurn(model: Model): Promise<boolean> {
    const [{ fixture }, { line, maxSteps }] = [this.#context, this.#prompt];
    for (let step = 0; step < maxSteps; step++) {
      const { calls, text, failure, finishReason } = await this.#asker.step(this.#conversation, model);
      if (failure ?? (finishReason === 'length' && text.trim() === '')) {
        this.#played.isTruncated = true;
        this.#failures.push({
          line,
          message: 'The model reached its length limit before it had a whole call or a reply.',
        });
        return false;
      }
      const lost = calls.find(({ outcome, httpStatus }) => isUnavailable(outcome, httpStatus));
      if (lost) {
        // The call may still be at work.
        fixture.isChanged = true;
        throw new Unscored('server', `The server did not take the call of ${toolOf(lost)}. ${lost.given}`);
      }
      this.#offer = await fixture.offer();
      if (this.#played.held) return false;
      if (calls.length === 0) return true;
    }
    this.#failures.push({
      line,
      message: `The model was still calling tools after ${plural(maxSteps, 'step')}.`,
    });
    return false;
  }

  async #checkState(): Promise<void> {
    const { fixture, signal } = this.#context;
    for (const call of this.#prompt.after) {
      fixture.isChanged = true;
      const { failures, httpStatus, row = -1 } = await fixture.series().make(call);
      checkNotStopped(signal);
      fixture.series();
      const outcome = this.#context.connection.trace.ledger.rowOf(row)?.outcome;
      if (failures.length > 0 && isUnavailable(outcome, httpStatus))
        throw new Unscored(
          'server',
          `The server did not take the call "${call.name}". ${failures[0]?.message}`,
        );
      this.#failures.push(...failures.map((each) => ({ ...each, message: `${call.name}: ${each.message}` })));
    }
  }

  /** Resolves with what broke the conversation off, if anything did. */
  async #converse(model: Model): Promise<Unscored | undefined> {
    const [played, { turns }] = [this.#played, this.#conversation];
    for (const turn of this.#prompt.turns) {
      const start = turns.length;
      this.#conversation.say(expandText(turn.prompt, this.#values));
      const ending = await this.#playTurn(model).catch(asUnscored);
      played.parts.push(turns.slice(start));
      played.isCutShort = ending !== true;
      played.isTruncated ||= ending instanceof Unscored;
      if (ending !== true) return ending || undefined;
    }
    return undefined;
  }

  /** Throws `Unscored`. */
  async play(model: Model): Promise<void> {
    const played = this.#played;
    const interruption = await this.#converse(model);
    const { failures, unchecked, choices, questions } = await scoreRun(this.#prompt, played, this.#values);
    this.#failures.push(...failures);
    this.#choices = choices;
    if (interruption) throw interruption;
    if (!played.isCutShort) await this.#checkState();
    if (this.#failures.length > 0) return;
    if (played.held && unchecked.length > 0)
      throw new Unscored(
        'permission',
        `The run ended at ${toolOf(played.held)}, which is not allowed, so line ${unchecked[0]} was not checked.`,
      );
    const { judge, connection } = this.#context;
    for (const { criterion, line, turns: judged } of questions) {
      const asking = { asker: this.#asker, judge, trace: connection.trace };
      const judgement = await askJudge(asking, expandText(criterion, this.#values), judged);
      this.#judgements.push(judgement);
      const message = `The model judge ${judge.label} finds this untrue: ${criterion}`;
      if (!judgement.passed) this.#failures.push({ line, message, actual: judgement.reason || undefined });
    }
  }

  /** These fail no run, but may be why one failed. */
  #circumstances(): TestFailure[] {
    const isCut = repliesOf(this.#conversation.turns).some(
      ({ text, finishReason }) => finishReason === 'length' && text !== '',
    );
    const cut = { line: this.#prompt.line, message: "A reply was cut at the endpoint's length limit." };
    return [...this.#unanswered.slice(0, 1), ...(isCut ? [cut] : [])];
  }

  result(unscored: Unscored | undefined, milliseconds: number): PromptRun {
    const [{ scrubber, connection }, { turns }, { held }] = [this.#context, this.#conversation, this.#played];
    if (scrubber) learnCredentials(turns, scrubber);
    const mask = (text: string): string => scrubber?.scrub(text) ?? connection.trace.secrets.mask(text);
    const hasFailed = this.#failures.length > 0;
    const failures = hasFailed ? [...this.#failures, ...this.#circumstances()] : [];
    const scored = {
      status: hasFailed ? 'failed' : 'passed',
      failures: failures.map((failure) => shownFailure(failure, mask)),
      ...mapStrings({ choices: this.#choices, judgements: this.#judgements }, mask),
    } as const;
    return {
      // What the model has done wrong stands, whatever happened after it.
      ...(unscored && !hasFailed ? mapStrings(unscoredRun(unscored), mask) : scored),
      endedAt: held && toolOf(held),
      counts: { ...countCalls(turns), ...this.#asker.counts },
      tokens: countTokens(turns),
      milliseconds,
      turns,
    };
  }
}

export async function runPrompt(prompt: SavedPrompt, model: Model, context: RunContext): Promise<PromptRun> {
  const started = performance.now();
  const run = new Run(prompt, context, await context.fixture.offer());
  const unscored = await run.play(model).then(() => undefined, asUnscored);
  return run.result(unscored, Math.round(performance.now() - started));
}
