// Each way in which a connection or a request can fail, as an exit code and an error line.

import type { Reply } from '@inspector/transport/reply';
import { parseJson, textAt } from '@inspector/json/text';
import type { Failure, Status } from '@inspector/protocol/status';
import { CliError, type Details } from '../cli-error.ts';

export type Unanswered = Exclude<Reply, { result: unknown }>;

const CODES: Record<Failure['kind'], Details['code']> = {
  'not-started': 'error',
  exited: 'error',
  refused: 'error',
  stopped: 'error',
  unreachable: 'unreachable',
  'auth-required': 'auth_required',
};

export function connectionError(failure: Failure): CliError {
  const { kind, message, hint, cause, status, url, exitCode, signal, stderr } = failure;
  return new CliError(message, { code: CODES[kind], hint, cause, status, url, exitCode, signal, stderr });
}

export function replyError(reply: Unanswered, status: Status, hint?: string): CliError {
  const { http } = reply;
  const details: Details = {
    code: http?.status === 401 || http?.status === 403 ? 'auth_required' : 'error',
    hint,
    status: http?.status,
    url: http?.url,
  };
  if (reply.outcome === 'protocol-error') {
    const rpcJson = parseJson(reply.text) === undefined ? undefined : textAt(reply.text, ['error']);
    return new CliError(reply.error.message, { ...details, rpcJson });
  }
  return status.state === 'failed' ? connectionError(status.failure) : new CliError(reply.reason, details);
}
