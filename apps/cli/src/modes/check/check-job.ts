// What `--check` does on an open connection: it reads the lists, checks them, and hands over the report.

import {
  type CheckFinding,
  findingsOf,
  type IgnoreFile,
  type Report,
  type TokenChange,
} from '@inspector/api/checks';
import { isAboutDefinition } from '@inspector/checks/definitions';
import { forAnyHost, type Scope } from '@inspector/checks/hosts/review';
import { RULES } from '@inspector/checks/hosts/rules';
import { replyError } from '@inspector/client/failures';
import { changeCounts } from '@inspector/display/change-text';
import { plural } from '@inspector/display/format';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError, toInspectorError } from '@inspector/errors/error';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { maskedNames } from '@inspector/secrets/masks';
import type { Definitions } from '@inspector/workspace/features/checks/changes';
import { withIgnores } from '@inspector/workspace/features/checks/ignores';
import { probeTools, toolsToProbe } from '@inspector/workspace/features/checks/probe';
import { reviewServer } from '@inspector/workspace/features/checks/review';
import { checkSnapshot, lacksInstructions } from '@inspector/workspace/features/checks/snapshot';
import { overBudget } from '@inspector/workspace/features/checks/tokens';
import { unusedIgnores } from '@inspector/workspace/features/checks/unused-ignores';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import type { Job, Session, Unconnected } from '../../one-shot/session.ts';
import type { Target } from '../../target/resolve.ts';
import { ConformanceCheck, type ConformanceRequest } from './conformance.ts';
import type { Checked } from './outcome.ts';
import { type HostRequest, runRealHosts } from './real-hosts.ts';
import { sourceFile, targetWords } from './target-names.ts';

/** What is the same for every server. */
export interface CheckOptions {
  flags: Flags;
  scope: Scope;
  snapshot: Definitions | undefined;
  realHosts: HostRequest | undefined;
  conformance: ConformanceRequest | undefined;
  maxTokens: number | undefined;
}

/** Makes the report, which needs no connection. `neighbours` are the other servers of its config. */
export type Finish = (neighbours: Server[]) => Promise<Checked>;

interface Settings extends CheckOptions {
  target: Target;
  ignoreFile: IgnoreFile;
  /** Resolves with the error that the command ends with, if any. */
  onGathered(finish: Finish, server: Server): Promise<InspectorError | undefined>;
}

/** What one part of the check adds to the report. */
interface Part {
  findings: CheckFinding[];
  note?: string;
  tokens?: TokenChange;
}

const asError = (found: CheckFinding): CheckFinding => ({
  ...found,
  ...forAnyHost({
    ...found,
    severity: 'error',
    fix: found.fix || 'Undo the change, or accept it with --update.',
  }),
});

async function loadLists({ server }: Session): Promise<void> {
  for (const kind of LIST_KINDS) {
    const failed = await server.loadList(kind);
    // The server's own error is a finding. Any other failure leaves nothing to check.
    if (failed && (failed.outcome !== 'protocol-error' || failed.http))
      throw replyError(failed, server.status);
  }
}

export class CheckJob implements Job {
  readonly label = 'Checking';
  readonly lead: Job['lead'];
  readonly #settings: Settings;
  readonly #conformance: ConformanceCheck | undefined;
  #isReported = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    const { flags, target, conformance: request } = settings;
    const conformance =
      request && new ConformanceCheck(request, (server) => targetWords(flags, target, server));
    this.#conformance = conformance;
    this.lead = conformance && ((session, connect) => this.#lead(conformance, session, connect));
  }

  covers(): boolean {
    return this.#isReported;
  }

  windUp(): Promise<unknown> | undefined {
    return this.#conformance?.running?.catch(() => {});
  }

