import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queryClient } from './shared/api/query.ts';
import { followBackend } from './shared/api/socket.ts';
import { App } from './shell/app.tsx';
import { acceptDroppedRecordings, announceTaps } from './shell/arrivals.ts';
import { ignoreRepeats } from './shared/ui/repeats.ts';
import { removeStoredCredentials } from './shared/ui/stored.ts';
import { followServers } from './shell/follow-servers.ts';
import './theme.css';

removeStoredCredentials();
ignoreRepeats();
followServers();
announceTaps();
acceptDroppedRecordings();
followBackend();

const root = document.querySelector('#root');
if (!root) throw new Error('The page has no root element.');
createRoot(root).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
