import type { Finding } from '@inspector/protocol/finding';
import type { ReactNode } from 'react';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visible } from '../../shared/ui/visible.ts';

/** Findings within a text, where `FindingList`'s strips would break the flow. */
export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul aria-label="Findings" className="flex flex-col gap-1 text-sm">
      {findings.map(({ severity, message, fix }, index) => (
        <li key={index} className="flex gap-1.5">
          <SeverityIcon severity={severity} className="mt-[2.5px]" />
          <p className="min-w-0">
            {visible(message)} <span className="text-muted">{visible(fix)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
