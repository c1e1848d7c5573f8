import { EVENTS_EXTENSION, offeredExtension } from '@inspector/protocol/extensions';
import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const eventsTab: Tab<'events'> = {
  id: 'events',
  title: 'Events',
  shows: ({ handshake, observed }, isWanted) =>
    !observed && (handshake ? offeredExtension(handshake, EVENTS_EXTENSION) !== undefined : isWanted),
  View: onDemand(async () => (await import('./events-tab.tsx')).default),
};
