import type { View } from '@inspector/events/row';
import { createStore, useStore } from '../ui/store.ts';

/** The filter of each pane of each server. The timeline writes one too. */
const filters = createStore<Record<string, string>>({});

export const filterOf = (server: string, view: View): string => filters.get()[`${view} ${server}`] ?? '';

export function setFilter(server: string, view: View, filter: string): void {
  filters.set({ ...filters.get(), [`${view} ${server}`]: filter });
}

export function useFilter(server: string, view: View): string {
  return useStore(filters)[`${view} ${server}`] ?? '';
}
