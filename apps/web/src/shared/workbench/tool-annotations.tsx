import { hintsOf, isDestructive, type Item } from '@inspector/display/items';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';

export function ToolBadges({ item }: { item: Item }): ReactNode {
  const hints = hintsOf(item);
  return (
    <>
      {hints.readOnlyHint === true && <Badge>read-only</Badge>}
      {isDestructive(item) && <Badge tone="warn">destructive</Badge>}
      {hints.idempotentHint === true && <Badge>idempotent</Badge>}
      {hints.openWorldHint === true && <Badge>open world</Badge>}
      {item.value.outputSchema !== undefined && <Badge>output schema</Badge>}
    </>
  );
}
