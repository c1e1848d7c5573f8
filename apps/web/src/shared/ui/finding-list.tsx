import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import type { Finding, Severity } from '@inspector/protocol/finding';
import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorText } from './toast.tsx';
import { visible } from './visible.ts';

const LOOKS = {
  error: { Icon: CircleX, colour: 'text-bad', tint: 'bg-bad/5' },
  warning: { Icon: TriangleAlert, colour: 'text-warn', tint: 'bg-warn/5' },
  info: { Icon: Info, colour: 'text-muted', tint: 'bg-panel' },
};

export function SeverityIcon({
  severity,
  className = '',
}: {
  severity: Severity;
  className?: string;
}): ReactNode {
  const { Icon, colour } = LOOKS[severity];
  return (
    <Icon
      role="img"
      aria-label={SEVERITY_LABELS[severity]}
      size={13}
      className={`shrink-0 ${colour} ${className}`}
    />
  );
}

interface NoticeProps {
  severity: Severity;
  children: ReactNode;
  /** Small buttons, at the right. */
  actions?: ReactNode;
}

/** A strip across its pane. */
export function Notice({ severity, children, actions }: NoticeProps): ReactNode {
  return (
    <div className={`flex shrink-0 items-start gap-2 border-b px-3 pt-2 pb-1.75 ${LOOKS[severity].tint}`}>
      <SeverityIcon severity={severity} className="mt-[3.5px]" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {actions && <div className="-my-0.5 flex shrink-0 items-center gap-1">{actions}</div>}
    </div>
  );
}

/** What happened, where, and how to fix it. Scrolls when it is long, or if it `shrinks`, when room is short. */
export function FindingList({
  findings,
  shrinks,
}: {
  findings: readonly Finding[];
  shrinks?: boolean;
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul
      aria-label="Findings"
      tabIndex={0}
      className={`max-h-40 overflow-y-auto ${shrinks ? 'min-h-9' : 'shrink-0'}`}
    >
      {findings.map(({ severity, message, where, fix }, index) => (
        <li key={index}>
          <Notice severity={severity}>
            <p>
              {visible(message)} <code className="text-xs text-muted">{visible(where)}</code>
            </p>
            <p className="text-sm text-muted">{visible(fix)}</p>
          </Notice>
        </li>
      ))}
    </ul>
  );
}

export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  return error && <Notice severity="error">{errorText(error)}</Notice>;
}
