// What is read of the two metadata documents. Only a member that the flow uses can make one unusable.

import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import type { AuthorizationServerMetadata } from '@modelcontextprotocol/client';
import * as z from 'zod';

const text = z.string().min(1).optional().catch(undefined);
const texts = z.array(z.string()).optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);

export const resourceMetadata = z.object({
  resource: text,
  authorization_servers: texts,
  scopes_supported: texts,
  dpop_bound_access_tokens_required: flag,
});
export type ResourceMetadata = z.infer<typeof resourceMetadata>;

export const serverMetadata = z.object({
  issuer: z.string().catch(''),
  authorization_endpoint: text,
  token_endpoint: text,
  registration_endpoint: text,
  revocation_endpoint: text,
  scopes_supported: texts,
  response_types_supported: texts,
  grant_types_supported: texts,
  authorization_grant_profiles_supported: texts,
  code_challenge_methods_supported: texts,
  token_endpoint_auth_methods_supported: texts,
  token_endpoint_auth_signing_alg_values_supported: texts,
  dpop_signing_alg_values_supported: texts,
  client_id_metadata_document_supported: flag,
  authorization_response_iss_parameter_supported: flag,
});
export type ServerMetadata = z.infer<typeof serverMetadata>;

/** Discovery has made sure of each endpoint that will be used. */
export function forSdk(metadata: ServerMetadata): AuthorizationServerMetadata {
  return {
    ...metadata,
    authorization_endpoint: metadata.authorization_endpoint ?? '',
    token_endpoint: metadata.token_endpoint ?? '',
    response_types_supported: metadata.response_types_supported ?? ['code'],
  };
}

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

const OPENID_MEMBERS = ['jwks_uri', 'subject_types_supported', 'id_token_signing_alg_values_supported'];

export function serverFindings(
  document: Record<string, unknown>,
  where: string,
  needsUser: boolean,
): KnownFinding[] {
  const metadata = serverMetadata.parse(document);
  const findings: KnownFinding[] = [];
  if (needsUser && !metadata.code_challenge_methods_supported)
    findings.push(finding('auth-pkce-unlisted', where));
  const required = where.includes('openid-configuration') ? OPENID_MEMBERS : [];
  const lacking = ['response_types_supported', ...required].filter((name) => document[name] === undefined);
  if (lacking.length > 0) {
    const message = `The metadata lacks ${lacking.join(', ')}. Inspector continues, but hosts on the TypeScript SDK reject the document.`;
    findings.push(finding('auth-metadata-incomplete', where, message));
  }
  const plain = [
    metadata.authorization_endpoint,
    metadata.token_endpoint,
    metadata.registration_endpoint,
  ].find((url) => url?.startsWith('http:') && URL.canParse(url) && !isLoopback(new URL(url)));
  if (plain) findings.push(finding('auth-not-https', where, `${plain} is not https.`));
  return findings;
}
