import { formatBytes } from '@inspector/display/format';
import { hintsOf, isDestructive, isReadOnly, type Item, stringOf } from '@inspector/display/items';
import { isRecord } from '@inspector/json/text';
import { type ReactNode, useState } from 'react';
import { CheckBadges } from '../checks/tool-marks.tsx';
import { Badge } from '../ui/labels.tsx';
import { visible, visibleLine } from '../ui/visible.ts';
import { Icons } from '../viewers/icons.tsx';

function ToolBadges({ item }: { item: Item }): ReactNode {
  const hints = hintsOf(item);
  return (
    <>
      {hints.readOnlyHint === true &&
        (isReadOnly(item.value) ? (
          <Badge>read-only</Badge>
        ) : (
          <Badge tone="warn" title="Its name or description says otherwise">
            claims read-only
          </Badge>
        ))}
      {isDestructive(item) && <Badge tone="warn">destructive</Badge>}
      {hints.idempotentHint === true && <Badge>idempotent</Badge>}
      {hints.openWorldHint === true && <Badge>open world</Badge>}
      {item.value.outputSchema !== undefined && <Badge>output schema</Badge>}
    </>
  );
}

function ResourceBadges({ annotations }: { annotations: unknown }): ReactNode {
  const { audience, priority, lastModified } = isRecord(annotations) ? annotations : {};
  const readers = Array.isArray(audience) ? audience.filter((role) => typeof role === 'string') : [];
  return [
    readers.length > 0 && `for ${readers.join(' and ')}`,
    typeof priority === 'number' && `priority ${priority}`,
    typeof lastModified === 'string' && `modified ${lastModified}`,
  ].map((text) => text && <Badge key={text}>{visibleLine(text.slice(0, 60))}</Badge>);
}

/** A description that is longer is folded, so that the form stays in view. */
const FOLDED_LENGTH = 240;
const FOLDED_LINES = 3;

/** As plain text, since that is how a model reads it. Where room is short it scrolls, and the form keeps its own. */
function Description({ text }: { text: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const start = text.slice(0, FOLDED_LENGTH).split('\n', FOLDED_LINES).join('\n');
  return (
    <p className="max-h-48 min-h-5.5 overflow-y-auto px-3 pt-0.5 wrap-anywhere whitespace-pre-wrap text-muted">
      {visible(isOpen || start === text ? text : `${start.trimEnd()}…`)}{' '}
      {start !== text && (
        <button
          type="button"
          onClick={() => setOpen(!isOpen)}
          className="cursor-pointer text-accent hover:underline"
        >
          {isOpen ? 'Less' : 'More'}
        </button>
      )}
    </p>
  );
}

/** `action` has the same place for every item, however long the description. */
export function ItemHeading({ item, action }: { item: Item; action: ReactNode }): ReactNode {
  const { name, title, value } = item;
  const description = item.description?.trim();
  const mimeType = stringOf(value.mimeType);
  return (
    <>
      <div className="flex shrink-0 items-start gap-3 pt-2 pr-2 pl-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-1.5">
          <Icons icons={value.icons} />
          <h2 className="mr-1 max-w-full truncate font-mono text-lg leading-7 font-semibold">
            {visibleLine(name)}
          </h2>
          {title && title !== name && <span className="mr-1 max-w-full truncate">{visibleLine(title)}</span>}
          {item.isExcluded && (
            <Badge tone="bad" title="A host does not offer this tool. You can still call it here.">
              excluded
            </Badge>
          )}
          {item.kind === 'tools' && <ToolBadges item={item} />}
          {item.kind === 'tools' && <CheckBadges item={item} />}
          {mimeType && <Badge className="max-w-full overflow-hidden">{visibleLine(mimeType)}</Badge>}
          {typeof value.size === 'number' && <Badge>{formatBytes(value.size)}</Badge>}
          {item.kind !== 'tools' && <ResourceBadges annotations={value.annotations} />}
        </div>
        {action}
      </div>
      {description && <Description text={description} />}
    </>
  );
}
