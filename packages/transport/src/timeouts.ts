import type { ServerConfig } from '@inspector/config/server';
import { DEFAULT_CONNECT_TIMEOUT_MS } from '@inspector/protocol/limits';

/** `setTimeout` fires at once on anything longer. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const durationText = (ms: number): string => (ms % 1000 === 0 ? `${ms / 1000} s` : `${ms} ms`);

export function connectTimeoutOf(config: ServerConfig): number {
  return config.connectionTimeout ?? DEFAULT_CONNECT_TIMEOUT_MS;
}

export function connectTimeoutText(what: string, config: ServerConfig): string {
  return `No answer to ${what} within Inspector's connection timeout of ${durationText(connectTimeoutOf(config))} (--connect-timeout, or the server's settings).`;
}
