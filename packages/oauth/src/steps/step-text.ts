// A sign-in as lines for a terminal. The caller masks them.

import { AUTH_STEPS, type AuthExchange, type AuthStep } from '@inspector/api/auth';

const MAX_BODY_LENGTH = 4000;

/** Those of an OAuth request, with their credentials masked. */
export interface Bodies {
  sent?: string;
  received?: string;
}

function bodyLine(mark: string, body = ''): string[] {
  const text = body.replaceAll(/\s*\n\s*/g, ' ').trim();
  return text === ''
    ? []
    : [`  ${mark} ${text.slice(0, MAX_BODY_LENGTH)}${text.length > MAX_BODY_LENGTH ? '…' : ''}`];
}

export function exchangeLines({ method, url, status, note }: AuthExchange, bodies: Bodies = {}): string[] {
  return [
    `${method} ${url} → ${status ?? 'no answer'}${note ? ` (${note})` : ''}`,
    ...bodyLine('>', bodies.sent),
    ...bodyLine('<', bodies.received),
  ];
}

export function stepLines({ id, state, detail = '', hint, facts, findings }: AuthStep): string[] {
  return [
    `${AUTH_STEPS[id]}: ${state === 'failed' ? 'FAILED' : state}. ${detail}`,
    ...facts.map(([name, value]) => `  ${name}: ${value}`),
    ...findings.map(({ severity, message }) => `  ${severity}: ${message}`),
    ...(hint ? [`  hint: ${hint}`] : []),
  ];
}
