import type { ServerConfig } from '@inspector/config/server';
import { DEFAULT_CONNECT_TIMEOUT_MS } from '@inspector/protocol/limits';

/** `setTimeout` fires at once on anything longer. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A timer that is later than this was held up: we were suspended, or busy. */
const HELD_UP_MS = 50;
const MOST_EXTENSIONS = 3;

/**
 * A timeout that counts no time in which we could not listen, and that lets a waiting answer be read first.
 * Returns what stops it.
 */
export function startTimeout(ms: number, expire: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const wait = (span: number, extensions: number): void => {
    const due = performance.now() + span;
    timer = setTimeout(
      () => {
        const late = performance.now() - due;
        if (late > HELD_UP_MS && extensions > 0) wait(Math.min(late, ms), extensions - 1);
        else setImmediate(() => timer && expire());
      },
      Math.min(span, LONGEST_TIMER_MS),
    );
  };
  wait(ms, MOST_EXTENSIONS);
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}

export const durationText = (ms: number): string => (ms % 1000 === 0 ? `${ms / 1000} s` : `${ms} ms`);

export function connectTimeoutOf(config: ServerConfig): number {
  return config.connectionTimeout ?? DEFAULT_CONNECT_TIMEOUT_MS;
}

export function connectTimeoutText(what: string, config: ServerConfig): string {
  return `No answer to ${what} within Inspector's connection timeout of ${durationText(connectTimeoutOf(config))} (--connect-timeout, or the server's settings).`;
}
