// The prompts of all files of one `--test`: its options, checked before a server starts, and the runs.

import { DEFAULT_CONCURRENCY, MAX_CONCURRENCY, MAX_RUNS, type PromptResult } from '@inspector/api/evals';
import type { CallResult } from '@inspector/api/tests';
import { transcriptOf } from '@inspector/chat/transcript';
import { isStartedByUs } from '@inspector/config/server';
import { ceilingText } from '@inspector/display/eval-text';
import { clipped } from '@inspector/display/format';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError } from '@inspector/errors/error';
import { type Baseline, readBaseline } from '@inspector/evals/baseline';
import { ceilingOf, type Model, Requests } from '@inspector/evals/requests';
import type { Scrubber } from '@inspector/secrets/scrubber';
import { evaluateOn } from '@inspector/workspace/features/evals/evaluate-on';
import type { Flags } from '../../arguments/flags.ts';
import { readEndpoint } from '../../one-shot/endpoint.ts';
import type { Session } from '../../one-shot/session.ts';
import type { Suite } from './files.ts';
import type { ReportedPrompt } from './prompt-report.ts';

/** Of each text in a report's transcripts. */
const MAX_TEXT_LENGTH = 2000;

interface Settings {
  flags: Flags;
  models: Model[];
  judge: Model | undefined;
  baseline: Baseline | undefined;
  runs: number | undefined;
  concurrency: number;
}

function atMost(flags: Flags, flag: '--runs' | '--concurrency', most: number): number | undefined {
  const value = flags.positive(flag);
  if (value !== undefined && value > most) throw new InspectorError(`${flag} is at most ${most}.`);
  return value;
}

export class PromptRunner {
  readonly requests: Requests;
  /** What is about to happen. */
  readonly plan: string;
  readonly #settings: Settings;

  constructor(settings: Settings, suites: Suite[]) {
    this.#settings = settings;
    const { flags, models, judge } = settings;
    const ceiling = ceilingOf(
      suites.flatMap((suite) => this.#promptsOf(suite)),
      models.length,
    );
    const requests = Math.min(ceiling.requests, flags.positive('--max-requests') ?? Infinity);
    this.requests = new Requests(requests);
    const places = [...models, ...(judge ? [judge] : [])].map(
      ({ endpoint }) => `${endpoint.model} at ${endpoint.baseUrl}`,
    );
    this.plan = `${ceilingText({ ...ceiling, requests })}\nAsking ${[...new Set(places)].join(', ')}.`;
  }

  #promptsOf({ prompts }: Suite): Suite['prompts'] {
    return prompts.map((prompt) => ({ ...prompt, runs: this.#settings.runs ?? prompt.runs }));
  }

  #announce({ server, reporter }: Session, { prompts }: Suite, readOnly: ReadonlyMap<string, boolean>): void {
    const { flags } = this.#settings;
    const named = new Set([...flags.all('--allow'), ...prompts.flatMap(({ allow }) => allow)]);
    const tools = [...readOnly.keys()];
    for (const name of [...named].filter((each) => !readOnly.has(each)))
      reporter.warn(
        `'${name}' is allowed, but the server lists no such tool. ${didYouMean(name, tools) ?? ''}`.trim(),
      );
    const allowed = tools.filter((tool) => !readOnly.get(tool) && (flags.has('--yes') || named.has(tool)));
    const held = tools.filter((tool) => !readOnly.get(tool) && !allowed.includes(tool));
    const called = [...allowed, ...tools.filter((tool) => readOnly.get(tool))];
    reporter.note(`Tools that may be called: ${listNames(called) || 'none'}.`);
    if (held.length > 0)
      reporter.note(
        `Not allowed: ${listNames(held)}. A call of these is scored, is not sent, and ends its run.`,
      );
    if (allowed.length > 0 && !isStartedByUs(server.config))
      reporter.note(
        'Inspector cannot restart this server, so only setup and teardown reset it between runs.',
      );
  }

  /** Resolves with the set-up and teardown calls that did not pass. */
  async run(
    session: Session,
    suite: Suite,
    scrubber: Scrubber,
    onResult: (result: ReportedPrompt) => void,
  ): Promise<CallResult[]> {
    const { flags, models, judge, baseline, concurrency } = this.#settings;
    const { server, reporter, signal } = session;
    const prompts = this.#promptsOf(suite);
    const total = ceilingOf(prompts, models.length).runs;
    const shown = (text: string): string => clipped(scrubber.scrub(text), MAX_TEXT_LENGTH);
    const onRuns = (result: PromptResult, progress: number): void => {
      if (result.runs.length === result.planned)
        onResult({
          ...result,
          change: baseline?.changeOf(suite.file, result),
          runs: result.runs.map(({ turns, ...run }) => ({ ...run, transcript: transcriptOf(turns, shown) })),
        });
      reporter.progress({ progress, total, message: `runs, ${this.requests.made} requests` });
    };
    reporter.waitFor('Running the prompts');
    reporter.progress({ progress: 0, total, message: 'runs' });
    const { failures } = await evaluateOn(server, {
      calls: suite.fixture,
      prompts,
      models,
      judge,
      concurrency,
      signal,
      scrubber,
      onRuns,
      env: suite.env,
      requests: this.requests,
      allowed: flags.has('--yes') ? 'all' : flags.all('--allow'),
      isFresh: suite.calls.length === 0,
      onReady: (readOnly) => this.#announce(session, suite, readOnly),
    });
    reporter.stopWaiting();
    return failures;
  }
}

export async function readPromptRunner(flags: Flags, suites: Suite[]): Promise<PromptRunner> {
  const names = [...new Set(flags.all('--model'))];
  if (names.length === 0)
    throw new InspectorError(
      `${suites.find(({ prompts }) => prompts.length > 0)?.file} has prompts, and no model is given.`,
      {
        hint: 'Give --model NAME with --provider or --base-url, or leave the prompts out with --no-prompts.',
      },
    );
  const modelNamed = async (label: string): Promise<Model> => ({
    label,
    endpoint: await readEndpoint(flags, label),
  });
  const models = await Promise.all(names.map(modelNamed));
  const [judgeName, path] = [flags.get('--judge-model'), flags.get('--baseline')];
  const baseline = path === undefined ? undefined : await readBaseline(path);
  const isShared = suites.some(({ file, prompts }) =>
    prompts.some((prompt) => names.some((model) => baseline?.entryFor(file, prompt, model))),
  );
  if (baseline && !isShared)
    throw new InspectorError(
      `${path} has no result of these prompts on ${listNames(names)}, so nothing could be compared.`,
      {
        hint: 'A prompt is compared only if its text and its expectations are unchanged.',
      },
    );
  const judge = judgeName === undefined ? undefined : await modelNamed(judgeName);
  const concurrency = atMost(flags, '--concurrency', MAX_CONCURRENCY) ?? DEFAULT_CONCURRENCY;
  return new PromptRunner(
    { flags, models, judge, baseline, concurrency, runs: atMost(flags, '--runs', MAX_RUNS) },
    suites,
  );
}
