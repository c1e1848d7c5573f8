import { createStore, useStore } from '../ui/store.ts';

const TABS = [
  'servers',
  'tools',
  'resources',
  'prompts',
  'apps',
  'tasks',
  'checks',
  'tests',
  'chat',
  'timeline',
  'auth',
  'recordings',
] as const;
export type TabName = (typeof TABS)[number];

/** Where the user is. It is the query of the page's URL. */
export interface Selection {
  /** A server's id. */
  server?: string;
  tab?: TabName;
  /** The tool, resource, template or prompt. */
  item?: string;
  /** The row of the run that the workbench shows; absent for the latest. */
  run?: number;
  /** The monitor's tab. */
  pane?: string;
  /** The row that the monitor shows. */
  row?: number;
}

const KEYS = ['server', 'tab', 'item', 'run', 'pane', 'row'] as const;

function readUrl(): Selection {
  const query = new URLSearchParams(location.search);
  const text = (key: string): string | undefined => query.get(key) ?? undefined;
  const number = (key: string): number | undefined =>
    /^\d+$/.test(text(key) ?? '') ? Number(text(key)) : undefined;
  return {
    server: text('server'),
    tab: TABS.find((tab) => tab === text('tab')),
    item: text('item'),
    run: number('run'),
    pane: text('pane'),
    row: number('row'),
  };
}

/** Browsers refuse more than 100 changes of the URL in 10 s, which a held arrow key would make. */
const BURST = { writes: 40, windowMs: 10_000, pauseMs: 250 };
let recentWrites = 0;
let deferred: ReturnType<typeof setTimeout> | undefined;

function writeUrl(selection: Selection, isStep: boolean): void {
  const query = new URLSearchParams();
  for (const key of KEYS) if (selection[key] !== undefined) query.set(key, String(selection[key]));
  const write = (): void => {
    history[isStep ? 'pushState' : 'replaceState'](null, '', `?${query}`);
    recentWrites++;
    setTimeout(() => recentWrites--, BURST.windowMs);
  };
  clearTimeout(deferred);
  if (isStep || recentWrites < BURST.writes) write();
  else deferred = setTimeout(write, BURST.pauseMs);
}

export const selectionStore = createStore(readUrl());
addEventListener('popstate', () => selectionStore.set(readUrl()));

/** The item last chosen on each tab of each server. */
const lastItems = new Map<string, string | undefined>();
const placeOf = ({ server, tab }: Selection): string => `${tab} ${server}`;

/**
 * Changes the selection. What belonged to the old server, tab or item goes, unless the patch names it.
 * A change of server or tab is a step for the Back button, unless `replace` is set.
 */
export function select(patch: Selection, { replace = false } = {}): void {
  const before = selectionStore.get();
  const next = { ...before, ...patch };
  const hasMoved = placeOf(next) !== placeOf(before);
  lastItems.set(placeOf(before), before.item);
  if (hasMoved && !replace) {
    if (!('item' in patch)) next.item = lastItems.get(placeOf(next));
    if (next.server !== before.server) next.row = patch.row;
  }
  if ((hasMoved && !replace) || next.item !== before.item) next.run = patch.run;
  if (KEYS.every((key) => next[key] === before[key])) return;

  writeUrl(next, hasMoved && !replace);
  selectionStore.set(next);
}

export function useSelection(): Selection {
  return useStore(selectionStore);
}
