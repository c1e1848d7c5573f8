// What a protected server tells a client that has not signed in. Its authorization server is never contacted.

import type { RemoteConfig } from '@inspector/config/server';
import { isWebUrl } from '@inspector/config/urls';
import { membersOf, parseJson } from '@inspector/json/text';
import { type Challenge, challengeOf } from '@inspector/oauth/steps/challenge';
import { isMetadataFor, resourceMetadataUrls } from '@inspector/oauth/steps/resource';
import { credentialPlaces } from '@inspector/transport/http/hints';
import { type Check, inBoth } from '../check.ts';
import type { Client } from '../client.ts';
import { answerText, type Exchange, type SendOptions } from '../exchange.ts';
import { initializeParams, type Subject } from '../subject.ts';
import { expectStatus, fail, giveUp, giveUpIfThrottled, skip } from '../verdict.ts';

const OWN_SCHEME = 'The server takes the credential in its settings, and does not say that it uses OAuth.';
const DISCOVERY = {
  legacy: 'basic/authorization#authorization-server-location',
  modern: 'basic/authorization/authorization-server-discovery#authorization-server-location',
};
const ABOUT_TOKENS = { transports: ['http', 'sse'], stage: 'anonymous' } satisfies Partial<Check>;

const configOf = ({ target: { config } }: Subject): RemoteConfig =>
  config.type === 'stdio' ? skip('A command has no sign-in.') : config;

const anonymous = (subject: Subject): Promise<Client> =>
  subject.newClient(undefined, (listener) => subject.target.openAnonymous(configOf(subject), listener));

/** The first request of a client. */
async function knock(subject: Subject, options: SendOptions = {}): Promise<Exchange> {
  const client = await anonymous(subject);
  const exchange = await client.settled(
    subject.target.transport === 'sse'
      ? client.send(undefined, { ...options, verb: 'GET' })
      : client.isModern
        ? client.begin('server/discover', {}, options)
        : client.begin('initialize', initializeParams(client.version), options),
  );
  client.sessionId = exchange.http?.headers.get('mcp-session-id') ?? undefined;
  giveUpIfThrottled(exchange);
  return exchange;
}

async function challenged(
  subject: Subject,
): Promise<{ exchange: Exchange; challenge: Challenge | undefined }> {
  const config = configOf(subject);
  const open = 'The server asks for no sign-in.';
  if (
    subject.isConnected &&
    credentialPlaces(config).length === 0 &&
    !(await subject.target.hasToken(config))
  )
    skip(open);
  const exchange = await knock(subject);
  const { http } = exchange;
  if (!http) giveUp(`A request without a token got ${answerText(exchange)}.`);
  if (http.status < 300) skip(open);
  return { exchange, challenge: challengeOf({ ...http, url: config.url }) };
}

interface Metadata {
  tried: Exchange[];
  found?: { exchange: Exchange; document: Record<string, unknown> };
}

async function metadata(subject: Subject): Promise<Metadata> {
  const { challenge } = await subject.once(challenged);
  const [server, named] = [new URL(configOf(subject).url), challenge?.resourceMetadataUrl];
  const isElsewhere = named !== undefined && new URL(named).origin !== server.origin;
  const client = await anonymous(subject);
  const tried = [];
  // A client that is told an address looks nowhere else.
  for (const url of named === undefined || isElsewhere ? resourceMetadataUrls(server) : [named]) {
    const exchange = await client.settled(
      client.send(undefined, { verb: 'GET', url, headers: { accept: 'application/json' } }),
    );
    tried.push(exchange);
    const document = membersOf(exchange.http?.status === 200 && parseJson(exchange.http.body));
    if (Object.keys(document).length > 0) return { tried, found: { exchange, document } };
  }
  const isMoved = tried.some(({ http }) => Math.trunc((http?.status ?? 0) / 100) === 3);
  if (isElsewhere || isMoved) skip('The metadata is at another origin, which the checks do not contact.');
  return { tried };
}

/** OAuth is optional: a server may have keys of its own. */
async function protection(subject: Subject): ReturnType<typeof challenged> {
  const answer = await subject.once(challenged);
  const hasKey = subject.isConnected && credentialPlaces(configOf(subject)).length > 0;
  if (hasKey && answer.challenge?.resourceMetadataUrl === undefined && !(await subject.once(metadata)).found)
    skip(OWN_SCHEME);
  return answer;
}

async function documentOf(subject: Subject): Promise<NonNullable<Metadata['found']>> {
  await protection(subject);
  return (await subject.once(metadata)).found ?? skip('The server has no resource metadata.');
}

