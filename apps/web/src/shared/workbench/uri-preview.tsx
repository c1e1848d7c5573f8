import { textAt, unquote } from '@inspector/json/text';
import type { ReactNode } from 'react';
import { CopyButton } from '../ui/copy-button.tsx';
import { visibleLine } from '../ui/visible.ts';

/** The URI in the params of `resources/read`. */
export function UriPreview({ params }: { params: string }): ReactNode {
  const uri = unquote(textAt(params, ['uri']) ?? '""');
  return (
    <div className="flex min-w-0 items-start gap-2 text-sm">
      <span className="py-0.75 text-muted">URI</span>
      <output aria-label="URI to read" className="my-0.75 line-clamp-3 min-w-0 font-mono wrap-anywhere">
        {visibleLine(uri)}
      </output>
      <CopyButton label="Copy URI" text={uri} />
    </div>
  );
}
