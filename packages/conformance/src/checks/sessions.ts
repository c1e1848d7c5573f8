// The sessions of Streamable HTTP, and their end in 2026-07-28.

import type { Check } from '../check.ts';
import { resultOf } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectStatus, fail, skip } from '../verdict.ts';
import { httpSpec } from './http.ts';

const SESSIONS = httpSpec('session-management', undefined);
const NO_SESSIONS = httpSpec(undefined, 'earlier-streamable-http-revisions');

const sessionOf = ({ first }: Subject): string =>
  first.exchange.http?.headers.get('mcp-session-id') ?? skip('The server has no sessions.');

function requireOneEra({ rejection }: Subject): void {
  if (!rejection) skip('The server also speaks the versions that have sessions.');
}

const sessionId: Check = {
  id: 'session-id',
  level: 'MUST',
  spec: SESSIONS,
  transports: ['http'],
  expects: 'A session id has only visible ASCII characters.',
  fails: 'has a space in it',
  fix: 'Use a random UUID.',
  run(subject) {
    if (!/^[!-~]+$/.test(sessionOf(subject)))
      fail('The session id has a character that is not visible ASCII.', subject.first.exchange);
  },
};

const missingSession: Check = {
  id: 'missing-session',
  level: 'SHOULD',
  spec: SESSIONS,
  transports: ['http'],
  expects: 'A request without the session id that the server requires gets HTTP 400.',
  fails: 'answers it with 500',
  fix: 'Answer 400 if Mcp-Session-Id is missing.',
  async run(subject) {
    sessionOf(subject);
    const exchange = await subject.cheap({ headers: { 'mcp-session-id': undefined } });
    if (resultOf(exchange)) skip('The server does not require its session id.');
    expectStatus(exchange, 'A request without the session id', 400);
  },
};

const endedSession: Check = {
  id: 'ended-session',
  level: 'MUST',
  spec: SESSIONS,
  transports: ['http'],
  expects: 'A request in a session that DELETE has ended gets HTTP 404.',
  fails: 'answers it with 400',
  fix: 'Answer 404 for a session id that you do not know. Only then does a client start a new session.',
  stage: 'closing',
  async run(subject) {
    sessionOf(subject);
    const client = await subject.shared();
    const { http } = await client.answer(client.send(undefined, { verb: 'DELETE' }));
    if (!http || http.status >= 300) skip('The server does not let a client end its session.');
    const exchange = await subject.cheap();
    client.sessionId = undefined;
    await subject.disconnect();
    expectStatus(exchange, 'A request in an ended session', 404);
  },
};

const postOnly: Check = {
  id: 'post-only',
  level: 'SHOULD',
  spec: NO_SESSIONS,
  transports: ['http'],
  expects: 'A server of 2026-07-28 alone answers GET and DELETE with HTTP 405.',
  fails: 'answers them with 404',
  fix: 'Answer both with 405.',
  async run(subject) {
    requireOneEra(subject);
    const client = await subject.shared();
    for (const verb of ['GET', 'DELETE'] as const)
      expectStatus(await client.answer(client.send(undefined, { verb })), verb, 405);
  },
};

const noSessions: Check = {
  id: 'no-sessions',
  level: 'SHOULD',
  spec: NO_SESSIONS,
  transports: ['http'],
  expects: 'A server of 2026-07-28 alone ignores a session id, and gives none.',
  fails: 'sends a session id back',
  fix: 'Neither read nor send Mcp-Session-Id.',
  async run(subject) {
    requireOneEra(subject);
    const exchange = await subject.cheap({ headers: { 'mcp-session-id': 'inspector' } });
    expectStatus(exchange, 'A request with a session id', 200);
    const given = [subject.first.exchange, exchange].find(({ http }) => http?.headers.has('mcp-session-id'));
    if (given) fail('A response has a session id.', given);
  },
};

export const SESSION_CHECKS = [sessionId, missingSession, endedSession, postOnly, noSessions];
