import type { ReactNode } from 'react';
import { visibleLine } from './visible.ts';
import { Notice } from './finding-list.tsx';
import { useOmitted } from './stored.ts';

/** Says what a stored draft lacks, until it is next changed. */
export function OmittedNotice({ storedKey }: { storedKey: string }): ReactNode {
  const names = useOmitted(storedKey);
  if (!names) return null;
  return (
    <Notice severity="info">
      Credentials are not saved in the browser. Enter these again:{' '}
      <code className="text-sm">{visibleLine(names.join(', '))}</code>
    </Notice>
  );
}
