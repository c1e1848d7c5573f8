import { isRecord } from '@inspector/json/text';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { visibleLine } from '../ui/visible.ts';

export function ResourceBadges({ annotations }: { annotations: unknown }): ReactNode {
  const { audience, priority, lastModified } = isRecord(annotations) ? annotations : {};
  const readers = Array.isArray(audience) ? audience.filter((role) => typeof role === 'string') : [];
  return [
    readers.length > 0 && `for ${readers.join(' and ')}`,
    typeof priority === 'number' && `priority ${priority}`,
    typeof lastModified === 'string' && `modified ${lastModified}`,
  ].map((text) => text && <Badge key={text}>{visibleLine(text.slice(0, 60))}</Badge>);
}
