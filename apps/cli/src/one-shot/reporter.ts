// Everything that `--cli` says on stderr besides the error line. It is a view of the trace, so it is masked.

import type { Payload, TraceEvent } from '@inspector/events/events';
import type { Problem } from '@inspector/protocol/finding';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import type { Secrets } from '@inspector/secrets/secrets';
import type { Progress } from '@inspector/events/row';
import type { Step } from '@inspector/protocol/status';
import { printError } from '../terminal.ts';
import { Waiting } from './progress.ts';

const MOST_PROBLEMS = 50;
const STEP_MARKS: Record<Step['state'], string> = { ok: 'ok     ', failed: 'FAILED ', skipped: 'skipped' };

/** Bytes that are not UTF-8 are spelt out, since any decoding would be a guess. */
function textOf({ text, base64 }: Payload): string {
  const shown =
    base64 === undefined
      ? text
      : Buffer.from(base64, 'base64')
          .toString('latin1')
          .replaceAll(/[\u0080-\u00FF]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
  return shown.replaceAll('\r\n', '\n').replace(/[\r\n]$/, '');
}

function logLine(text: string): string | undefined {
  // Spares parsing each large result again.
  const message = /notifications\\?\/message/.test(text) ? parseJson(text) : undefined;
  if (!isRecord(message) || message.method !== 'notifications/message' || !isRecord(message.params))
    return undefined;
  const { level, logger, data } = message.params;
  const source = ['log', level, logger].filter((part) => typeof part === 'string').join(' ');
  return `[${source}] ${typeof data === 'string' ? data : (textAt(text, ['params', 'data']) ?? '')}`;
}

function eventLine(event: TraceEvent): string | undefined {
  if (event.type === 'stderr') return textOf(event);
  if (event.type === 'stdout') return `[stdout] ${textOf(event)}`;
  return event.type === 'message' && event.dir === 'in' ? logLine(event.text) : undefined;
}

function problemText({ severity, rule, message, where, fix, count }: Problem): string {
  const times = count > 1 ? `, ${count.toLocaleString('en')} times` : '';
  return `${severity} (${rule}${times}): ${message}\n  where: ${where}\n  fix:   ${fix}`;
}

export class Reporter {
  readonly #secrets: Secrets;
  readonly #waiting = new Waiting();
  #lines: string[] = [];

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  event(event: TraceEvent): void {
    const line = eventLine(event);
    if (line !== undefined) this.#say(line);
  }

  waitFor(label: string): void {
    this.#waiting.start(this.#secrets.mask(label));
  }

  progress(progress: Progress): void {
    this.#waiting.update(this.#secrets.maskStrings(progress));
  }

  stopWaiting(): void {
    this.#waiting.stop();
    this.flush();
  }

  warn(text: string): void {
    this.note(`warning: ${text}`);
  }

  note(text: string): void {
    this.#say(this.#secrets.mask(text));
  }

  problems(problems: Problem[]): void {
    for (const problem of problems.slice(0, MOST_PROBLEMS)) this.note(problemText(problem));
    const hidden = problems.length - MOST_PROBLEMS;
    if (hidden > 0) this.note(`${hidden} more findings are not shown. The web UI lists them under Problems.`);
  }

  steps(steps: Step[]): void {
    if (steps.length > 0) this.note('The connection failed:');
    for (const { state, label, detail } of steps)
      this.note(`  ${STEP_MARKS[state]} ${label}${detail ? `: ${detail}` : ''}`);
  }

  flush(): void {
    if (this.#lines.length === 0) return;
    this.#waiting.erase();
    printError(this.#lines.join('\n'));
    this.#lines = [];
  }

  /** A flood costs one write for each chunk that was read, not one for each line. */
  #say(line: string): void {
    if (this.#lines.push(line) === 1) queueMicrotask(() => this.flush());
  }
}
