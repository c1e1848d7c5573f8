import type { Item } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import { useEffect, useMemo } from 'react';
import { createStore, useStore } from '../ui/store.ts';
import { showError } from '../ui/toast.tsx';
import { useProfiles } from './profiles.ts';
import type { Reviewer } from './reviewer.ts';

const rules = createStore<typeof import('./reviewer.ts') | undefined>(undefined);

/** Absent until the rules have been loaded, and where there are no `tools` to ask about. */
export function useReviewer(server: ServerView, tools: readonly Item[] | undefined): Reviewer | undefined {
  const loaded = useStore(rules);
  const profiles = useProfiles();
  const isWanted = tools !== undefined;
  useEffect(() => {
    if (isWanted) import('./reviewer.ts').then((module) => rules.set(module), showError);
  }, [isWanted]);
  const { name } = server;
  const isNamed = server.source === 'catalog' || server.source === 'config';
  const instructions = server.handshake?.instructions;
  return useMemo(
    () => loaded && tools && new loaded.Reviewer({ name, isNamed, instructions }, tools, profiles),
    [loaded, tools, name, isNamed, instructions, profiles],
  );
}
