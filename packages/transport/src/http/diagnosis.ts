// Why a URL did not become a working connection, as steps.

import { STATUS_CODES } from 'node:http';
import { FINDINGS } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import type { Failure } from '@inspector/protocol/status';
import { type FailedReply, failureText, type HttpError } from '../reply.ts';
import { stepsUpTo } from '../transport.ts';
import { contentHint, isCertificateError, isHtml, networkHint, statusHint } from './hints.ts';
import type { Network } from './network.ts';

const STEP_OF_PHASE = { proxy: 'Proxy', dns: 'DNS', tcp: 'TCP', tls: 'TLS', http: 'HTTP status' } as const;
type Label = (typeof STEP_OF_PHASE)[keyof typeof STEP_OF_PHASE] | 'Content type' | 'Handshake';

const QUOTED_LENGTH = 200;

export const statusText = (status: number): string => `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();

export function httpErrorText(http: HttpError): string {
  const { status, location, contentType, body } = http;
  const start = `The server answered ${statusText(status)}`;
  if (http.signIn?.failed) return http.signIn.failed.message;
  if (location !== undefined && status >= 300 && status < 400) return `${start}, pointing to ${location}`;
  if (http.undecodable) return `${start}, but ${http.undecodable}.`;
  if (isHtml(http)) return `${start} with an HTML page.`;
  const quoted = body.trim().replaceAll(/\s+/g, ' ').slice(0, QUOTED_LENGTH);
  if (status >= 300) return quoted === '' ? `${start}.` : `${start}: ${quoted}`;
  if (quoted === '') return `${start} with no body, so the request has no response.`;
  return `${start} with ${contentType || 'a body'} that is not a response to the request: ${quoted}`;
}

interface Diagnosis extends Pick<Failure, 'kind' | 'message' | 'hint'> {
  step: Label;
  detail: string;
}

function diagnoseResponse(config: RemoteConfig, reply: FailedReply, http: HttpError): Diagnosis {
  const { status, contentType } = http;
  const said = failureText(reply);
  if (status >= 300) {
    const message =
      reply.outcome === 'protocol-error' ? `The server answered ${statusText(status)}: ${said}` : said;
    const kind = status === 401 || status === 403 ? 'auth-required' : 'refused';
    const hint = http.signIn?.hint ?? statusHint(config, http);
    return { kind, message, hint, step: 'HTTP status', detail: statusText(status) };
  }
  if (http.undecodable) {
    const [message, hint] = [httpErrorText(http), FINDINGS['http-encoding'].fix];
    return { kind: 'refused', message, hint, step: 'Content type', detail: `${contentType}, not decoded` };
  }
  const hint = contentHint(config, http);
  if (contentType === 'text/event-stream')
    return { kind: 'unreachable', message: said, hint, step: 'Handshake', detail: said };
  const step = contentType === 'application/json' && config.type === 'http' ? 'Handshake' : 'Content type';
  return {
    kind: 'refused',
    message: said,
    hint,
    step,
    detail: step === 'Handshake' ? said : contentType || 'None',
  };
}

function diagnose(config: RemoteConfig, network: Network, reply: FailedReply): Diagnosis {
  if (reply.http) return diagnoseResponse(config, reply, reply.http);
  const detail = reply.network?.message ?? failureText(reply);
  if (reply.outcome === 'protocol-error')
    return {
      kind: 'refused',
      message: `The server refused the handshake: ${detail}`,
      step: 'Handshake',
      detail,
    };
  // In TLS 1.3 a client certificate is refused only after the handshake seems complete.
  const phase = isCertificateError(reply.network) ? 'tls' : network.phase;
  const step = !reply.network && network.answer ? 'Handshake' : STEP_OF_PHASE[phase];
  const message = reply.network ? `${config.url} cannot be reached: ${detail}` : detail;
  return {
    kind: 'unreachable',
    message,
    hint: networkHint(config, network, reply.network),
    step,
    detail,
  };
}

export function explainRemote(config: RemoteConfig, network: Network, reply: FailedReply): Failure {
  const { step, detail, ...diagnosis } = diagnose(config, network, reply);
  const url = new URL(config.url);
  const way: Label[] = network.proxy ? ['Proxy'] : ['DNS', 'TCP'];
  if (url.protocol === 'https:' || step === 'TLS') way.push('TLS');
  const { status, contentType } = reply.http ?? network.answer ?? {};
  const steps = stepsUpTo<Label>([...way, 'HTTP status', 'Content type', 'Handshake'], step, {
    Proxy: network.proxy,
    DNS: url.hostname,
    TCP: network.remote,
    'HTTP status': status === undefined ? undefined : `HTTP ${status}`,
    'Content type': contentType,
    [step]: detail,
  });
  return {
    ...diagnosis,
    steps: reply.http?.signIn?.failed?.steps ?? steps,
    cause: reply.network?.message,
    status: reply.http?.status,
    url: config.url,
  };
}
