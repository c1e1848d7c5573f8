import type { ServerView } from '@inspector/api/views';
import type { ComponentType } from 'react';
import type { TabLabel } from '../ui/tabs.tsx';

/** A tab of the header, or a pane of the monitor. The bar, the palette and the URL are derived from it. */
export interface Tab<Id extends string = string> {
  /** Its name in the URL. */
  id: Id;
  title: string;
  count?: (server: ServerView) => number | undefined;
  tone?: (server: ServerView) => 'warn' | undefined;
  /** Always, if absent. `isWanted` while the URL names it, so that a link can wait for the server to connect. */
  shows?: (server: ServerView, isWanted: boolean) => boolean;
  /** The parts of it that the palette and the URL's `view` can name. */
  views?: readonly Pick<Tab, 'id' | 'title' | 'shows'>[];
  /** Made with `onDemand`, unless it is on the first screen. */
  View: ComponentType<{ server: ServerView }>;
}

export function labelOf<Id extends string>(
  { id, title, count, tone }: Tab<Id>,
  server?: ServerView,
): TabLabel<Id> {
  return { id, title, count: server && count?.(server), tone: server && tone?.(server) };
}
