// The token exchange (RFC 8693): the identity provider gives a grant, the ID-JAG, for one server.

import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { isRecord, parseJson } from '@inspector/json/text';
import { AuthError, blamed, type Party } from '../auth-error.ts';
import type { StepTools } from '../steps/flow.ts';
import type { Terms } from '../tokens/records.ts';
import { TokenRequests } from '../tokens/token-requests.ts';
import { claimFacts, claimsOf, decodeJwt, wordsOf } from '../tokens/token-view.ts';
import type { Identity } from './identities.ts';
import { PROVIDER } from './provider.ts';

const TOKEN_TYPE = 'urn:ietf:params:oauth:token-type';
const ID_JAG = `${TOKEN_TYPE}:id-jag`;
const JWT_TYPE = 'oauth-id-jag+jwt';

export interface IdJag {
  assertion: string;
  /** What the provider's policy has left of the scope. */
  scope?: string;
  findings: KnownFinding[];
}

function exchangeRefusals({ server, resource, requestedScope }: Terms): Party {
  const policy = `Ask the provider's administrator to let this user and client reach ${resource ?? 'the server'} through ${server.issuer}.`;
  const enable =
    'Enable token exchange for ID-JAGs (cross-app access) for this client at the identity provider.';
  return {
    name: PROVIDER.name,
    hints: {
      invalid_client: PROVIDER.hints.invalid_client,
      unauthorized_client: enable,
      unsupported_grant_type: enable,
      invalid_request: `It may not issue ID-JAGs, or its policy refuses this one. ${policy}`,
      access_denied: policy,
      invalid_target: `It does not know the audience ${server.issuer} with the resource ${resource ?? '(none)'}. Register exactly this pair there.`,
      invalid_scope: `Its policy does not allow the scope ${requestedScope ?? '(none)'}. Allow it there, or enter other scopes in the settings.`,
      invalid_grant: `It no longer accepts the ID token, and you must sign in again, or its policy refuses the request. ${policy}`,
      insufficient_user_authentication: 'It wants a newer or stronger sign-in. Sign in again.',
    },
  };
}

/** What the server's authorization server has to refuse. An encrypted grant cannot be checked. */
function grantFindings(assertion: string, { server, client, resource }: Terms): KnownFinding[] {
  const [header, claims] = [parseJson(decodeJwt(assertion)?.header ?? ''), claimsOf(assertion)];
  if (!isRecord(header) || !claims) return [];
  const differs = (name: string, value: unknown, wanted: string, what: string): KnownFinding[] => {
    if (wordsOf(value).includes(wanted)) return [];
    const has = value === undefined ? `no "${name}"` : `the "${name}" ${JSON.stringify(value)}`;
    return [finding('auth-id-jag', name, `The ID-JAG has ${has}, but must have ${wanted}, ${what}.`)];
  };
  const lacking = ['iss', 'sub', 'jti', 'iat', 'exp'].filter((name) => claims[name] === undefined);
  return [
    ...differs('aud', claims.aud, server.issuer, 'the issuer of the authorization server'),
    ...differs('client_id', claims.client_id, client.id, 'the client at the authorization server'),
    ...(resource && claims.resource !== undefined
      ? differs('resource', claims.resource, resource, 'the MCP server')
      : []),
    ...differs(
      'typ',
      String(header.typ).replace(/^application\//, '') === JWT_TYPE ? JWT_TYPE : header.typ,
      JWT_TYPE,
      'the type of this grant',
    ),
    ...lacking.map((name) => finding('auth-id-jag', name, `The ID-JAG has no "${name}", which is required.`)),
  ];
}

/** `provider` are the terms at the identity provider, and `terms` those at the server's authorization server. */
export async function exchange(
  step: StepTools,
  provider: Terms,
  { idToken, refreshToken = '' }: Identity,
  terms: Terms,
): Promise<IdJag> {
  const asked = { audience: terms.server.issuer, resource: terms.resource, scope: terms.requestedScope };
  step.conclude('Asking for a grant.', asked);
  const answer = await new TokenRequests(step.http, provider)
    .post({
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      requested_token_type: ID_JAG,
      ...asked,
      subject_token: idToken ?? refreshToken,
      subject_token_type: `${TOKEN_TYPE}:${idToken === undefined ? 'refresh_token' : 'id_token'}`,
    })
    .catch(blamed(exchangeRefusals(terms)));
  const { access_token: assertion, issued_token_type: type } = answer;
  // Any other token is for the provider's own use, and must not go to the server.
  if (type !== ID_JAG || typeof assertion !== 'string' || assertion === '') {
    throw new AuthError(
      type === ID_JAG
        ? 'The identity provider answered without an "access_token", which holds the ID-JAG.'
        : `The identity provider issued no ID-JAG: its "issued_token_type" is ${JSON.stringify(type) ?? 'missing'}.`,
      `It must answer with the grant in "access_token", and "issued_token_type": "${ID_JAG}".`,
    );
  }
  const findings = grantFindings(assertion, terms);
  for (const each of findings) step.find(each);
  step.conclude('The identity provider has issued an ID-JAG.', claimFacts(assertion));
  const [scope] = wordsOf([claimsOf(assertion)?.scope, answer.scope, terms.requestedScope]);
  return { assertion, scope, findings };
}

/** How the authorization server's errors for a grant are worded. */
export function grantRefusals({ findings: [found] }: IdJag, provider: Terms): Party {
  const enable =
    'Enable the grant urn:ietf:params:oauth:grant-type:jwt-bearer for this client at the authorization server.';
  return {
    name: 'The authorization server',
    hints: {
      invalid_grant: found
        ? `${found.message} ${found.fix}`
        : `Check that it trusts the identity provider ${provider.server.issuer} and can fetch its keys, that it knows the user, and that the clocks agree.`,
      invalid_client:
        "Check the client ID and its secret or key in the settings (--client-id, --client-secret). They are those of the server's authorization server, not of the identity provider.",
      unauthorized_client: enable,
      unsupported_grant_type: enable,
    },
  };
}
