// One trip of the user to the authorization server and back.

import { randomBytes } from 'node:crypto';
import { startAuthorization, validateAuthorizationResponseIssuer } from '@modelcontextprotocol/client';
import { AuthError, blamed, type Party, refusedWith } from '../auth-error.ts';
import type { Terms } from '../tokens/records.ts';
import { addParameters, type Code } from '../tokens/token-requests.ts';
import type { Flow } from './flow.ts';
import { expectedIssuer } from './issuer.ts';
import { forSdk, type ServerMetadata } from './metadata.ts';

const TIMEOUT_MINUTES = 10;

export interface Authorization {
  /** Where to send the user. It is `http` or `https`. */
  url: string;
  state: string;
  /** Takes the query that the user came back with. Only the first counts. */
  answer(query: URLSearchParams): void;
  /** Resolves once a token is stored, and rejects with the reason if none will be. */
  ended: Promise<void>;
}

export interface Trip {
  redirectUri: string;
  signal: AbortSignal;
  /** Told where to send the user. */
  ready: (authorization: Omit<Authorization, 'ended'>) => void;
  /** Parameters that override those of the settings. */
  extra?: Record<string, string>;
  /** Whom the user goes to, if not to the server's authorization server. */
  party?: Party;
}

function checkIssuer(iss: string | undefined, server: ServerMetadata): void {
  const issParameterSupported = server.authorization_response_iss_parameter_supported === true;
  try {
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: expectedIssuer(server.issuer, iss),
      issParameterSupported,
    });
  } catch {
    throw new AuthError(
      iss === undefined
        ? 'The redirect has no iss parameter, although the metadata says that it will.'
        : `The redirect is from the issuer ${iss}, not from ${server.issuer}.`,
      'It may come from another authorization server, so it is not used. Its iss must be exactly the "issuer" of the metadata (RFC 9207).',
    );
  }
}

function readRedirect(
  query: URLSearchParams,
  server: ServerMetadata,
  party: Party | undefined,
): Pick<Code, 'authorizationCode' | 'iss'> {
  const iss = query.get('iss') ?? undefined;
  // First, since not even the error of a foreign issuer may be shown.
  checkIssuer(iss, server);
  const [authorizationCode, error] = [query.get('code'), query.get('error')];
  const denial = error && refusedWith(error, query.get('error_description') ?? undefined);
  if (denial) throw party ? blamed(party)(denial) : denial;
  if (!authorizationCode) throw new AuthError('The redirect has neither a code nor an error.');
  return { authorizationCode, iss };
}

function awaitRedirect(
  signal: AbortSignal,
  listen: (answer: Authorization['answer']) => void,
): Promise<URLSearchParams> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<URLSearchParams>((resolve, reject) => {
    const cancelled = (): void => reject(new AuthError('The sign-in was cancelled.'));
    const late = new AuthError(
      `The sign-in was not completed within ${TIMEOUT_MINUTES} minutes.`,
      'If the authorization server showed an error, check that it knows the client and the redirect URI.',
    );
    if (signal.aborted) return cancelled();
    signal.addEventListener('abort', cancelled, { once: true });
    timer = setTimeout(() => reject(late), TIMEOUT_MINUTES * 60_000).unref();
    return listen(resolve);
  }).finally(() => clearTimeout(timer));
}

/** Runs the authorization step. */
export function authorize(
  flow: Flow,
  { server, client, resource, requestedScope: scope, dpopKey }: Terms,
  { redirectUri, signal, ready, extra, party }: Trip,
): Promise<Code> {
  return flow.run('authorization', async (step) => {
    const state = randomBytes(32).toString('base64url');
    const { authorizationUrl, codeVerifier } = await startAuthorization(server.issuer, {
      metadata: forSdk(server),
      clientInformation: { client_id: client.id },
      redirectUrl: redirectUri,
      scope,
      state,
      resource,
    });
    const { searchParams } = authorizationUrl;
    if (dpopKey) searchParams.set('dpop_jkt', dpopKey.thumbprint);
    addParameters(searchParams, { ...flow.config.oauth?.authorizationParams, ...extra });
    const facts = { Endpoint: server.authorization_endpoint, ...Object.fromEntries(searchParams) };
    step.conclude('Waiting for you to sign in.', facts);
    const query = await awaitRedirect(signal, (answer) =>
      ready({ url: authorizationUrl.href, state, answer }),
    );
    const redirect = readRedirect(query, server, party);
    flow.trace.secrets.add('code', redirect.authorizationCode, { restorable: false });
    step.conclude('The redirect contained a code.', { ...facts, 'Answered by': redirect.iss });
    return { ...redirect, codeVerifier, redirectUri };
  });
}
