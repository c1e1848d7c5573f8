// The OAuth part of the settings form as it is typed, and the settings that it stands for.

import type { OAuthSettings } from '@inspector/config/oauth-settings';
import type { Pair } from './draft.ts';

const TEXTS = [
  'clientId',
  'clientSecret',
  'privateKeyFile',
  'clientMetadataUrl',
  'redirectUri',
  'scopes',
  'issuer',
  'authorizationUrl',
  'tokenUrl',
  'registrationUrl',
  'revocationUrl',
] as const;
export type OAuthText = (typeof TEXTS)[number];

export interface OAuthDraft extends Omit<OAuthSettings, 'authorizationParams'> {
  params: Pair[];
}

export function oauthDraftOf({ authorizationParams = {}, ...rest }: OAuthSettings = {}): OAuthDraft {
  return { ...rest, params: Object.entries(authorizationParams) };
}

function cleaned(field: OAuthText, typed: string): string {
  const text = typed.trim();
  if (field === 'scopes')
    return text
      .split(/[\s,、]+/)
      .filter(Boolean)
      .join(' ');
  // Explorer's "Copy as path" puts quotes around it.
  return field === 'privateKeyFile' ? text.replace(/^"(.*)"$/, '$1') : text;
}

export function readOAuthDraft(
  { params: _typed, ...draft }: OAuthDraft,
  params: Record<string, string>,
): OAuthSettings | undefined {
  const settings: OAuthSettings = {
    ...draft,
    authorizationParams: Object.keys(params).length > 0 ? params : undefined,
  };
  for (const field of TEXTS) settings[field] = cleaned(field, draft[field] ?? '') || undefined;
  return Object.values(settings).some((value) => value !== undefined) ? settings : undefined;
}
