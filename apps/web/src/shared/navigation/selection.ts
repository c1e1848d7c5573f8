import { createStore, useStore } from '../ui/store.ts';
import { unfillMonitor } from './dock.ts';

/** The shell adds `tab`: the ids in its list of tabs. */
export interface Register {}
export type TabId = Register['tab'];

/** Where the user is. It is the query of the page's URL. */
export interface Selection {
  /** A server's id. */
  server?: string;
  tab?: string;
  /** A part of the tab. */
  view?: string;
  /** The tool, resource, template or prompt. */
  item?: string;
  /** The row of the run that the workbench shows; absent for the latest. */
  run?: number;
  /** The monitor's tab. */
  pane?: string;
  /** The row that the monitor shows. */
  row?: number;
}

export type Destination = Selection & { tab?: TabId };

const KEYS = ['server', 'tab', 'view', 'item', 'run', 'pane', 'row'] as const;

function readUrl(): Selection {
  const query = new URLSearchParams(location.search);
  const text = (key: string): string | undefined => query.get(key) ?? undefined;
  const number = (key: string): number | undefined =>
    /^\d+$/.test(text(key) ?? '') ? Number(text(key)) : undefined;
  return {
    server: text('server'),
    tab: text('tab'),
    view: text('view'),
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

/** The last step was made by a key that passes through a list. */
let isPassing = false;

export const selectionStore = createStore(readUrl());
addEventListener('popstate', () => {
  // It would overwrite the entry that the user has gone to.
  clearTimeout(deferred);
  isPassing = false;
  selectionStore.set(readUrl());
});

/** The item last chosen on each tab of each server. */
const lastItems = new Map<string, string | undefined>();
const placeOf = ({ server, tab }: Selection): string => `${tab} ${server}`;

/**
 * Changes the selection. What belonged to the old server, tab or item goes, unless the patch names it.
 * A change of server, tab, view or item is a step for the Back button, unless `replace` is set.
 * Changes in a row that are `passing`, as those of the arrow keys in a list are, make one step.
 */
export function select(patch: Destination, { replace = false, passing = false } = {}): void {
  const before = selectionStore.get();
  const next = { ...before, ...patch };
  const hasMoved = placeOf(next) !== placeOf(before);
  lastItems.set(placeOf(before), before.item);
  if (hasMoved || 'tab' in patch) next.view = patch.view;
  if (hasMoved && !replace) {
    if (!('item' in patch)) next.item = lastItems.get(placeOf(next));
    if (next.server !== before.server) next.row = patch.row;
  }
  if ((hasMoved && !replace) || next.item !== before.item) next.run = patch.run;
  if (KEYS.every((key) => next[key] === before[key])) return;

  const isStep = !replace && (hasMoved || next.view !== before.view || next.item !== before.item);
  writeUrl(next, isStep && !(passing && isPassing));
  if (isStep) isPassing = passing;
  selectionStore.set(next);
}

export function useSelection(): Selection {
  return useStore(selectionStore);
}

/** Also brings the tab back, if the monitor fills the window. */
export function goTo(destination: Destination): void {
  unfillMonitor();
  select(destination);
}
