// Runs each file on a server of its own, one after another. However the calls end, the report is written.

import { coverageOf, type Touch, touchesOf, touchOf } from '@inspector/collections/coverage';
import { otherFindings, runCalls, skipped } from '@inspector/collections/run';
import { folderOf } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Server } from '@inspector/workspace/server';
import { METHOD_NOT_FOUND } from '@inspector/protocol/json-rpc';
import type { Flags } from '../../arguments/flags.ts';
import { outputFile, writeOutput } from '../../one-shot/destination.ts';
import type { Ending, Job, Session } from '../../one-shot/session.ts';
import { startJob } from '../../one-shot/start.ts';
import { printError, printLine, visible } from '../../terminal.ts';
import type { Suite } from './files.ts';
import { promptText } from './prompt-report.ts';
import type { PromptRunner } from './prompts.ts';
import {
  countsOf,
  endText,
  fileEndText,
  type FileReport,
  hasFailed,
  type Report,
  reportText,
  resultText,
  summaryText,
} from './report.ts';

/** What one server lists, and what the tests of all its files call. */
interface Reach {
  name: string;
  items: Partial<Record<ListKind, string[]>>;
  touches: Touch[];
}

/** A prompt that could not be decided is an error, but no failed test. */
function verdictOf(report: Report): InspectorError | undefined {
  const files = report.files.filter((each) => hasFailed(each) || countsOf(each).incomplete > 0);
  if (files.length === 0) return undefined;
  const message = `${files.map(({ file }) => file).join(', ')}: ${summaryText({ files })}.`;
  if (files.some(hasFailed)) return new InspectorError(message, { code: 'check_failed' });
  const open = files.flatMap(({ prompts }) => prompts).find(({ status }) => status === 'incomplete');
  return new InspectorError(message, { hint: open?.runs.find(({ error }) => error)?.error?.message });
}

class Runner {
  readonly report: Report = { files: [] };
  readonly #flags: Flags;
  readonly #printsText: boolean;
  readonly #prompts: PromptRunner | undefined;
  readonly #reaches = new Map<string, Reach>();
  /** The latest build, which the next file may share. */
  #built: string | undefined;

  constructor(flags: Flags, prompts: PromptRunner | undefined) {
    this.#flags = flags;
    this.#prompts = prompts;
    this.#printsText = outputFile(flags) !== undefined || (flags.get('--format') ?? 'text') === 'text';
  }

