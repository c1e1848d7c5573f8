import type { Item } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import { advertises } from '@inspector/config/capabilities';
import { APPS_EXTENSION, appUriOf } from '@inspector/protocol/apps';
import type { Row } from '@inspector/events/row';
import { type ReactNode } from 'react';
import { Boundary } from '../ui/boundary.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const AppResult = onDemand(async () => {
  // It must have run before the Apps library loads.
  await import('./no-eval.ts');
  return (await import('./app-result.tsx')).default;
});

/** With the extension switched off, Inspector acts as a host that has no apps. */
export const showsApps = ({ config }: ServerView): boolean => advertises(config, APPS_EXTENSION);

interface WithAppProps {
  server: ServerView;
  item: Item;
  row: Row | undefined;
  children: ReactNode;
}

/** Sets a run's result beside its tool's app, if the tool has one. */
export function WithApp({ server, item, row, children }: WithAppProps): ReactNode {
  const uri =
    item.kind === 'tools' && !server.observed && showsApps(server) ? appUriOf(item.value) : undefined;
  if (uri === undefined || !row) return children;
  return (
    <Boundary>
      <AppResult server={server} uri={uri} tool={item.value} row={row}>
        {children}
      </AppResult>
    </Boundary>
  );
}
