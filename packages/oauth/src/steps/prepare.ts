// The steps up to the choice of a client. Discovery is never cached, so that an edit shows at once.

import { type OAuthSettings, usesCode } from '@inspector/config/oauth-settings';
import { readClientConfig } from '@inspector/store/client-config';
import { computeScopeUnion } from '@modelcontextprotocol/client';
import { newDpopKey } from '../tokens/dpop.ts';
import type { Grant, Terms } from '../tokens/records.ts';
import type { Tokens } from '../tokens/tokens.ts';
import { type Challenge, wantsScope } from './challenge.ts';
import { chooseClient } from './clients.ts';
import { discover, type Discovery } from './discovery.ts';
import type { Flow } from './flow.ts';
import { canonicalUri } from './resource.ts';

function scopeFor(
  { resource, server }: Discovery,
  settings: OAuthSettings,
  challenge: Challenge | undefined,
  grant: Grant | undefined,
): string | undefined {
  const earlier = grant?.server.issuer === server.issuer ? grant : undefined;
  const first = settings.scopes ?? challenge?.scope ?? earlier?.requestedScope;
  const scope = computeScopeUnion(
    earlier?.requestedScope,
    first ?? resource?.scopes_supported?.join(' '),
    challenge && wantsScope(challenge) ? challenge.scope : undefined,
  );
  const mayStay = scope && usesCode(settings) && server.scopes_supported?.includes('offline_access');
  return mayStay ? computeScopeUnion(scope, 'offline_access') : scope;
}

/** A server without a client of its own has the metadata document of client.json. */
async function withSharedClient(settings: OAuthSettings): Promise<OAuthSettings> {
  if ((settings.clientId ?? settings.clientMetadataUrl) !== undefined) return settings;
  const { clientMetadataUrl } = await readClientConfig(settings.clientConfig);
  return { ...settings, clientMetadataUrl };
}

/** `redirectUri` is absent unless the user goes to the server's own authorization server. */
export async function prepare(
  flow: Flow,
  tokens: Tokens,
  challenge: Challenge | undefined,
  redirectUri?: string,
): Promise<Terms> {
  const settings = flow.config.oauth ?? {};
  flow.resetFrom('resource');
  if (flow.step('challenge').state === 'idle')
    flow.set('challenge', { state: 'skipped', detail: 'The server has not asked for a sign-in.' });
  const found = await discover(flow, challenge?.resourceMetadataUrl ?? tokens.grant?.resourceMetadataUrl);
  const { resource, server } = found;
  const scope = scopeFor(found, settings, challenge, tokens.grant);
  const alive = challenge && wantsScope(challenge) ? tokens.grant?.client.id : undefined;
  const bindsToKey =
    settings.dpop || resource?.dpop_bound_access_tokens_required || challenge?.schemes.join() === 'dpop';
  return flow.run('registration', async (step) => {
    const choice = { ...found, stored: tokens.clients, redirectUri, scope, alive };
    const client = await chooseClient(step, { ...choice, settings: await withSharedClient(settings) });
    if (client.source === 'registered') await tokens.keepClient(client);
    const chosenResource = settings.authorizationParams?.resource;
    return {
      type: settings.grant ?? 'authorization_code',
      server,
      client,
      resource: (chosenResource ?? resource?.resource ?? canonicalUri(new URL(flow.config.url))) || undefined,
      resourceMetadataUrl: resource?.url,
      requestedScope: scope,
      chosenScope: settings.scopes,
      dpopKey: bindsToKey ? await newDpopKey(server) : undefined,
    };
  });
}
