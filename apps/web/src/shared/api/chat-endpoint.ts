import type { EndpointBody } from '@inspector/api/chat';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client.ts';

export const ENDPOINT_PATH = '/api/chat/endpoint';

export function useEndpoint(): UseQueryResult<EndpointBody> {
  return useQuery({ queryKey: [ENDPOINT_PATH], queryFn: () => api<EndpointBody>('GET', ENDPOINT_PATH) });
}
