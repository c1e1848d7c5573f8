// What `--check` does on an open connection: it reads the lists, judges them, and prints the report.

import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import { isAboutDefinition } from '@inspector/checks/definitions';
import { forAnyHost, type Scope } from '@inspector/checks/hosts/review';
import { RULES } from '@inspector/checks/hosts/rules';
import { failureText } from '@inspector/transport/reply';
import { fetchList } from '@inspector/client/listing';
import { quoteCommand } from '@inspector/config/command-line';
import { targetWords } from '@inspector/config/settings';
import type { Problem } from '@inspector/protocol/finding';
import type { Secrets } from '@inspector/secrets/secrets';
import { offered } from '@inspector/protocol/handshake';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Flags } from '../../arguments/flags.ts';
import { TARGET_SETTINGS } from '../../target/setting-options.ts';
import { unwritable } from '../../one-shot/destination.ts';
import { replyError } from '@inspector/client/failures';
import type { Target } from '../../target/resolve.ts';
import type { Job, Session } from '../../one-shot/session.ts';
import { didYouMean } from '../../suggest.ts';
import { visible, write } from '../../terminal.ts';
import { jsonReport, junitReport, sarifReport } from './data-reports.ts';
import { counted, countOf, type Entry, type Lists, type Report, reviewLists } from './report.ts';
import { summaryText, textReport } from './text-report.ts';

interface Settings {
  flags: Flags;
  target: Target;
  scope: Scope;
  snapshot: Lists | undefined;
}

const METHOD_NOT_FOUND = -32_601;

