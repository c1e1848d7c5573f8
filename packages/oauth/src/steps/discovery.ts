// From a server's URL and its challenge to the endpoints of its authorization server.

import { finding } from '@inspector/checks/findings/finding';
import { type OAuthSettings, usesCode } from '@inspector/config/oauth-settings';
import { isWebUrl } from '@inspector/config/urls';
import { isRecord, parseJson } from '@inspector/json/text';
import { LATEST_LEGACY_VERSION } from '@inspector/protocol/constants';
import { buildDiscoveryUrls } from '@modelcontextprotocol/client';
import { AuthError, toAuthError } from '../auth-error.ts';
import type { Answer, OAuthHttp } from '../oauth-http.ts';
import type { Flow, StepTools } from './flow.ts';
import { isIssuerOf, isTemplateFor, withoutSlash } from './issuer.ts';
import {
  type ResourceMetadata,
  resourceMetadata,
  serverFindings,
  type ServerMetadata,
  serverMetadata,
} from './metadata.ts';
import { canonicalUri, isMetadataFor, resourceMetadataUrls } from './resource.ts';

export interface Discovery {
  /** Absent for a server that publishes none. */
  resource?: ResourceMetadata & { url: string };
  server: ServerMetadata;
  /** No document was found, so the endpoints are the defaults of protocol 2025-03-26. */
  isGuessed: boolean;
}

interface Found {
  url: string;
  document: Record<string, unknown>;
}

const MAX_REDIRECTS = 5;
const ID_JAG_PROFILE = 'urn:ietf:params:oauth:grant-profile:id-jag';

/** Metadata is public and is asked for without credentials, so a redirect may lead anywhere. */
async function getFollowing(http: OAuthHttp, url: string, left = MAX_REDIRECTS): Promise<Answer> {
  const answer = await http.send(url, { headers: { 'mcp-protocol-version': LATEST_LEGACY_VERSION } });
  const location = answer.status >= 300 && answer.status < 400 ? answer.headers.get('location') : null;
  const next = location !== null && URL.canParse(location, url) ? new URL(location, url).href : '';
  return left > 0 && isWebUrl(next) ? getFollowing(http, next, left - 1) : answer;
}

/** Whatever is wrong with one address, the next is tried. `check` may turn a document down. */
export async function firstDocument(
  http: OAuthHttp,
  urls: string[],
  check: (document: Found['document']) => AuthError | undefined,
): Promise<{ found?: Found; unreachable?: AuthError; refused?: AuthError }> {
  const silent = new Map<string, AuthError>();
  let refused: AuthError | undefined;
  for (const url of new Set(urls)) {
    const { origin } = new URL(url);
    if (silent.has(origin)) continue;
    const answer = await getFollowing(http, url).catch(toAuthError);
    // Without a hint it was the answer that failed, and not the way to it.
    if (answer instanceof AuthError && answer.hint) silent.set(origin, answer);
    if (answer instanceof AuthError || answer.status >= 300) continue;
    const document = parseJson(answer.text);
    const error = isRecord(document) ? check(document) : undefined;
    if (isRecord(document) && !error) return { found: { url, document } };
    answer.exchange.note = error?.message ?? 'The body is not a JSON object.';
    refused ??= error;
  }
  return { refused, unreachable: [...silent.values()][0] };
}

function resourceError(server: URL, { resource }: ResourceMetadata): AuthError | undefined {
  if (resource === undefined || isMetadataFor(server, resource)) return undefined;
  return new AuthError(
    `The metadata is for the resource ${resource}, not for ${server.href}.`,
    'A token for one server must not go to another. Connect to the URL that the metadata names, or correct its "resource": localhost and 127.0.0.1 differ, and behind a proxy it is the public URL.',
  );
}

async function findResource(
  step: StepTools,
  server: URL,
  named: string | undefined,
): Promise<Discovery['resource']> {
  const given = named !== undefined && isWebUrl(named) ? [named] : [];
  const urls = resourceMetadataUrls(server);
  const { found, refused } = await firstDocument(step.http, [...given, ...urls], (document) =>
    resourceError(server, resourceMetadata.parse(document)),
  );
  if (!found && refused) throw refused;
  const where = found?.url ?? server.href;
  if (named !== undefined && found?.url !== named) {
    const message = `WWW-Authenticate names ${named}, which gives no usable metadata. Hosts look nowhere else.`;
    const fix = 'Serve the document there, without requiring a token.';
    step.find(finding('auth-metadata-url', where, message, { severity: 'error', fix }));
  }
  if (!found) {
    const fix = `Serve it at ${urls[0]}, without requiring a token.`;
    step.find(finding('auth-no-resource-metadata', where, undefined, { fix }));
    step.conclude('None was found, so the MCP server is assumed to be its own authorization server.');
    return undefined;
  }
  const metadata = resourceMetadata.parse(found.document);
  const { resource, authorization_servers: issuers = [], scopes_supported: scopes } = metadata;
  if (resource === undefined)
    step.find(finding('auth-no-resource', where, undefined, { fix: `Add "resource": "${server.href}".` }));
  if (issuers.length === 0) step.find(finding('auth-no-issuer', where));
  if (scopes?.includes('offline_access')) step.find(finding('auth-offline-scope', where));
  step.conclude(`Found at ${found.url}`, {
    Resource: resource,
    'Authorization servers': issuers,
    Scopes: scopes,
  });
  return { ...metadata, resource: resource ?? canonicalUri(server), url: found.url };
}

