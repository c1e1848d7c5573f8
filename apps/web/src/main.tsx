import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query-client.ts';
import { followBackend } from './api/socket.ts';
import { App } from './app/app.tsx';
import { acceptDroppedRecordings, announceTaps } from './recordings/arrivals.ts';
import { ignoreRepeats } from './ui/repeats.ts';
import { removeStoredCredentials } from './ui/stored.ts';
import { followServers } from './workbench/follow-servers.ts';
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
