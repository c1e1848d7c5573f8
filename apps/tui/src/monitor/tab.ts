// What a tab of the monitor declares. The pane gives it a key, a cursor, a filter and a view of the details.

import type { Bindings } from '../keys.ts';
import type { Line } from '../text/line.ts';
import type { Block } from '../text/pager.ts';

export interface MonitorEntry {
  line(): Line;
  details(): Block[];
}

export interface MonitorTab {
  label: string;
  count(): number;
  /** A count above zero is drawn as a warning. */
  warns?: true;
  /** Only the entries that are on the screen are asked for. */
  entries(filter: string): { length: number; at(index: number): MonitorEntry | undefined };
  /** Without it, the tab has no filter. */
  filterError?(filter: string): string | undefined;
  /** Keys of its own. */
  keys?(): Bindings;
}

export const entriesOf = <T>(
  items: Pick<readonly T[], 'length' | 'at'>,
  describe: (item: T) => MonitorEntry,
): ReturnType<MonitorTab['entries']> => ({
  length: items.length,
  at: (index) => {
    const item = index < 0 ? undefined : items.at(index);
    return item === undefined ? undefined : describe(item);
  },
});
