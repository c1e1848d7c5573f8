import { QueryClient } from '@tanstack/react-query';

// The socket says when data has changed, and the backend is on this machine, whatever the state of the network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
