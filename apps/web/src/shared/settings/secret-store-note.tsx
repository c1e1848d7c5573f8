import type { SecretStoreInfo } from '@inspector/api/secret-store';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { Remark } from '../ui/fields.tsx';
import { errorText } from '../ui/toast.tsx';
import { visible } from '../ui/visible.ts';

const STORES: Record<SecretStoreInfo['kind'], string> = {
  keychain: "the system's keychain",
  'encrypted-file': 'an encrypted file',
  file: 'an unencrypted file that only you can read',
};

function detailsOf({ kind, path, reason }: SecretStoreInfo): string {
  if (kind === 'keychain') return `Their names are listed in ${path}.`;
  const fix = kind === 'file' ? ' Set MCP_INSPECTOR_SECRET_KEY to encrypt it.' : '';
  return `The file is ${path}, because ${reason}.${fix}`;
}

/** Says where a secret goes when it is saved, and on request why. */
export function SecretStoreNote({ className = '' }: { className?: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['secret-store'],
    queryFn: () => call('secretStore.describe', undefined),
    staleTime: Infinity,
  });
  if (error)
    return (
      <div className={className}>
        <Remark severity="warning">{errorText(error)}</Remark>
      </div>
    );
  if (!data) return null;
  return (
    <details className={`wrap-anywhere text-muted ${className}`}>
      <summary className="cursor-pointer">Secrets are saved in {STORES[data.kind]}.</summary>
      <p className="mt-0.5">{visible(detailsOf(data))}</p>
    </details>
  );
}
