import type { Abandonment } from '@inspector/events/events';
import type { Failure, Step } from '@inspector/protocol/status';

export interface RpcError {
  code?: number;
  message: string;
  data?: unknown;
}

/** Why no token could get the request accepted. */
export interface SignInFailure {
  hint: string;
  /** Set if a step of the sign-in failed, as against none being tried. */
  failed?: { message: string; steps: Step[] };
}

/** An HTTP answer that refused a request or could not carry its response. */
export interface HttpError {
  status: number;
  method: string;
  url: string;
  contentType: string;
  location?: string;
  /** The start of the body. */
  body: string;
  /** Why the body could not be decoded, as a clause. */
  undecodable?: string;
  /** The headers of the request. */
  sent: Headers;
  signIn?: SignInFailure;
}

/** A request that got no HTTP answer at all. */
export interface NetworkError {
  url: string;
  code: string;
  message: string;
}

export interface TransportError {
  http?: HttpError;
  network?: NetworkError;
}

/** How a request ended. `text` is the whole response, exact and unmasked; `result` is its parsed result. */
export type Reply =
  | { outcome: 'ok' | 'tool-error'; text: string; result: unknown }
  | ({ outcome: 'protocol-error'; text: string; error: RpcError } & TransportError)
  | ({ outcome: Abandonment; reason: string; byServer?: true } & TransportError);

export type FailedReply = Exclude<Reply, { result: unknown }>;

export function failureText(reply: FailedReply): string {
  if (reply.outcome !== 'protocol-error') return reply.reason;
  const { code, message } = reply.error;
  return code === undefined ? message : `${message} (error ${code})`;
}

const MAX_QUOTED = 200;

/** With the line of stderr that most likely says why. */
export function crashText({ message, stderr = [] }: Failure): string {
  const line =
    stderr.findLast((each) => /error|exception|panic|fatal/i.test(each) && !/^\s/.test(each)) ??
    stderr.at(-1);
  const whole = line?.trim() ?? '';
  // Cut between words, since half a secret could not be masked.
  const said = whole.length > MAX_QUOTED ? whole.slice(0, MAX_QUOTED).replace(/[!-~]*$/, '') : whole;
  return message.includes(said) ? message : `${message} It wrote: ${said}`;
}

export const httpStatusOf = (reply: Reply): number | undefined =>
  'http' in reply ? reply.http?.status : undefined;
