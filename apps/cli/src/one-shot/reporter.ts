// What a one-shot command prints on stderr once its server has started. This is where that output is masked.

import type { InspectorError } from '@inspector/errors/error';
import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import type { Finding, Problem } from '@inspector/protocol/finding';
import type { Secrets } from '@inspector/secrets/secrets';
import type { Progress } from '@inspector/events/row';
import type { Step } from '@inspector/protocol/status';
import { outputLine } from '@inspector/trace/output-text';
import type { Trace } from '@inspector/trace/trace';
import { errorLine, errorText } from '../exit.ts';
import { printError } from '../terminal.ts';
import { Waiting } from './progress.ts';

const MOST_PROBLEMS = 50;
const STEP_MARKS: Record<Step['state'], string> = { ok: 'ok     ', failed: 'FAILED ', skipped: 'skipped' };

export function problemText({
  severity,
  rule,
  message,
  where,
  fix,
  count = 1,
}: Finding & { count?: number }): string {
  const times = count > 1 ? `, ${count.toLocaleString('en')} times` : '';
  return `${SEVERITY_LABELS[severity]} (${rule}${times}): ${message}\n  where: ${where}\n  fix:   ${fix}`;
}

export class Reporter {
  /** With `--quiet`, only `say` and the error line print. */
  readonly isQuiet: boolean;
  readonly #secrets: Secrets[] = [];
  readonly #waiting = new Waiting();
  #lines: string[] = [];

  constructor(isQuiet: boolean) {
    this.isQuiet = isQuiet;
  }

  /** Prints the server's own output and log messages, and masks its secrets from now on. */
  follow(trace: Trace): void {
    this.#secrets.push(trace.secrets);
    if (this.isQuiet) return;
    trace.subscribe((event) => {
      // The trace has masked it.
      const line = outputLine(event);
      if (line !== undefined) this.#queue(line);
    });
  }

  readonly mask = (text: string): string =>
    this.#secrets.reduce((masked, secrets) => secrets.mask(masked), text);

  waitFor(label: string): void {
    if (!this.isQuiet) this.#waiting.start(this.mask(label));
  }

  progress(progress: Progress): void {
    if (!this.isQuiet) this.#waiting.update({ ...progress, message: this.mask(progress.message ?? '') });
  }

  /** For a line on stdout, which may be the same terminal. */
  makeRoom(): void {
    this.#waiting.erase();
  }

  stopWaiting(): void {
    this.#waiting.stop();
    this.flush();
  }

  warn(text: string): void {
    this.note(`warning: ${text}`);
  }

  note(text: string): void {
    if (!this.isQuiet) this.#queue(this.mask(text));
  }

  /** At once, and also with `--quiet`: for what the user must answer or know. */
  say(text: string): void {
    this.#queue(this.mask(text));
    this.flush();
  }

  problems(problems: Problem[]): void {
    for (const problem of problems.slice(0, MOST_PROBLEMS)) this.note(problemText(problem));
    const hidden = problems.length - MOST_PROBLEMS;
    if (hidden > 0) this.note(`${hidden} more findings are not shown. The web UI lists them under Problems.`);
  }

  /** Those of a failed connection. */
  steps(steps: Step[]): void {
    if (steps.length > 0) this.note('The connection failed:');
    for (const { state, label, detail } of steps)
      this.note(`  ${STEP_MARKS[state]} ${label}${detail ? `: ${detail}` : ''}`);
  }

  /** The last output of a command that failed. */
  fail(error: InspectorError, steps: Step[]): void {
    this.steps(steps);
    if (process.stderr.isTTY || steps.length > 0) this.note(errorText(error));
    this.#queue(errorLine(error, this.mask));
    this.flush();
  }

  flush(): void {
    if (this.#lines.length === 0) return;
    this.#waiting.erase();
    printError(this.#lines.join('\n'));
    this.#lines = [];
  }

  /** A flood costs one write for each chunk that was read, not one for each line. */
  #queue(line: string): void {
    if (this.#lines.push(line) === 1) queueMicrotask(() => this.flush());
  }
}
