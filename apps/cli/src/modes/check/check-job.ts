// What `--check` does on an open connection: it reads the lists, checks them, and hands over the report.

import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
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
import { InspectorError } from '@inspector/errors/error';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { maskedNames } from '@inspector/secrets/masks';
import { serverWords } from '@inspector/workspace/commands';
import type { Definitions } from '@inspector/workspace/features/checks/changes';
import { withIgnores } from '@inspector/workspace/features/checks/ignores';
import { probeTools, toolsToProbe } from '@inspector/workspace/features/checks/probe';
import { reviewServer } from '@inspector/workspace/features/checks/review';
import { checkSnapshot, lacksInstructions } from '@inspector/workspace/features/checks/snapshot';
import { overBudget } from '@inspector/workspace/features/checks/tokens';
import { unusedIgnores } from '@inspector/workspace/features/checks/unused-ignores';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import type { Job, Session } from '../../one-shot/session.ts';
import type { Target } from '../../target/resolve.ts';
import { TARGET_SETTINGS } from '../../target/setting-options.ts';
import { type ConformanceRequest, runConformance } from './conformance.ts';
import type { Checked } from './outcome.ts';
import { type HostRequest, runRealHosts } from './real-hosts.ts';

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

type Unconnected = Omit<Session, 'handshake'>;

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

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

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
  readonly performSignedOut: Job['performSignedOut'];
  readonly #settings: Settings;
  #isReported = false;
  #conformance: Promise<unknown> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    if (settings.conformance)
      this.performSignedOut = (session, denial) => this.#conformanceOnly(session, denial);
  }

  covers(): boolean {
    return this.#isReported;
  }

  windUp(): Promise<unknown> | undefined {
    return this.#conformance?.catch(() => {});
  }

  async perform(session: Session): Promise<InspectorError | undefined> {
    const { server } = session;
    if (this.#settings.conformance?.only) {
      await server.connection.disconnect();
      return this.#conformanceOnly(session);
    }
    await loadLists(session);
    const compared = await this.#compare(server);
    const parts = [compared, await this.#probe(session)];
    // A server may keep what it has printed in a buffer until it exits.
    await server.connection.disconnect();
    const real = await runRealHosts(session, this.#settings.realHosts);
    const conformance = await this.#runConformance(session);
    parts.push(await this.#problems(server), real, conformance);
    const more = { hostRuns: real.runs, tokenChange: compared.tokens, conformance: conformance.run };
    return this.#handOver(session, (neighbours) => this.#report(session, parts, more, neighbours));
  }

  #runConformance(session: Unconnected): ReturnType<typeof runConformance> {
    const running = runConformance(session, this.#settings.conformance, this.#targetWords(session.server));
    this.#conformance = running;
    return running;
  }

  async #handOver(
    { signal, reporter, server }: Unconnected,
    report: (neighbours: Server[]) => Promise<Report>,
    denial?: InspectorError,
  ): Promise<InspectorError | undefined> {
    if (signal.aborted) return undefined;
    reporter.stopWaiting();
    const finish: Finish = async (neighbours) => ({
      status: 'checked',
      report: await report(neighbours),
      file: this.#sourceFile(),
      denial,
    });
    const error = await this.#settings.onGathered(finish, server);
    this.#isReported = true;
    return error ?? denial;
  }

  /** For single checks, and for a server that has denied the connection. */
  async #conformanceOnly(session: Unconnected, denial?: InspectorError): Promise<InspectorError | undefined> {
    const { server } = session;
    const { scope, ignoreFile } = this.#settings;
    const { run, findings, note } = await this.#runConformance(session);
    const unchecked = denial ? 'The server requires a sign-in.' : 'Only the named conformance checks ran.';
    const report: Report = server.trace.secrets.maskStrings({
      server: server.entry.name,
      hosts: [],
      tools: [],
      others: findings.filter(({ rule }) => !scope.ignored?.has(rule)),
      instructionTokens: 0,
      unchecked,
      notes: [`No definition was checked. ${unchecked}`, ...(note ? [note] : [])],
      conformance: run,
      isConformanceOnly: true,
    });
    const hint =
      'For the other checks, sign in first in the web UI or with --cli on a terminal, or pass a token with --header.';
    const isLacking = denial && (run?.unchecked !== undefined || !this.#settings.conformance?.only);
    const error = isLacking
      ? new InspectorError(denial.message, { ...denial.details, code: denial.code, hint })
      : undefined;
    return this.#handOver(session, async () => withIgnores(server, report, ignoreFile), error);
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
    const { flags } = this.#settings;
    if (!flags.has('--probe')) return { findings: [] };
    const { tools, skipped } = toolsToProbe(server, flags.all('--tool-name'));
    const { run, done } = probeTools(server, tools, { target: this.#targetWords(server), signal });
    await done;
    const left =
      skipped.length > 0
        ? ` Not marked read-only, or not believably, so called only if named with --tool-name: ${listNames(skipped)}`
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

  /** By its name, a saved server's secrets are found without being shown. */
  #targetWords(server: Server): string[] {
    const { flags, target } = this.#settings;
    const isOverridden = flags.names.some((flag) => TARGET_SETTINGS.includes(flag));
    if (!target.isSaved || isOverridden) return serverWords(server);
    const files = (['--config', '--catalog'] as const).flatMap((flag) =>
      flags.all(flag).flatMap((file) => [flag, file]),
    );
    return [...files, `--server=${target.name}`];
  }

  /** The server's script, or failing that a file of ours that concerns it. */
  #sourceFile(): string | undefined {
    const {
      flags,
      target: { config },
    } = this.#settings;
    const words =
      config.type === 'stdio'
        ? [...config.args, config.command].map((word) => resolve(config.cwd ?? '', word))
        : [];
    const file = [...words, ...flags.all('--config'), ...flags.all('--snapshot')].find(isFile);
    return file && relative('', file);
  }
}
