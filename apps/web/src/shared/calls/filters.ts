// What is typed into a server's filters. It outlives a reload, and ends with the browser tab.

import type { ListTab } from '@inspector/display/kinds';
import type { View } from '@inspector/events/row';
import { memoryKey, type Owner } from './memory.ts';
import { isText, useStored, writeStored } from '../ui/stored.ts';

type Filter = [text: string, change: (text: string) => void];

export function useStoredFilter(key: string): Filter {
  return [useStored(key, isText) ?? '', (text) => writeStored(key, text || undefined)];
}

export function useFilter(server: Owner, place: View | ListTab | 'checks'): Filter {
  return useStoredFilter(memoryKey('filter', server) + place);
}
