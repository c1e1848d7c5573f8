// A check passes by returning. It fails or is skipped by throwing.

import { answerText, errorOf, type Exchange, type Heard, resultOf } from './exchange.ts';

export class Skipped extends Error {}

/** The check applies to the server, and could not run. The run then says that it is incomplete. */
export class Prevented extends Skipped {}

export class Failed extends Error {
  readonly evidence: (Exchange | Heard)[];
  /** A valid request went unanswered, which breaks a MUST of JSON-RPC whatever the check's own level. */
  readonly isUnanswered: boolean;

  constructor(message: string, evidence: (Exchange | Heard)[], isUnanswered = false) {
    super(message);
    this.evidence = evidence;
    this.isUnanswered = isUnanswered;
  }
}

export function skip(reason: string): never {
  throw new Skipped(reason);
}

export function giveUp(reason: string): never {
  throw new Prevented(reason);
}

export function giveUpIfThrottled({ http }: Exchange): void {
  if (http?.status === 429) giveUp('The server answered HTTP 429, too many requests.');
}

export function fail(message: string, ...evidence: (Exchange | Heard)[]): never {
  throw new Failed(message, evidence);
}

/** `what` names the request, and starts the sentence. */
function mismatch(exchange: Exchange, what: string, wanted: string): never {
  const isRejected = Math.trunc((exchange.http?.status ?? 0) / 100) === 4;
  const isUnanswered = exchange.id !== undefined && !exchange.response && !isRejected;
  const instead = exchange.response || exchange.http ? `, not ${wanted}` : '';
  throw new Failed(`${what} got ${answerText(exchange)}${instead}.`, [exchange], isUnanswered);
}

export function expectResponse(exchange: Exchange, what: string): Heard {
  return exchange.response ?? fail(`${what} got ${answerText(exchange)}.`, exchange);
}

export function expectResult(exchange: Exchange, what: string): Record<string, unknown> {
  return resultOf(exchange) ?? mismatch(exchange, what, 'a result');
}

/** `status` counts only over Streamable HTTP. */
export function expectError(exchange: Exchange, what: string, code?: number, status?: number): void {
  const error = errorOf(exchange);
  if (!error || (code !== undefined && error.code !== code))
    mismatch(exchange, what, code === undefined ? 'a JSON-RPC error' : `error ${code}`);
  if (exchange.http && status !== undefined) expectStatus(exchange, what, status);
}

export function expectStatus(exchange: Exchange, what: string, status: number): void {
  if (exchange.http?.status === status) return;
  const got = exchange.http ? `HTTP ${exchange.http.status}` : answerText(exchange);
  fail(`${what} got ${got}, not HTTP ${status}.`, exchange);
}

/** Anything else that is thrown is a bug of ours, or the end of the run. */
export async function verdictOf(work: () => unknown): Promise<Failed | Skipped | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Failed || error instanceof Skipped) return error;
    throw error;
  }
}
