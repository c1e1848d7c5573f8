// Runs each prompt on each model. Runs that cannot change the server share one set-up, and go side by side.
// Any other run has the server to itself, and a new one follows if it did change it.

import type { PromptResult, PromptRun } from '@inspector/api/evals';
import type { CallResult } from '@inspector/api/tests';
import { checksOf, type SavedPrompt } from '@inspector/collections/prompts';
import { Fixture, type FixtureOptions } from './fixture.ts';
import { checkNames, type Offer } from './offer.ts';
import type { Model, Requests } from './requests.ts';
import { resultOf } from './results.ts';
import { type RunContext, runPrompt, unscoredRun } from './run.ts';
import { asUnscored, checkNotStopped, type Unscored } from './unscored.ts';

/** For a server that has been set up before. */
const SETUP_ATTEMPTS = 3;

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
  /** When runs have ended: the result of their prompt and model so far, and how many have ended in all. */
  onRuns(result: PromptResult, done: number): void;
}

/** One prompt on one model. */
interface Job {
  prompt: SavedPrompt;
  model: Model;
  runs: PromptRun[];
  /** How many are yet to be started. */
  left: number;
}

const unscoredBy = (error: unknown): PromptRun => unscoredRun(asUnscored(error));

class Evaluation {
  readonly fixture: Fixture;
  readonly #options: EvalOptions;
  readonly #running = new Set<Promise<void>>();
  /** Why the server cannot be set up. */
  #fatal: Unscored | undefined;
  #wasReady = false;
  #done = 0;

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
    const { after, elicit, sampling } = prompt;
    if (this.fixture.changesItsTools || after.length + elicit.length + sampling.length > 0) return true;
    return [...readOnly].some(([tool, isReadOnly]) => !isReadOnly && this.#isAllowed(prompt, tool));
  }

  /** Resolves once fewer than `count` runs are under way. */
  async room(count: number): Promise<void> {
    while (this.#running.size >= count) await Promise.race(this.#running);
  }

  async #ready(attempt = 1): Promise<Offer> {
    if (this.#fatal) throw this.#fatal;
    try {
      if (!this.fixture.isReady) await this.room(1).then(() => this.fixture.renew());
      const offer = await this.fixture.offer();
      if (!this.#wasReady) this.#options.onReady?.(offer.readOnly);
      this.#wasReady = true;
      return offer;
    } catch (error) {
      const unscored = asUnscored(error);
      if (!this.#wasReady || attempt === SETUP_ATTEMPTS) this.#fatal = unscored;
      this.fixture.isChanged = true;
      return this.#ready(attempt + 1);
    }
  }

  /** Resolves with whether the run needs the server alone, which it then has. Throws if the job cannot go on. */
  async #prepare({ prompt, model }: Job, judge: Model): Promise<boolean> {
    const { requests, signal, concurrency } = this.#options;
    await this.room(concurrency);
    checkNotStopped(signal);
    requests.check(model);
    if (checksOf(prompt).some(({ kind }) => kind === 'judge')) requests.check(judge);
    const offer = await this.#ready();
    checkNames(prompt, offer);
    if (!this.#needsServerAlone(prompt, offer)) return false;
    await this.room(1);
    await this.#ready();
    return true;
  }

  #add({ prompt, model, runs }: Job, ended: PromptRun[]): void {
    runs.push(...ended);
    this.#options.onRuns(resultOf(prompt, model.label, runs), (this.#done += ended.length));
  }

  /** Starts one of its runs, and resolves when the next may be started. */
  async start(job: Job): Promise<void> {
    const [{ fixture }, { judge = this.#options.models[0] ?? job.model }] = [this, this.#options];
    let isAlone: boolean;
    try {
      isAlone = await this.#prepare(job, judge);
    } catch (error) {
      const rest = Array<PromptRun>(job.left).fill(unscoredBy(error));
      job.left = 0;
      return this.#add(job, rest);
    }
    job.left--;
    const context: RunContext = { ...this.#options, judge, fixture, isAllowed: this.#isAllowed };
    const running: Promise<void> = runPrompt(job.prompt, job.model, context)
      .catch(unscoredBy)
      .then((run) => {
        // Another run may have changed the tools under it, so it is made again, alone.
        if (!isAlone && fixture.changesItsTools) job.left++;
        else this.#add(job, [run]);
        return void this.#running.delete(running);
      });
    // A bug in a run is thrown by the next wait for room.
    running.catch(() => {});
    this.#running.add(running);
    if (isAlone) await running;
  }
}

/** Every run gets a result, also after a stop. Resolves with the set-up and teardown calls that did not pass. */
export async function evaluate(options: EvalOptions): Promise<CallResult[]> {
  const evaluation = new Evaluation(options);
  // One model after another, since a local endpoint may hold only one in memory.
  const jobs = options.models.flatMap((model) =>
    options.prompts.map((prompt): Job => ({ prompt, model, runs: [], left: prompt.runs })),
  );
  try {
    while (jobs.some(({ left }) => left > 0)) {
      for (const job of jobs) while (job.left > 0) await evaluation.start(job);
      await evaluation.room(1);
    }
  } finally {
    await evaluation.fixture.close();
  }
  return [...evaluation.fixture.failures.values()];
}
