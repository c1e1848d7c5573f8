// The evaluations of one server in the page. The server's `evals` revision follows them.

import {
  DEFAULT_CONCURRENCY,
  type EditedDescription,
  type EvalPlan,
  type EvalState,
  type PromptResult,
} from '@inspector/api/evals';
import type { SavedCall } from '@inspector/collections/calls';
import { readCollection } from '@inspector/collections/collection';
import { readTests, revisionOf } from '@inspector/collections/file';
import { toolsCalledBy, withPrerequisites } from '@inspector/collections/plan';
import { partsOf, type SavedPrompt } from '@inspector/collections/prompts';
import { unsetVariables } from '@inspector/collections/run';
import { isStartedByUs } from '@inspector/config/server';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { readOnlyByName } from '@inspector/evals/offer';
import { ceilingOf, type Model, Requests } from '@inspector/evals/requests';
import { parseJson } from '@inspector/json/text';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { refuse, testsOf } from '../tests/server-tests.ts';
import { runsOf } from '../tests/test-runs.ts';
import { evaluateOn } from './evaluate-on.ts';
import { modelNamed } from './models.ts';
import { EvalResults } from './results.ts';

interface Wanted {
  /** Empty: the model of the Chat tab. */
  models: string[];
  only?: string[];
  runs?: number;
}

interface Start extends Wanted {
  path: string;
  /** That of the file whose plan the user has seen. */
  revision: string;
  allow: string[];
  descriptions: EditedDescription[];
}

interface Plan {
  calls: SavedCall[];
  prompts: SavedPrompt[];
  models: Model[];
}

export class ServerEvals {
  readonly #server: Server;
  /** By the file's path. */
  readonly #files = new Map<string, { results: EvalResults; errors: string[]; wasStopped: boolean }>();
  #active: { stop: AbortController; progress: () => EvalState['progress'] } | undefined;
  #count = 0;

  constructor(server: Server) {
    this.#server = server;
  }

  state(path: string): EvalState {
    const {
      results,
      errors = [],
      wasStopped = false,
    } = this.#files.get(testsOf(this.#server).resolve(path)) ?? {};
    return { cells: results?.cells() ?? [], errors, wasStopped, progress: this.#active?.progress() };
  }

  result(path: string, name: string, model: string): PromptResult | undefined {
    return this.#files.get(testsOf(this.#server).resolve(path))?.results.get(name, model);
  }

  async #plan(text: string, { only, runs, ...wanted }: Wanted): Promise<Plan> {
    const tests = testsOf(this.#server);
    const collection = readCollection(text);
    refuse(collection.errors);
    const prompts = collection.prompts
      .filter(({ name }) => only?.includes(name) ?? true)
      .map((prompt) => ({ ...prompt, runs: runs ?? prompt.runs }));
    if (prompts.length === 0)
      throw new InspectorError(`The file has no ${only ? 'such prompt' : 'prompts'}.`);
    const calls = withPrerequisites(collection.calls, []);
    refuse(unsetVariables([...calls, ...partsOf(prompts)], tests.env));
    const names = wanted.models.length > 0 ? [...new Set(wanted.models)] : [undefined];
    return { calls, prompts, models: await Promise.all(names.map(modelNamed)) };
  }

  /** A front end has the file with its secrets masked, so that is the text to compare. */
  #revisionOf(text: string): string {
    return revisionOf(this.#server.trace.secrets.maskStrings(text));
  }

  async describe(text: string, wanted: Wanted): Promise<EvalPlan> {
    const { calls, prompts, models } = await this.#plan(text, wanted);
    await this.#server.requireLive().listLoader.isCurrent('tools');
    const readOnly = readOnlyByName(this.#server.lists.body('tools').items.map(parseJson));
    const allowed = new Set(prompts.flatMap(({ allow }) => allow));
    return {
      revision: this.#revisionOf(text),
      ceiling: ceilingOf(prompts, models.length),
      models: models.map(({ label, endpoint }) => ({ label, baseUrl: endpoint.baseUrl })),
      calledByFile: toolsCalledBy([...calls, ...prompts.flatMap(({ after }) => after)]),
      readOnly: [...readOnly.keys()].filter((name) => readOnly.get(name)),
      allowedByFile: [...allowed].filter((name) => !readOnly.get(name)),
      others: [...readOnly.keys()].filter((name) => !readOnly.get(name) && !allowed.has(name)),
    };
  }

  /** Does not wait for the runs. */
  async start(input: Start): Promise<void> {
    const server = this.#server;
    const path = testsOf(server).resolve(input.path);
    const { text } = await readTests(path);
    if (this.#revisionOf(text) !== input.revision)
      throw new InspectorError('The file has changed since its plan was shown. Look at the plan again.');
    const plan = await this.#plan(text, input);
    await server.requireLive().watch?.caughtUp();
    runsOf(server).checkIdle();
    testsOf(server).isEvaluating = true;
    void this.#run(plan, { ...input, path });
  }

  /** Never rejects. */
  async #run({ calls, prompts, models }: Plan, { path, allow, descriptions }: Start): Promise<void> {
    const server = this.#server;
    const file = {
      results: this.#files.get(path)?.results ?? new EvalResults(),
      errors: [] as string[],
      wasStopped: false,
    };
    this.#files.set(path, file);
    const ceiling = ceilingOf(prompts, models.length);
    const [id, stop, requests] = [++this.#count, new AbortController(), new Requests(ceiling.requests)];
    let done = 0;
    requests.subscribe(() => server.touch('evals'));
    this.#active = {
      stop,
      progress: () => ({ id, done, total: ceiling.runs, requests: requests.made, ceiling: ceiling.requests }),
    };
    server.touch('evals');
    try {
      const { failures, wasOvertaken } = await evaluateOn(server, {
        calls,
        prompts,
        models,
        requests,
        allowed: allow,
        descriptions: new Map(descriptions),
        concurrency: DEFAULT_CONCURRENCY,
        env: testsOf(server).env,
        signal: stop.signal,
        isFresh: false,
        onRuns(result, count) {
          done = count;
          file.results.add(id, result, descriptions);
          server.touch('evals');
        },
      });
      for (const {
        section,
        name,
        failures: [first],
        reason,
      } of failures)
        file.errors.push(
          `The ${section} call "${name}" did not pass. ${first?.message ?? reason} ${first?.actual ?? ''}`,
        );
      if (wasOvertaken)
        file.errors.push('The server was restarted or stopped, so the remaining runs were not made.');
      else this.#restoreSetup();
    } catch (error) {
      file.errors.push(`Inspector could not continue: ${messageOf(error)}`);
    } finally {
      this.#active = undefined;
      file.wasStopped = stop.signal.aborted;
      testsOf(server).isEvaluating = false;
      server.touch('evals');
    }
  }

  /** The restarts have lost what the page's own set-up calls had made. */
  #restoreSetup(): void {
    const server = this.#server;
    if (server.live?.preparation.steps.setup && isStartedByUs(server.config) && server.isRunning)
      server.restart({ only: ['setup'], reuse: 'build' });
  }

  stop(): void {
    this.#active?.stop.abort();
  }
}

export const evalsOf = stateOf((server: Server) => new ServerEvals(server));