function problemEntry({ count, message, ...problem }: Problem): Entry {
  return forAnyHost({ ...problem, message: count > 1 ? `${message} (${count} times)` : message });
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export class CheckJob implements Job {
  readonly label = 'Checking';
  readonly #settings: Settings;
  readonly #lists: Lists = {};
  /** The lists that could not be read to their end. */
  readonly #partial = new Set<ListKind>();
  readonly #found: Entry[] = [];
  readonly #notes: string[] = [];
  #isReported = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  covers(): boolean {
    return this.#isReported;
  }

  async perform(session: Session): Promise<InspectorError | undefined> {
    const { flags, target, scope } = this.#settings;
    const {
      server: { connection },
      handshake,
    } = session;
    const { secrets } = connection.trace;
    for (const kind of LIST_KINDS)
      if (offered(handshake, LISTS[kind].capability)) await this.#read(session, kind);
    await this.#compare(secrets);
    if (flags.has('--probe')) await this.#probe(session);

    const problems = (await connection.trace.problems()).filter(
      // A probe's call is cancelled once it is seen to be under way, and its answer may cross that.
      (problem) => !isAboutDefinition(problem) && !(flags.has('--probe') && problem.rule === 'response-late'),
    );
    const others = [...this.#found, ...problems.map(problemEntry)];
    const report = reviewLists(this.#lists, handshake, target, scope, secrets, others);
    report.notes.push(...secrets.maskStrings(this.#notes));
    for (const name of scope.ignored ?? []) {
      const hint = RULES.has(name)
        ? undefined
        : didYouMean(
            name,
            report.findings.map(({ rule }) => rule),
          );
      if (hint) session.reporter.warn(`--ignore ${name} matched nothing. ${hint}`);
    }
    if (session.signal.aborted) return undefined;
    session.reporter.stopWaiting();
    await this.#deliver(report);
    this.#isReported = true;
    const errors = countOf(report, 'error');
    return errors > 0
      ? new InspectorError(`--check found ${counted(errors, 'error')}.`, { code: 'check_failed' })
      : undefined;
  }

  async #read({ server: { connection } }: Session, kind: ListKind): Promise<void> {
    const { items, values, failed, cutShort } = await fetchList(connection, kind);
    const isAnswer = failed?.outcome === 'protocol-error' && !failed.http;
    if (failed && !isAnswer) throw replyError(failed, connection.status);
    this.#lists[kind] = { items, values };
    // Many servers with resources have no templates, and no handler to say so.
    const hasNone = isAnswer && kind === 'resourceTemplates' && failed.error.code === METHOD_NOT_FOUND;
    if ((failed && !hasNone) || cutShort !== undefined) this.#partial.add(kind);
    if (failed && !hasNone) {
      const { method, capability } = LISTS[kind];
      const fix = `Answer ${method}, or do not declare the ${capability} capability.`;
      const message = `${method} failed: ${failureText(failed)}`;
      this.#found.push(forAnyHost({ rule: 'list-failed', severity: 'error', message, where: method, fix }));
    }
  }

  async #compare(secrets: Secrets): Promise<void> {
    const { flags, snapshot } = this.#settings;
    const path = flags.get('--snapshot');
    if (path === undefined) return;
    const [partial] = this.#partial;
    const whole = LIST_KINDS.filter((kind) => !this.#partial.has(kind));
    const { unmasked, writeSnapshot } = await import('./snapshot.ts');
    const before = snapshot && unmasked(snapshot, secrets);
    const changes = before ? (await import('./changes.ts')).changesSince(before, this.#lists, whole) : [];
    const breaking = changes.filter(({ severity }) => severity === 'error').length;
    const tally = `${breaking} breaking and ${counted(changes.length - breaking, 'compatible change')}`;
    if (partial) {
      const message = `${LISTS[partial].method} could not be read to its end, so ${path} was ${flags.has('--update') ? 'not written' : 'compared only in part'}.`;
      this.#found.push(
        forAnyHost({
          rule: 'snapshot-partial',
          severity: 'error',
          message,
          where: LISTS[partial].method,
          fix: '',
        }),
      );
    }
    if (!flags.has('--update')) {
      for (const change of changes) this.#found.push(change);
      this.#notes.push(changes.length > 0 ? `Since ${path}: ${tally}.` : `No change since ${path}.`);
    } else if (!partial) {
      await writeSnapshot(path, this.#lists, secrets);
      this.#notes.push(`Wrote ${path}${changes.length > 0 ? `, accepting ${tally}` : ''}.`);
    }
  }

  async #probe({ server: { connection }, signal }: Session): Promise<void> {
    const { flags, target } = this.#settings;
    const where = this.#targetWords(connection.trace.secrets);
    const commandFor = (tool: string, json: string): string =>
      quoteCommand(
        [
          'inspector',
          '--cli',
          '--method',
          'tools/call',
          `--tool-name=${tool}`,
          '--tool-args-json',
          json,
          ...where,
        ],
        process.platform === 'win32' ? 'windows' : 'posix',
      );
    const { probeTools } = await import('./probe.ts');
    const probing = {
      connection,
      config: target.config,
      named: flags.all('--tool-name'),
      commandFor,
      signal,
    };
    const { findings, note } = await probeTools(this.#lists, probing);
    for (const finding of findings) this.#found.push(finding);
    this.#notes.push(note);
  }

  /** By its name, a saved server's secrets are found without being shown. */
  #targetWords(secrets: Secrets): string[] {
    const { flags, target } = this.#settings;
    const isOverridden = flags.names.some((flag) => TARGET_SETTINGS.includes(flag));
    if (!target.isSaved || isOverridden) return targetWords(secrets.maskConfig(target.config));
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

  async #deliver(report: Report): Promise<void> {
    const { flags } = this.#settings;
    const formats = {
      text: () => textReport(report),
      json: () => jsonReport(report),
      junit: () => junitReport(report),
      sarif: () => sarifReport(report, this.#sourceFile()),
    };
    const format = flags.get('--format') ?? 'text';
    const text = `${visible(formats[format]())}\n`;
    const file = flags.get('--output');
    if (file === undefined) return write(process.stdout, text);
    await writeFile(file, text).catch((error: unknown) => {
      throw unwritable(file, error);
    });
    // With the report in a file, a CI log would otherwise say nothing of why it failed.
    if (!flags.has('--quiet'))
      await write(
        process.stdout,
        `${visible(format === 'text' ? summaryText(report) : textReport(report))}\n`,
      );
  }
}