  async perform(session: Session): Promise<InspectorError | undefined> {
    const { server } = session;
    await loadLists(session);
    const compared = await this.#compare(server);
    const parts = [compared, await this.#probe(session)];
    // A server may keep what it has printed in a buffer until it exits.
    await server.connection.disconnect();
    const real = await runRealHosts(session, this.#settings.realHosts);
    const conformance = await this.#conformance?.run(session);
    parts.push(await this.#problems(server), real, conformance ?? { findings: [] });
    const more = { hostRuns: real.runs, tokenChange: compared.tokens, conformance: conformance?.run };
    return this.#handOver(session, (neighbours) => this.#report(session, parts, more, neighbours));
  }

  /** Single checks need no definitions, and what the checks have found is reported even if the server is gone. */
  async #lead(
    conformance: ConformanceCheck,
    session: Unconnected,
    connect: () => Promise<Session>,
  ): Promise<InspectorError | undefined> {
    const { server } = session;
    const { scope, ignoreFile } = this.#settings;
    const { only } = conformance.request;
    const hasRun = await conformance.runFirst(session);
    const connected = only && hasRun ? undefined : await connect().catch(toInspectorError);
    const failure = connected instanceof InspectorError ? connected : undefined;
    if (failure && !hasRun && failure.code !== 'auth_required') throw failure;
    if (connected && 'handshake' in connected && !only) return this.perform(connected);
    await server.connection.disconnect();
    const { report, error } = await conformance.alone(session, failure);
    const others = report.others.filter(({ rule }) => !scope.ignored?.has(rule));
    return this.#handOver(session, async () => withIgnores(server, { ...report, others }, ignoreFile), error);
  }

  async #handOver(
    { signal, reporter, server }: Unconnected,
    report: (neighbours: Server[]) => Promise<Report>,
    failure?: InspectorError,
  ): Promise<InspectorError | undefined> {
    if (signal.aborted) return undefined;
    reporter.stopWaiting();
    const finish: Finish = async (neighbours) => ({
      status: 'checked',
      report: await report(neighbours),
      file: sourceFile(this.#settings.flags, this.#settings.target),
      failure,
    });
    const error = await this.#settings.onGathered(finish, server);
    this.#isReported = true;
    return error ?? failure;
  }

  async #report(
    { server, reporter }: Session,
    parts: Part[],
    more: Partial<Report>,
    neighbours: Server[],
  ): Promise<Report> {
    const { flags, target, scope, maxTokens, ignoreFile } = this.#settings;
    const reviewed = await reviewServer(server, {
      ...scope,
      neighbours,
      others: parts.flatMap(({ findings }) => findings),
    });
    if (maxTokens !== undefined && !scope.ignored?.has('token-budget'))
      reviewed.others.push(...overBudget(reviewed, maxTokens));
    const report = withIgnores(server, { ...reviewed, ...more }, ignoreFile);
    const coverage = {
      traffic: true,
      probes: flags.has('--probe'),
      snapshot: flags.has('--snapshot') && !flags.has('--update'),
      budget: maxTokens !== undefined,
      neighbours: neighbours.length > 0,
      skipped: scope.ignored,
    };
    // The name of a server from the command line is a guess, which an ignore may miss by accident.
    report.unusedIgnores = unusedIgnores(report, coverage, { withOthers: !target.isSaved });
    const findings = findingsOf(reviewed);
    const masked = maskedNames(JSON.stringify([findings, more.hostRuns]));
    if (masked.length > 0) report.notes.push(`Masked: ${masked.join(', ')}.`);
    report.notes.push(...server.trace.secrets.maskStrings(parts.flatMap(({ note }) => note ?? [])));
    const rules = findings.map(({ rule }) => rule);
    for (const name of scope.ignored ?? []) {
      const hint = RULES.has(name) ? undefined : didYouMean(name, rules);
      if (hint) reporter.warn(`--ignore ${name} matched nothing. ${hint}`);
    }
    reporter.flush();
    return report;
  }

  async #compare(server: Server): Promise<Part> {
    const { flags, snapshot } = this.#settings;
    const [path, update] = [flags.get('--snapshot'), flags.has('--update')];
    if (path === undefined) return { findings: [] };
    const { changes, findings, isWritten, tokens } = await checkSnapshot(server, snapshot, { path, update });
    const counts = changeCounts(changes);
    const [compared, written] =
      changes.length > 0
        ? [`Since ${path}: ${counts}.`, `Wrote ${path}, accepting ${counts}.`]
        : [`No change since ${path}.`, `Wrote ${path}.`];
    const gap = lacksInstructions(server, snapshot)
      ? ' It has no instructions to compare; --update adds them.'
      : '';
    return {
      findings: flags.has('--exact') ? findings.map(asError) : findings,
      tokens,
      note: isWritten ? written : update ? undefined : compared + gap,
    };
  }

  async #probe({ server, signal }: Session): Promise<Part> {
    const { flags, target } = this.#settings;
    if (!flags.has('--probe')) return { findings: [] };
    const { tools, skipped } = toolsToProbe(server, flags.all('--tool-name'));
    const { run, done } = probeTools(server, tools, { target: targetWords(flags, target, server), signal });
    await done;
    const left =
      skipped.length > 0
        ? ` Not known to be read-only, so called only if named with --tool-name: ${listNames(skipped)}`
        : '';
    return {
      findings: run.findings.map(({ row: _row, ...finding }) => finding),
      note: `Probed ${plural(run.tools, 'tool')} with ${plural(run.calls, 'call')}.${left}`,
    };
  }

  /** What the traffic showed. */
  async #problems({ trace }: Server): Promise<Part> {
    // A probe's call is cancelled once it is seen to be under way, and its answer may cross that.
    const expected = this.#settings.flags.has('--probe') ? 'response-late' : undefined;
    const findings = (await trace.problems())
      .filter((problem) => !isAboutDefinition(problem) && problem.rule !== expected)
      .map(({ count, message, ...problem }) =>
        forAnyHost({ ...problem, message: count > 1 ? `${message} (${count} times)` : message }),
      );
    return { findings };
  }
}
