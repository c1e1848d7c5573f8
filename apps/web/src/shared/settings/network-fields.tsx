import { type ReactNode, useState } from 'react';
import { TextInput } from '../ui/text-input.tsx';
import type { Draft } from './draft.ts';
import { Checkbox, Field, Remark } from '../ui/fields.tsx';

const FIELDS = [
  ['caFile', 'CA file', 'More certificates to trust'],
  ['proxy', 'Proxy', 'As in HTTPS_PROXY; a URL, or "none"'],
  ['certFile', 'Client certificate', 'A PEM or PKCS #12 file'],
  ['certKeyFile', 'Key file', 'If the key is not in that file'],
  ['certPassphrase', 'Key passphrase', 'If it has one'],
] as const;

interface NetworkFieldsProps {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
}

/** Folded away unless the server has one of these settings. */
export function NetworkFields({ draft, change }: NetworkFieldsProps): ReactNode {
  const [isOpenAtFirst] = useState(draft.insecure || FIELDS.some(([field]) => draft[field] !== ''));
  return (
    <details open={isOpenAtFirst}>
      <summary className="w-fit cursor-pointer text-sm font-medium">Certificates and proxy</summary>
      <div className="mt-2 grid grid-cols-2 gap-3">
        {FIELDS.map(([field, label, placeholder]) => (
          <Field key={field} label={label}>
            {(id) => (
              <TextInput
                mono
                id={id}
                type={field === 'certPassphrase' ? 'password' : 'text'}
                placeholder={placeholder}
                value={draft[field]}
                onChange={(event) => change({ [field]: event.target.value })}
                className="placeholder:font-sans"
              />
            )}
          </Field>
        ))}
        <Checkbox
          checked={draft.insecure}
          onChange={(insecure) => change({ insecure })}
          className="h-7 self-end text-sm"
        >
          Do not verify the certificate
        </Checkbox>
        {draft.insecure && (
          <div className="col-span-2">
            <Remark severity="warning">
              Anyone on the way can then read and change the traffic, credentials included.
            </Remark>
          </div>
        )}
      </div>
    </details>
  );
}
