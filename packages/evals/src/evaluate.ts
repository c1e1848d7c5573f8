// Runs each prompt on each model. Runs that cannot change the server share one set-up, and go side by side.
// Any other run has the server to itself, and a new one follows if it did change it.

import type { PromptResult, PromptRun } from '@inspector/api/evals';
import type { CallResult } from '@inspector/api/tests';
import { checksOf, type SavedPrompt, toolsNamedBy } from '@inspector/collections/prompts';
import { didYouMean } from '@inspector/display/suggest';
import { Fixture, type FixtureOptions, type Offer } from './fixture.ts';
import type { Model, Requests } from './requests.ts';
import { resultOf } from './results.ts';
import { type RunContext, runPrompt, unscoredRun } from './run.ts';
import { checkNotStopped, Unscored } from './unscored.ts';

export { readOnlyByName } from './fixture.ts';

export interface EvalOptions extends FixtureOptions {
  models: Model[];
  /** Default: the first model, so that all are judged alike. */
  judge?: Model;
  /** Beside those that the file allows. */
  allowed: readonly string[] | 'all';
  concurrency: number;
  requests: Requests;
  /** Once, before the first request to a model. */
  onReady?(readOnly: Offer['readOnly']): void;
  /** After each run, with those of its prompt and model so far. */
  onRun(result: PromptResult): void;
}

/** A misspelled `never` would always pass. A tool that is allowed by name may be listed only later in the run. */
function checkNames(prompt: SavedPrompt, { readOnly }: Offer): void {
  for (const check of checksOf(prompt)) {
    const unknown = toolsNamedBy(check).find((tool) => !readOnly.has(tool) && !prompt.allow.includes(tool));
    if (unknown === undefined) continue;
    const message = `Line ${check.line} names '${unknown}', and the server has no such tool.`;
    throw new Unscored('file', message, didYouMean(unknown, readOnly.keys()));
  }
}

class Evaluation {
  readonly fixture: Fixture;
  readonly #options: EvalOptions;
  readonly #running = new Set<Promise<void>>();
  /** Why the server cannot be set up. */
  #fatal: Unscored | undefined;
  #isAnnounced = false;

  constructor(options: EvalOptions) {
    this.#options = options;
    this.fixture = new Fixture(options);
  }

  readonly #isAllowed = (prompt: SavedPrompt, tool: string): boolean => {
    const { allowed } = this.#options;
    return allowed === 'all' || allowed.includes(tool) || prompt.allow.includes(tool);
  };

  /** A question from the server does not always say which call it belongs to, so answers need it alone too. */
  #needsServerAlone(prompt: SavedPrompt, { readOnly }: Offer): boolean {
    const mayChange = (tool: string): boolean => !readOnly.get(tool) && this.#isAllowed(prompt, tool);
    const { after, elicit, sampling, allow } = prompt;
    return (
      after.length + elicit.length + sampling.length > 0 || [...readOnly.keys(), ...allow].some(mayChange)
    );
  }

  /** Resolves once fewer than `count` runs are under way. */
  async room(count: number): Promise<void> {
    while (this.#running.size >= count) await Promise.race(this.#running);
  }

  async #ready(): Promise<Offer> {
    if (this.#fatal) throw this.#fatal;
    if (this.fixture.isReady) return this.fixture.offer();
    await this.room(1);
    try {
      await this.fixture.renew();
      return await this.fixture.offer();
    } catch (error) {
      if (error instanceof Unscored) this.#fatal = error;
      throw error;
    }
  }

  /** Resolves with whether the run needs the server alone, which it then has. */
  async #prepare(prompt: SavedPrompt, model: Model, judge: Model): Promise<boolean> {
    const { requests, signal, concurrency } = this.#options;
    await this.room(concurrency);
    checkNotStopped(signal);
    requests.check(model);
    if (checksOf(prompt).some(({ kind }) => kind === 'judge')) requests.check(judge);
    const offer = await this.#ready();
    if (!this.#isAnnounced) this.#options.onReady?.(offer.readOnly);
    this.#isAnnounced = true;
    checkNames(prompt, offer);
    if (!this.#needsServerAlone(prompt, offer)) return false;
    await this.room(1);
    await this.#ready();
    return true;
  }

  /** Resolves when the next run may be started. */
  async start(prompt: SavedPrompt, model: Model, ended: (run: PromptRun) => void): Promise<void> {
    const { judge = this.#options.models[0] ?? model } = this.#options;
    const context: RunContext = {
      ...this.#options,
      judge,
      fixture: this.fixture,
      isAllowed: this.#isAllowed,
    };
    const notRun = (error: unknown): void => {
      if (!(error instanceof Unscored)) throw error;
      ended(unscoredRun(error));
    };
    try {
      const isAlone = await this.#prepare(prompt, model, judge);
      const running: Promise<void> = runPrompt(prompt, model, context)
        .then(ended, notRun)
        .then(() => void this.#running.delete(running));
      // A bug in a run is thrown by the next wait for room.
      running.catch(() => {});
      this.#running.add(running);
      if (isAlone) await running;
    } catch (error) {
      notRun(error);
    }
  }
}

/** Every run gets a result, also after a stop. Resolves with the set-up and teardown calls that did not pass. */
export async function evaluate(options: EvalOptions): Promise<CallResult[]> {
  const evaluation = new Evaluation(options);
  try {
    // One model after another, since a local endpoint may hold only one in memory.
    for (const model of options.models)
      for (const prompt of options.prompts) {
        const runs: PromptRun[] = [];
        const ended = (run: PromptRun): void => {
          runs.push(run);
          options.onRun(resultOf(prompt, model.label, runs));
        };
        for (let count = 0; count < prompt.runs; count++) await evaluation.start(prompt, model, ended);
      }
    await evaluation.room(1);
  } finally {
    await evaluation.fixture.close();
  }
  return [...evaluation.fixture.failures.values()];
}
