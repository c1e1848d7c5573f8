import type { EndpointBody } from '@inspector/api/chat';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from './client.ts';

export const ENDPOINT_KEY = ['model.get'];

export function useEndpoint(): UseQueryResult<EndpointBody> {
  return useQuery({ queryKey: ENDPOINT_KEY, queryFn: () => call('model.get', undefined) });
}
