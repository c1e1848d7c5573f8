import { stringAt } from '@inspector/protocol/input';
import { entriesOf, parseJson, textAt } from '@inspector/json/text';
import type { ReactNode } from 'react';
import { visible } from '../ui/visible.ts';
import { PageAddress } from './page-address.tsx';

const URL_ELICITATION_REQUIRED = '-32042';
const MAX_PAGES = 20;

/** The pages that an error of protocol 2025-11-25 sends the user to. */
export default function RequiredPages({ response }: { response: string }): ReactNode {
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
