import { entriesOf, parseJson, textAt } from '@inspector/json/text';
import { addressWarnings, pageAt, stringAt } from '@inspector/protocol/input';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { SeverityIcon } from '../ui/finding-list.tsx';
import { visible, visibleLine } from '../ui/visible.ts';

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

const URL_ELICITATION_REQUIRED = '-32042';
const MAX_PAGES = 20;

/** The pages that an error of protocol 2025-11-25 sends the user to. */
export function RequiredPages({ response }: { response: string }): ReactNode {
  if (parseJson(response) === undefined || textAt(response, ['error', 'code']) !== URL_ELICITATION_REQUIRED)
    return null;
  const pages = entriesOf(textAt(response, ['error', 'data', 'elicitations']) ?? '[]').slice(0, MAX_PAGES);
  return (
    <div className="flex max-h-3/5 shrink-0 flex-col gap-2 overflow-y-auto border-b px-3 py-2">
      <p className="font-medium">The server needs you to open a page first. Run the call again afterwards.</p>
      {pages.map(([index, page]) => (
        <div key={index} className="flex flex-col gap-1.5 wrap-anywhere">
          {visible(stringAt(page, 'message') ?? '')}
          <PageAddress url={stringAt(page, 'url') ?? ''} />
        </div>
      ))}
    </div>
  );
}
