import { TRANSPORT_LABELS } from '@inspector/display/target-text';
import { DEFAULT_CONNECT_TIMEOUT_MS, DEFAULT_REQUEST_TIMEOUT_MS } from '@inspector/protocol/limits';
import { PROTOCOL_VERSIONS } from '@inspector/protocol/constants';
import type { ReactNode } from 'react';
import { Select } from '../ui/select.tsx';
import { TextInput } from '../ui/text-input.tsx';
import { ClientFields } from './client-fields.tsx';
import type { Draft } from './draft.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { NetworkFields } from './network-fields.tsx';
import { OAuthFields } from './oauth-fields.tsx';
import { PairEditor } from './pair-editor.tsx';

interface Editing {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
}

interface TextProps extends Editing {
  field: 'cwd' | 'connectionTimeout' | 'requestTimeout';
  label: string;
  placeholder: string;
}

function Text({ draft, change, field, label, placeholder }: TextProps): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <TextInput
          mono
          id={id}
          placeholder={placeholder}
          value={draft[field]}
          onChange={(event) => change({ [field]: event.target.value })}
          className="placeholder:font-sans"
        />
      )}
    </Field>
  );
}

interface ChoiceProps extends Editing {
  field: 'transport' | 'protocolEra' | 'protocolVersion';
  label: string;
  options: Record<string, string>;
}

function Choice({ draft, change, field, label, options }: ChoiceProps): ReactNode {
  // A value from a file may be one that is not offered.
  const all = { ...options, [draft[field]]: options[draft[field]] ?? draft[field] };
  return (
    <Field label={label}>
      {(id) => (
        <Select id={id} value={draft[field]} onChange={(event) => change({ [field]: event.target.value })}>
          {Object.entries(all).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

const TRANSPORTS = { '': 'By the URL', http: TRANSPORT_LABELS.http, sse: TRANSPORT_LABELS.sse };
const VERSIONS = { '': 'The latest', ...Object.fromEntries(PROTOCOL_VERSIONS.map((each) => [each, each])) };
const ERAS = {
  '': 'Legacy, then modern',
  legacy: 'Legacy (initialize)',
  modern: 'Modern (server/discover)',
  auto: 'Auto (modern, then legacy)',
};

function CommandFields(editing: Editing): ReactNode {
  const { draft, change } = editing;
  return (
    <>
      <PairEditor kind="Variable" pairs={draft.env} onChange={(env) => change({ env })} />
      <Checkbox
        checked={draft.inheritEnv}
        onChange={(inheritEnv) => change({ inheritEnv })}
        className="-mt-1 text-sm"
      >
        Pass on the whole environment{' '}
        <span className="text-muted">Hosts pass only PATH, HOME and a few more.</span>
      </Checkbox>
      <Text {...editing} field="cwd" label="Working directory" placeholder="Where Inspector was started" />
    </>
  );
}

function RemoteFields(editing: Editing): ReactNode {
  const { draft, change } = editing;
  return (
    <>
      <PairEditor kind="Header" pairs={draft.headers} onChange={(headers) => change({ headers })} />
      <div className="grid grid-cols-2 gap-3">
        <Choice {...editing} field="transport" label="Transport" options={TRANSPORTS} />
      </div>
      <OAuthFields draft={draft.oauth} onChange={(oauth) => change({ oauth })} />
      <NetworkFields {...editing} />
    </>
  );
}

export function SettingsFields({ isRemote, ...editing }: Editing & { isRemote: boolean }): ReactNode {
  const byDefault = (ms: number): string => `Default ${ms / 1000}; 0 for none`;
  return (
    <>
      {isRemote ? <RemoteFields {...editing} /> : <CommandFields {...editing} />}
      <div className="grid grid-cols-2 gap-3">
        <Text
          {...editing}
          field="connectionTimeout"
          label="Connect timeout (s)"
          placeholder={byDefault(DEFAULT_CONNECT_TIMEOUT_MS)}
        />
        <Text
          {...editing}
          field="requestTimeout"
          label="Request timeout (s)"
          placeholder={byDefault(DEFAULT_REQUEST_TIMEOUT_MS)}
        />
        <Choice {...editing} field="protocolEra" label="Protocol era" options={ERAS} />
        <Choice {...editing} field="protocolVersion" label="Protocol version" options={VERSIONS} />
      </div>
      <PairEditor kind="Root" pairs={editing.draft.roots} onChange={(roots) => editing.change({ roots })} />
      <ClientFields {...editing} />
    </>
  );
}
