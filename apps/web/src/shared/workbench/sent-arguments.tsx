import type { Item } from '@inspector/display/items';
import { draftFrom } from '@inspector/schema/draft';
import type { ServerView } from '@inspector/api/views';
import { textAt } from '@inspector/json/text';
import { type ReactNode, useMemo } from 'react';
import { Button } from '../ui/button.tsx';
import { replaceStored } from '../ui/undo.ts';
import { visibleLine } from '../ui/visible.ts';
import { memoryKey, useDraft } from '../calls/memory.ts';
import { requestOf } from '../calls/send.ts';

const SHOWN_LENGTH = 400;

interface SentArgumentsProps {
  server: ServerView;
  item: Item;
  params: string;
}

/** Says what a result was asked with, where that is not what the form now holds. */
export function SentArguments({ server, item, params }: SentArgumentsProps): ReactNode {
  const draft = useDraft(server, item);
  const isTemplate = item.kind === 'resourceTemplates';
  const member = isTemplate ? 'uri' : 'arguments';
  const sent = useMemo(() => textAt(params, [member]), [params, member]);
  const next = useMemo(() => {
    const request = requestOf(item, draft);
    return 'params' in request ? textAt(request.params, [member]) : undefined;
  }, [item, draft, member]);
  if (sent === undefined || sent === next) return null;
  return (
    <div className="flex h-8 shrink-0 items-center gap-2 border-b bg-panel pr-1.5 pl-3 text-sm">
      <span className="shrink-0 text-muted">Sent with</span>
      <code className="mr-auto truncate">{visibleLine(sent.slice(0, SHOWN_LENGTH))}</code>
      {!isTemplate && (
        <Button
          variant="ghost"
          size="sm"
          title="Put these arguments into the form"
          onClick={() => replaceStored(memoryKey('draft', server, item), draftFrom(sent))}
        >
          Restore
        </Button>
      )}
    </div>
  );
}
