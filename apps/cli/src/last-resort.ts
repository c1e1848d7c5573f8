// For the modes that serve several servers, or a host: a bug of ours that nothing caught must not end them all.

import { inspect } from 'node:util';

export const bugText = (error: unknown): string =>
  `Inspector had an internal error, and went on. Please report it:\n${inspect(error)}`;

/** Node passes on a rejection that nobody handles as an uncaught exception. */
export function surviveBugs(report: (error: unknown) => void): void {
  process.on('uncaughtException', report);
}