const noToken: Check = {
  id: 'no-token',
  level: 'MUST',
  spec: inBoth('basic/authorization#error-handling'),
  ...ABOUT_TOKENS,
  expects: 'A protected server answers a request without a token with HTTP 401.',
  fails: 'answers 403',
  fix: 'Answer 401. Only that makes a host offer a sign-in.',
  run: async (subject) =>
    expectStatus((await protection(subject)).exchange, 'A request without a token', 401),
};

const invalidToken: Check = {
  id: 'invalid-token',
  level: 'MUST',
  spec: inBoth('basic/authorization#token-handling'),
  ...ABOUT_TOKENS,
  expects: 'An invalid token gets HTTP 401.',
  fails: 'accepts any token',
  fix: 'Validate the token, and answer 401 if that fails for any reason.',
  async run(subject) {
    await protection(subject);
    expectStatus(
      await knock(subject, { headers: { authorization: 'Bearer invalid' } }),
      'An invalid token',
      401,
    );
  },
};

const resourceMetadata: Check = {
  id: 'resource-metadata',
  level: 'MUST',
  spec: DISCOVERY,
  ...ABOUT_TOKENS,
  expects: 'The challenge or a well-known URL leads to resource metadata with authorization_servers.',
  fails: 'serves no metadata',
  fix: 'Serve it at /.well-known/oauth-protected-resource, without a token. If the server takes a key instead of OAuth, give that with --header.',
  async run(subject) {
    const { exchange } = await protection(subject);
    const { tried, found } = await subject.once(metadata);
    if (!found) fail('The server has no resource metadata where a client looks for it.', exchange, ...tried);
    const { authorization_servers: issuers } = found.document;
    if (!Array.isArray(issuers) || !issuers.some((issuer) => typeof issuer === 'string' && isWebUrl(issuer)))
      fail('The resource metadata has no URL in authorization_servers.', found.exchange);
  },
};

const metadataResource: Check = {
  id: 'metadata-resource',
  level: 'MUST',
  spec: DISCOVERY,
  ...ABOUT_TOKENS,
  expects: "The metadata's resource is the server's URL or a part of it, as RFC 9728 says.",
  fails: 'names its address behind the proxy',
  fix: 'Set "resource" to the URL that clients connect to. localhost and 127.0.0.1 differ.',
  async run(subject) {
    const { exchange, document } = await documentOf(subject);
    if (!isMetadataFor(new URL(configOf(subject).url), document.resource))
      fail("The resource in the metadata is not this server's URL.", exchange);
  },
};

const challengeScope: Check = {
  id: 'challenge-scope',
  level: 'SHOULD',
  spec: {
    legacy: 'basic/authorization#protected-resource-metadata-discovery-requirements',
    modern: 'basic/authorization#scope-selection-strategy',
  },
  ...ABOUT_TOKENS,
  expects: 'WWW-Authenticate names the scope that is needed.',
  fails: 'names none',
  fix: 'Add scope="…" to WWW-Authenticate. Otherwise a client asks for every scope.',
  async run(subject) {
    const { exchange, challenge } = await protection(subject);
    if (!challenge) skip('The server did not answer with HTTP 401.');
    if (!challenge.scope)
      fail(
        challenge.header
          ? 'WWW-Authenticate has no scope.'
          : 'The 401 has no WWW-Authenticate, and so no scope.',
        exchange,
      );
  },
};

const offlineScope: Check = {
  id: 'offline-scope',
  level: { legacy: 'advice', modern: 'SHOULD' },
  spec: {
    legacy: '../2026-07-28/basic/authorization#refresh-tokens',
    modern: 'basic/authorization#refresh-tokens',
  },
  ...ABOUT_TOKENS,
  expects: 'Neither the challenge nor the metadata has the scope offline_access.',
  fails: 'lists it in scopes_supported',
  fix: 'Leave offline_access out. A refresh token is between the client and the authorization server.',
  async run(subject) {
    const { exchange, challenge } = await protection(subject);
    if (challenge?.scope?.split(' ').includes('offline_access'))
      fail('WWW-Authenticate asks for offline_access.', exchange);
    const found = await documentOf(subject);
    const { scopes_supported: scopes } = found.document;
    if (Array.isArray(scopes) && scopes.includes('offline_access'))
      fail('scopes_supported has offline_access.', found.exchange);
  },
};

export const AUTHORIZATION_CHECKS = [
  noToken,
  invalidToken,
  resourceMetadata,
  metadataResource,
  challengeScope,
  offlineScope,
];