  async #noteReach(
    server: Server,
    { results }: FileReport,
    { prompts, fixture }: Suite,
  ): Promise<InspectorError | undefined> {
    const { entry, handshake, lists, trace } = server;
    for (const kind of LIST_KINDS) {
      const failed = await server.loadList(kind);
      // Many servers have no method for templates.
      if (failed && !('error' in failed && failed.error.code === METHOD_NOT_FOUND))
        return new InspectorError(`${LISTS[kind].method} failed, so the coverage is not known.`);
    }
    // One server may be tested over several transports.
    const key = stringAt(handshake?.serverInfoJson ?? '{}', 'name') ?? entry.name;
    const reach = this.#reaches.get(key) ?? { name: key, items: {}, touches: [] };
    this.#reaches.set(key, reach);
    for (const kind of LIST_KINDS)
      reach.items[kind] = [...(reach.items[kind] ?? []), ...lists.body(kind).items];
    reach.touches.push(...touchesOf(prompts), ...fixture.map(touchOf));
    for (const { row = -1 } of results) {
      const { method, name } = trace.ledger.rowOf(row) ?? {};
      reach.touches.push({ method, name });
    }
    return undefined;
  }

  async #runPrompts(session: Session, suite: Suite, report: FileReport, scrubber: Scrubber): Promise<void> {
    const printing: Promise<void>[] = [];
    const print = (text: string): void => {
      if (!this.#printsText) return;
      session.reporter.makeRoom();
      printing.push(printLine(text));
    };
    const failures = await this.#prompts?.run(session, suite, scrubber, (result) => {
      report.prompts.push(result);
      print(promptText(report.file, result));
    });
    const known = new Set(report.results.flatMap(({ name, status }) => (status === 'passed' ? [] : name)));
    for (const failure of (failures ?? []).filter(({ name }) => !known.has(name))) {
      report.results.push(failure);
      print(resultText(report.file, failure));
    }
    // Runs that go side by side end in any order.
    const models = this.#flags.all('--model');
    report.prompts.sort((a, b) => a.line - b.line || models.indexOf(a.model) - models.indexOf(b.model));
    await Promise.all(printing);
  }

  #jobOf(suite: Suite, report: FileReport): Job {
    const { calls, prompts, env } = suite;
    const flags = this.#flags;
    const gate = {
      failOn: flags.get('--fail-on'),
      ignored: new Set(flags.all('--ignore').flatMap((value) => value.split(','))),
    };
    let running: Promise<{ server: Server; scrubber: Scrubber }> | undefined;

    const makeCalls = async (session: Session): NonNullable<typeof running> => {
      const { server, signal } = session;
      const scrubber = new Scrubber(server.trace.secrets);
      for await (const result of runCalls(calls, {
        connection: server.connection,
        env,
        signal,
        scrubber,
        ...gate,
      })) {
        report.results.push(result);
        if (this.#printsText) await printLine(resultText(report.file, result));
      }
      if (prompts.length > 0) await this.#runPrompts(session, suite, report, scrubber);
      return { server, scrubber };
    };

    return {
      perform: async (session) => {
        const { server } = await (running = makeCalls(session));
        const isCounted = flags.has('--coverage') && server.connection.canCall && !session.signal.aborted;
        return isCounted ? this.#noteReach(server, report, suite) : undefined;
      },
      windUp: () =>
        prompts.length > 0 || calls.some(({ section }) => section === 'teardown') ? running : undefined,
      conclude: async (error) => {
        const ran = await running;
        if (ran) {
          // Only now, since a server may keep what it has printed in a buffer until it exits.
          const findings = await otherFindings(ran.server.trace, report.results, gate);
          report.findings = findings.map((each) => ({ ...each, message: ran.scrubber.scrub(each.message) }));
          const end = fileEndText(report);
          if (this.#printsText && end !== '') await printLine(end);
        } else {
          report.error = error?.message;
          report.skippedPrompts += prompts.length;
          report.results = calls.map((call) => skipped(call, 'Could not connect to the server.'));
        }
        return undefined;
      },
    };
  }

  async run(suite: Suite, isOneOfMany: boolean, follow: Job['follow']): Promise<Ending> {
    const { file, skippedPrompts } = suite;
    const report: FileReport = { file, results: [], prompts: [], skippedPrompts, findings: [] };
    if (isOneOfMany && this.#printsText)
      await printLine(`${this.report.files.length > 0 ? '\n' : ''}${suite.file}`);
    this.report.files.push(report);
    const { config } = suite.target;
    const build = JSON.stringify([
      config.buildCommand,
      folderOf(config),
      config.type !== 'stdio' && config.startEnv,
    ]);
    const target = {
      ...suite.target,
      config: this.#built === build ? { ...config, buildCommand: undefined } : config,
    };
    const ending = await startJob(this.#flags, target, () => ({ ...this.#jobOf(suite, report), follow }));
    if (config.buildCommand) this.#built = report.error === undefined ? build : undefined;
    return ending;
  }

  /** Resolves with the verdict. */
  async finish(): Promise<InspectorError | undefined> {
    const [{ report }, output] = [this, outputFile(this.#flags)];
    if (this.#flags.has('--coverage'))
      report.coverage = Array.from(this.#reaches.values(), ({ name, items, touches }) => ({
        server: name,
        lists: coverageOf((kind) => items[kind] ?? [], touches),
      }));
    const { requests } = this.#prompts ?? {};
    report.requests = requests && { made: requests.made, ceiling: requests.ceiling };
    const text = reportText(report, this.#flags.get('--format') ?? 'text');
    if (!this.#printsText) await printLine(text);
    else if (report.files.some(({ error }) => error === undefined)) await printLine(endText(report));
    if (output !== undefined) await writeOutput(output, `${visible(text)}\n`);
    return verdictOf(report);
  }
}

/** Resolves with the exit status. */
export async function runSuites(flags: Flags, suites: Suite[], follow?: Job['follow']): Promise<number> {
  const hasPrompts = suites.some((suite) => suite.prompts.length > 0);
  const prompts = hasPrompts
    ? await (await import('./prompts.ts')).readPromptRunner(flags, suites)
    : undefined;
  if (prompts && !flags.has('--quiet')) printError(prompts.plan);
  const runner = new Runner(flags, prompts);
  const endings: Ending[] = [];
  for (const suite of suites) {
    const ending = await runner.run(suite, suites.length > 1, follow);
    endings.push(ending);
    if (ending.interruption) break;
    if (ending.error && suites.length > 1) ending.reporter.say(`${suite.file}: ${ending.error.message}`);
  }
  const verdict = await runner.finish();
  const ending =
    endings.find(({ interruption }) => interruption) ?? endings.find(({ error }) => error) ?? endings[0];
  const { exitWith } = await import('../../one-shot/session.ts');
  return ending ? exitWith({ ...ending, error: ending.error ?? verdict }) : 0;
}
