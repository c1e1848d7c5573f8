import { ADDRESS_SETTINGS, type OAuthSettings } from '@inspector/config/oauth-settings';
import { type ReactNode, useState } from 'react';
import { useSelection } from '../navigation/selection.ts';
import { RedirectUri } from '../server/redirect-uri.tsx';
import { Select } from '../ui/select.tsx';
import { TextInput } from '../ui/text-input.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import type { OAuthDraft, OAuthText } from './oauth-draft.ts';
import { PairEditor } from './pair-editor.tsx';

type TextField = [field: OAuthText, label: string, placeholder: string];

const CLIENT_FIELDS: TextField[] = [
  ['scopes', 'Scopes', 'Those that the server names'],
  ['clientId', 'Client ID', 'Registered at the sign-in'],
  ['clientSecret', 'Client secret', 'None for a public client'],
  ['privateKeyFile', 'Private key file', 'Signs a JWT in place of a secret'],
  ['clientMetadataUrl', 'Client metadata URL', 'https://example.com/client.json'],
  ['redirectUri', 'Own redirect URI', 'http://localhost:7777/callback'],
];
const ADDRESS_FIELDS = (
  ['issuer', 'authorizationUrl', 'tokenUrl', 'registrationUrl', 'revocationUrl'] as const
).map((field): TextField => [field, ADDRESS_SETTINGS[field], 'Discovered']);

/** For the summary of a server's settings. */
export function oauthFacts(settings: OAuthSettings = {}): [string, string | undefined][] {
  const params = Object.entries(settings.authorizationParams ?? {}).map((pair) => pair.join('='));
  return [
    ['OAuth grant', settings.grant],
    ...[...CLIENT_FIELDS, ...ADDRESS_FIELDS].map(([field, label]): [string, string | undefined] => [
      label,
      settings[field] || undefined,
    ]),
    ['Extra parameters', params.join('\n') || undefined],
    ['DPoP', settings.dpop ? 'always' : undefined],
  ];
}

interface OAuthFieldsProps {
  draft: OAuthDraft;
  onChange: (draft: OAuthDraft) => void;
}

export function OAuthFields({ draft, onChange }: OAuthFieldsProps): ReactNode {
  const { tab } = useSelection();
  const [isOpen, setOpen] = useState(
    tab === 'auth' || Object.keys(draft).length > 1 || draft.params.length > 0,
  );
  const change = (patch: Partial<OAuthDraft>): void => onChange({ ...draft, ...patch });
  const textField = ([field, label, placeholder]: TextField): ReactNode => (
    <Field key={field} label={label}>
      {(id) => (
        <TextInput
          mono
          id={id}
          placeholder={placeholder}
          value={draft[field] ?? ''}
          onChange={(event) => change({ [field]: event.target.value })}
          className="placeholder:font-sans"
        />
      )}
    </Field>
  );
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit cursor-pointer text-sm font-medium">
        OAuth <span className="ml-1 font-normal text-muted">Most servers need nothing here.</span>
      </summary>
      {isOpen && (
        <div className="mt-1 flex flex-col gap-3">
          <RedirectUri own={draft.redirectUri?.trim()} />
          <div className="-mt-1 grid grid-cols-2 gap-3">
            <Field label="Grant">
              {(id) => (
                <Select
                  id={id}
                  value={draft.grant === 'client_credentials' ? draft.grant : ''}
                  onChange={({ target }) =>
                    change({ grant: target.value ? 'client_credentials' : undefined })
                  }
                >
                  <option value="">Authorization code (a user)</option>
                  <option value="client_credentials">Client credentials (no user)</option>
                </Select>
              )}
            </Field>
            {CLIENT_FIELDS.map(textField)}
          </div>
          <PairEditor kind="Parameter" pairs={draft.params} onChange={(params) => change({ params })} />
          <div className="grid grid-cols-2 gap-3">{ADDRESS_FIELDS.map(textField)}</div>
          <div className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
            <Checkbox checked={draft.dpop ?? false} onChange={(dpop) => change({ dpop: dpop || undefined })}>
              Always use DPoP
            </Checkbox>
            <Checkbox
              checked={draft.revokeOnClear ?? true}
              onChange={(revokes) => change({ revokeOnClear: revokes ? undefined : false })}
            >
              Revoke tokens when signing out
            </Checkbox>
          </div>
        </div>
      )}
    </details>
  );
}
