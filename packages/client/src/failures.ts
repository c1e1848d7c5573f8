// Each way in which a connection or a request can fail, as an error for the user.

import { type ErrorCode, type ErrorOptions, InspectorError } from '@inspector/errors/error';
import type { FailedReply } from '@inspector/transport/reply';
import { parseJson, textAt } from '@inspector/json/text';
import type { Failure, Status } from '@inspector/protocol/status';

const CODES: Record<Failure['kind'], ErrorCode> = {
  'not-started': 'error',
  exited: 'error',
  refused: 'error',
  stopped: 'error',
  unreachable: 'unreachable',
  'auth-required': 'auth_required',
};

export function connectionError(failure: Failure): InspectorError {
  const { kind, message, hint, cause, status, url, exitCode, signal, stderr } = failure;
  return new InspectorError(message, {
    code: CODES[kind],
    hint,
    reason: cause,
    status,
    url,
    exitCode,
    signal,
    stderr,
  });
}

export const needsAuth = ({ http }: FailedReply): boolean => http?.status === 401 || http?.status === 403;

export function replyError(reply: FailedReply, status: Status, hint?: string): InspectorError {
  const { http } = reply;
  const details: ErrorOptions = {
    code: needsAuth(reply) ? 'auth_required' : 'error',
    hint: hint ?? http?.signIn?.hint,
    status: http?.status,
    url: http?.url,
  };
  if (reply.outcome === 'protocol-error') {
    const rpcJson = parseJson(reply.text) === undefined ? undefined : textAt(reply.text, ['error']);
    return new InspectorError(reply.error.message, { ...details, rpcJson });
  }
  return status.state === 'failed'
    ? connectionError(status.failure)
    : new InspectorError(reply.reason, details);
}
