import type { ReactNode } from 'react';
import { useCall } from '../api/query.ts';
import { CopyButton } from '../ui/copy-button.tsx';

/** What a client that is registered by hand must allow. */
export function RedirectUri({ own }: { own?: string }): ReactNode {
  const { data } = useCall('auth.redirectUri', undefined);
  const uri = own || data;
  return (
    <p className="flex min-h-6 min-w-0 items-center gap-2 text-sm">
      <span className="shrink-0 text-muted">Redirect URI</span>
      <code className="min-w-0 wrap-anywhere">{uri}</code>
      {uri && <CopyButton label="Copy the redirect URI" text={uri} className="-ml-1" />}
    </p>
  );
}