/** A server that is its own issuer may be so at its path, at a path that it is mounted under, or at its origin. */
function ownIssuers({ origin, pathname }: URL): string[] {
  const parts = withoutSlash(pathname).split('/');
  return parts.map((_, dropped) => origin + parts.slice(0, parts.length - dropped).join('/'));
}

function issuerError(issuers: string[], { issuer }: ServerMetadata): AuthError | undefined {
  if (issuers.some((each) => isIssuerOf(each, issuer))) return undefined;
  return new AuthError(
    `The metadata names ${issuer === '' ? 'no issuer' : `the issuer ${issuer}`}, but must name ${issuers.at(-1)}.`,
    'Such a document must not be used. Make its "issuer" the same as the entry in "authorization_servers" of the resource metadata, or enter the issuer in the settings.',
  );
}

function withOverrides(metadata: ServerMetadata, settings: OAuthSettings): ServerMetadata {
  return {
    ...metadata,
    authorization_endpoint: settings.authorizationUrl ?? metadata.authorization_endpoint,
    token_endpoint: settings.tokenUrl ?? metadata.token_endpoint,
    registration_endpoint: settings.registrationUrl ?? metadata.registration_endpoint,
    revocation_endpoint: settings.revocationUrl ?? metadata.revocation_endpoint,
  };
}

export function checkEndpoints(metadata: ServerMetadata, needsUser: boolean, fix: string): void {
  const needed = ['token_endpoint', ...(needsUser ? ['authorization_endpoint'] : [])];
  for (const [name, url] of Object.entries(metadata).filter(([key]) => key.endsWith('_endpoint'))) {
    if (url === undefined && needed.includes(name)) throw new AuthError(`The metadata has no ${name}.`, fix);
    if (typeof url === 'string' && !isWebUrl(url))
      throw new AuthError(`The ${name} ${JSON.stringify(url)} is not an http or https URL.`, fix);
  }
}

async function findServer(
  step: StepTools,
  server: URL,
  named: string | undefined,
  settings: OAuthSettings,
): Promise<Omit<Discovery, 'resource'>> {
  if (named !== undefined && !isWebUrl(named)) {
    const hint = 'Correct "authorization_servers" in the resource metadata.';
    throw new AuthError(
      `The authorization server ${JSON.stringify(named)} is not an http or https URL.`,
      hint,
    );
  }
  const needsUser = usesCode(settings);
  const issuers = named === undefined ? ownIssuers(server) : [named];
  const urls = issuers.flatMap((issuer) => buildDiscoveryUrls(issuer).map(({ url }) => url.href));
  const { found, refused, unreachable } = await firstDocument(step.http, urls, (document) =>
    issuerError(issuers, serverMetadata.parse(document)),
  );
  const isGiven = settings.tokenUrl !== undefined && (!needsUser || settings.authorizationUrl !== undefined);
  const obstacle = refused ?? unreachable;
  if (!found && !isGiven && obstacle) throw obstacle;

  const issuer = named ?? server.origin;
  const defaults = isGiven
    ? {}
    : {
        authorization_endpoint: new URL('/authorize', issuer).href,
        token_endpoint: new URL('/token', issuer).href,
        registration_endpoint: new URL('/register', issuer).href,
      };
  const metadata = withOverrides(serverMetadata.parse(found?.document ?? { issuer, ...defaults }), settings);
  if (!found && !isGiven) {
    const fix = `Serve it at ${urls[0]}, or enter the endpoints in the settings.`;
    if (named !== undefined && new URL(named).origin !== server.origin)
      throw new AuthError(`The authorization server ${named} has no metadata.`, fix);
    step.find(finding('auth-no-server-metadata', issuer, undefined, { fix }));
  }
  if (found) for (const each of serverFindings(found.document, found.url, needsUser)) step.find(each);
  if (found && issuers.some((each) => isTemplateFor(each, metadata.issuer))) {
    const message = `The issuer is the template ${metadata.issuer} in this document, but is referred to as ${issuer}. Inspector signs in, but a strict host refuses to.`;
    step.find(finding('auth-issuer-template', found.url, message));
  } else if (found && named !== undefined && metadata.issuer !== named) {
    const message = `The issuer is ${metadata.issuer} in this document, but is referred to as ${named}. They must be identical, or a strict host rejects the document.`;
    step.find(finding('auth-issuer-slash', found.url, message));
  }
  if (
    found &&
    settings.enterpriseManaged &&
    !metadata.authorization_grant_profiles_supported?.includes(ID_JAG_PROFILE)
  )
    step.find(finding('auth-id-jag-unlisted', found.url));
  const instead = isGiven
    ? 'the endpoints from the settings'
    : 'the default endpoints of protocol 2025-03-26';
  step.conclude(found ? `Found at ${found.url}` : `None was found, so ${instead} are used.`, {
    Issuer: metadata.issuer,
    Authorization: metadata.authorization_endpoint,
    Token: metadata.token_endpoint,
    Registration: metadata.registration_endpoint,
    Revocation: metadata.revocation_endpoint,
  });
  checkEndpoints(metadata, needsUser, 'Correct the metadata, or enter that URL in the settings.');
  return { server: metadata, isGuessed: !found && !isGiven };
}

/** `named` is where the challenge says that the resource metadata is. */
export async function discover(flow: Flow, named: string | undefined): Promise<Discovery> {
  const { url, oauth: settings = {} } = flow.config;
  const { origin, pathname } = new URL(url);
  const server = new URL(origin + pathname);
  const resource = await flow.run('resource', (step) => findResource(step, server, named));
  const issuer = settings.issuer ?? resource?.authorization_servers?.[0];
  return { resource, ...(await flow.run('server', (step) => findServer(step, server, issuer, settings))) };
}
