// The runs of one server's tests in a front end. The server's `tests` revision follows them.

import type { Coverage, TestRun } from '@inspector/api/tests';
import type { SavedCall } from '@inspector/collections/calls';
import { readCollection } from '@inspector/collections/collection';
import { coverageOf, touchesOf, touchOf } from '@inspector/collections/coverage';
import { readTests } from '@inspector/collections/file';
import { withPrerequisites } from '@inspector/collections/plan';
import {
  otherFindings,
  runCalls,
  type RunOptions,
  skipped,
  unlessAborted,
  unsetVariables,
} from '@inspector/collections/run';
import { variableLookup } from '@inspector/collections/variables';
import { type Environment, isStartedByUs, withEnvironment } from '@inspector/config/server';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Via } from '@inspector/events/events';
import type { Status } from '@inspector/protocol/status';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { destructiveAmong, consentError } from '../calls/consent.ts';
import { refuse, testsOf } from './server-tests.ts';

interface StartOptions {
  only?: string[];
  /** Restart the server first, so that the tests meet what they meet in CI. */
  isFresh: boolean;
  /** A command, whose environment then counts, and which prints a report. */
  caller?: { via: Via; environment: Environment };
}

interface Plan extends Pick<RunOptions, 'env' | 'scrubber' | 'via'> {
  path: string;
  text: string;
  revision: string;
  calls: SavedCall[];
  prompts: number;
}

export class TestRuns {
  run: TestRun | undefined;
  readonly #server: Server;
  #stop = new AbortController();
  #rerun: { path: string; allowed: string[]; error?: string } | undefined;
  /** The connection of the latest run. */
  #ranOn: Status | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  get rerunState(): { path?: string; error?: string } {
    return { path: this.#rerun?.path, error: this.#rerun?.error };
  }

  async #plan(given: string, { only, caller }: Omit<StartOptions, 'isFresh'> = {}): Promise<Plan> {
    const [tests, { config, trace }] = [testsOf(this.#server), this.#server];
    const env = caller
      ? variableLookup(tests.values, withEnvironment(config, caller.environment))
      : tests.env;
    const path = tests.resolve(given);
    const { text, revision } = await readTests(path);
    const { calls: all, prompts, errors } = readCollection(text);
    refuse(errors);
    if (!only && !all.some(({ section }) => section === 'calls'))
      throw new InspectorError('The file has only prompts, and they need a model.', {
        hint: 'Run them under Tests → Evals, or with inspector --test FILE --model NAME.',
      });
    if (only && !all.some(({ name }) => only.includes(name)))
      throw new InspectorError('The file has no such call.');
    const calls = only ? withPrerequisites(all, only) : all;
    refuse(unsetVariables(calls, env));
    return {
      path,
      text,
      revision,
      calls,
      prompts: only ? 0 : prompts.length,
      env,
      scrubber: caller && new Scrubber(trace.secrets),
      via: caller?.via,
    };
  }

  checkIdle(): void {
    if (testsOf(this.#server).isEvaluating)
      throw new InspectorError('The prompts are running. Stop them first.');
    if (this.run?.isRunning) throw new InspectorError('The tests are running already.');
  }

  #begin({ path, revision, calls, prompts }: Plan): TestRun {
    this.checkIdle();
    this.#stop = new AbortController();
    this.run = {
      path,
      revision,
      planned: calls.map(({ name }) => name),
      results: [],
      prompts,
      findings: [],
      isRunning: true,
    };
    this.#server.touch('tests');
    return this.run;
  }

  /** Never rejects. */
  async #make(run: TestRun, { calls, env, scrubber, via }: Plan): Promise<void> {
    const { connection, trace } = this.#server;
    const { signal } = this.#stop;
    let reason = 'The run was stopped.';
    try {
      // A build or a debugger may hold up the start for long, and Stop must not wait for it.
      const status = signal.aborted ? undefined : await unlessAborted(connection.settled(), signal);
      run.generation = this.#server.generation;
      this.#ranOn = status;
      if (status?.state === 'failed') reason = status.failure.message;
      if (status?.state !== 'connected') return;
      for await (const result of runCalls(calls, {
        connection,
        env,
        signal,
        scrubber,
        isListening: true,
        via,
      })) {
        run.results.push(result);
        testsOf(this.#server).rowsOfRuns.add(result.row);
        this.#server.touch('tests');
      }
      const findings = await otherFindings(trace, run.results, { since: connection.since });
      run.findings = findings.map((each) => ({
        ...each,
        message: scrubber?.scrub(each.message) ?? each.message,
      }));
    } catch (error) {
      reason = `Inspector could not continue the run: ${messageOf(error)}`;
    } finally {
      run.results.push(...calls.slice(run.results.length).map((call) => skipped(call, reason)));
      run.isRunning = false;
      this.#server.touch('tests');
    }
  }

  /** Does not wait for the calls. */
  async start(given: string, options: StartOptions): Promise<TestRun> {
    const server = this.#server;
    const { preparation, watch } = server.requireLive();
    const plan = await this.#plan(given, options);
    this.checkIdle();
    await (options.isFresh ? watch?.caughtUp() : server.connected());
    if (!options.isFresh) {
      const run = this.#begin(plan);
      void this.#make(run, plan);
      return run;
    }
    this.checkIdle();
    // A server that Inspector does not start keeps what its set-up has made.
    server.restart({ only: isStartedByUs(server.config) ? ['setup'] : [], reuse: watch && 'build' });
    const run = this.#begin(plan);
    preparation.add(() => this.#make(run, plan));
    return run;
  }

  async setRerun(given: string | undefined): Promise<void> {
    const server = this.#server;
    const plan = given === undefined ? undefined : await this.#plan(given);
    const allowed = plan ? await destructiveAmong(server, testsOf(server).toolsOf(plan.text, undefined)) : [];
    this.#rerun = plan && { path: plan.path, allowed };
    server.requireLive().preparation.steps.tests = () => this.#runAgain();
    server.touch('tests');
  }

  async #runAgain(): Promise<void> {
    const [server, rerun] = [this.#server, this.#rerun];
    const { status } = server;
    if (!rerun || this.#ranOn === status) return;
    try {
      const plan = await this.#plan(rerun.path);
      rerun.error = await consentError(server, testsOf(server).toolsOf(plan.text, undefined), rerun.allowed);
      if (rerun.error === undefined && server.status === status) await this.#make(this.#begin(plan), plan);
    } catch (error) {
      rerun.error = messageOf(error);
    }
    server.touch('tests');
  }

  /** Only a run tells what a captured URI was. */
  coverage(text: string): Coverage[] {
    const { lists, trace } = this.#server;
    const { calls: tests, prompts } = readCollection(text);
    const made = (this.run?.results ?? []).flatMap(({ name, row = -1 }) => {
      const isFilledIn = tests.some((call) => call.name === name && call.params?.includes('${'));
      return (isFilledIn && trace.ledger.rowOf(row)) || [];
    });
    return coverageOf(
      (kind) => lists.body(kind).items,
      [...tests.map(touchOf), ...touchesOf(prompts), ...made],
    );
  }

  stop(): void {
    this.#stop.abort();
  }
}

export const runsOf = stateOf((server: Server) => new TestRuns(server));
