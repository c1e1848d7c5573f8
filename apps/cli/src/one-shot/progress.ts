import { progressBar } from '@inspector/display/format';
import type { Progress } from '@inspector/events/row';
import { visible } from '../terminal.ts';

const REDRAW_MS = 100;
/** A call that is silent for this long gets a running timer. */
const SHOW_AFTER_MS = 1000;
const LOG_EVERY_MS = 1000;
const ERASE_LINE = '\r\u001B[K';
/** The terminal cuts what does not fit, so we need not know how wide each character is. */
const unwrapped = (text: string): string => `\u001B[?7l${text}\u001B[?7h`;

function bar({ progress, total }: Progress): string {
  if (total === undefined || total <= 0) return '';
  const share = Math.min(1, Math.max(0, progress / total));
  return `${progressBar(share)} ${Math.floor(share * 100)}%`;
}

function counts({ progress, total, message = '' }: Progress): string {
  return `${progress}${total === undefined ? '' : `/${total}`} ${message.slice(0, 500).replaceAll(/\s/g, ' ')}`.trim();
}

/** What we are waiting for: one line that is redrawn on a terminal, and elsewhere a line a second at most. */
export class Waiting {
  readonly #redraws = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #label = '';
  #since = 0;
  #loggedAt = -Infinity;
  #progress: Progress | undefined;
  #timer: NodeJS.Timeout | undefined;
  #drawn = false;

  start(label: string): void {
    this.stop();
    this.#label = label;
    this.#since = performance.now();
    if (this.#redraws) this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  update(progress: Progress): void {
    this.#progress = progress;
    if (this.#redraws || performance.now() - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = performance.now();
    process.stderr.write(`${visible(`[progress] ${counts(progress)}`)}\n`);
  }

  /** Makes room for other output; the line comes back at the next redraw. */
  erase(): void {
    if (this.#drawn) process.stderr.write(ERASE_LINE);
    this.#drawn = false;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#progress = undefined;
    this.erase();
  }

  #draw(): void {
    const elapsed = performance.now() - this.#since;
    const progress = this.#progress;
    if (!progress && elapsed < SHOW_AFTER_MS) return;
    const parts = [
      this.#label,
      `${(elapsed / 1000).toFixed(1)} s`,
      ...(progress ? [bar(progress), counts(progress)] : []),
    ];
    process.stderr.write(ERASE_LINE + unwrapped(visible(parts.filter(Boolean).join('  '))));
    this.#drawn = true;
  }
}
