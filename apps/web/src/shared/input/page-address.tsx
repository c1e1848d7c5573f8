import { addressWarnings, pageAt } from '@inspector/protocol/input';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { SeverityIcon } from '../ui/finding-list.tsx';
import { visibleLine } from '../ui/visible.ts';

/** A server's address in full. Nothing is fetched from it before a click. */
export function PageAddress({ url }: { url: string }): ReactNode {
  const page = pageAt(url);
  return (
    <div className="flex flex-col gap-1.5 rounded-md border bg-panel px-3 py-2">
      {page && (
        <div className="flex items-center gap-2">
          <span className="min-w-0 flex-1 font-mono font-semibold wrap-anywhere">{page.host}</span>
          <Button
            size="sm"
            icon={ExternalLink}
            onClick={() => void open(page, '_blank', 'noopener,noreferrer')}
          >
            Open the page
          </Button>
        </div>
      )}
      <code className="text-sm wrap-anywhere text-muted select-all">{visibleLine(url)}</code>
      {addressWarnings(url).map((warning) => (
        <p key={warning} className="flex items-start gap-1.5 text-sm">
          <SeverityIcon severity="warning" className="mt-0.5" />
          {warning}
        </p>
      ))}
    </div>
  );
}
