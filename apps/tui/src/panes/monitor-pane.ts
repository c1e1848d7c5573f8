import { InspectorError } from '@inspector/errors/error';
import { bind, minor, type Bindings } from '../keys.ts';
import { problemsTab } from '../monitor/problems.ts';
import type { MonitorTab } from '../monitor/tab.ts';
import { trafficTab } from '../monitor/traffic.ts';
import { TABS, type Pane, type State } from '../state.ts';
import { Cursor } from '../text/cursor.ts';
import { listed, type Line } from '../text/line.ts';

/** In the order of their number keys. */
const monitorTabs = (state: State): [MonitorTab, ...MonitorTab[]] => [
  trafficTab(state, 'protocol', 'Protocol'),
  trafficTab(state, 'console', 'Console'),
  problemsTab(state),
];
const FIRST_KEY = TABS.length + 1;

/** It follows the end of its tab until the cursor leaves the last row. */
export class MonitorPane implements Pane {
  readonly #state: State;
  readonly #tabs: MonitorTab[];
  readonly #filters = new Map<MonitorTab, string>();
  #tab: MonitorTab;
  #cursor = new Cursor({ followsEnd: true });

  constructor(state: State) {
    const tabs = monitorTabs(state);
    this.#state = state;
    this.#tabs = tabs;
    [this.#tab] = tabs;
  }

  get #filter(): string {
    return this.#filters.get(this.#tab) ?? '';
  }

  lines(_width: number, height: number): Line[] {
    const entries = this.#tab.entries(this.#filter);
    if (entries.length === 0) return [[[this.#filter ? ' No match' : ' Nothing yet', 'muted']]];
    const at = this.#state.focus === 'monitor' ? this.#cursor.at(entries.length) : -1;
    return this.#cursor
      .window(entries.length, height)
      .map((index) => listed(entries.at(index)?.line() ?? [], index === at, true));
  }

  title(): Line {
    const filter = this.#filter;
    const tabs = this.#tabs.flatMap((tab, index): Line => {
      const count = tab.count();
      const text = `${tab.label}${count > 0 ? ` (${count.toLocaleString('en')})` : ''}`;
      const isOpen = tab === this.#tab;
      return [
        [`${index > 0 ? '  ' : ''}${FIRST_KEY + index} `, 'muted'],
        [isOpen ? `[${text}]` : text, tab.warns && count > 0 ? 'warn' : isOpen ? 'strong' : 'muted'],
      ];
    });
    return filter === ''
      ? tabs
      : [...tabs, [`  /${filter}`, this.#tab.filterError?.(filter) ? 'warn' : 'accent']];
  }

  /** The keys that apply wherever the focus is. */
  sharedKeys(): Bindings {
    return this.#tabs.map((tab, index) =>
      minor(String(FIRST_KEY + index), tab.label, () => {
        this.#tab = tab;
        this.#cursor = new Cursor({ followsEnd: true });
      }),
    );
  }

  keys(): Bindings {
    const [state, tab, filter] = [this.#state, this.#tab, this.#filter];
    const entries = tab.entries(filter);
    const entry = entries.at(this.#cursor.at(entries.length));
    const onChange = (text: string): void => void this.#filters.set(tab, text);
    const onEnter = (text: string): void => {
      const error = tab.filterError?.(text);
      if (error) throw new InspectorError(`Ignored: ${error}`);
    };
    return [
      ...this.#cursor.keys(entries.length),
      entry && bind('Enter', 'details', () => state.show('Details', entry.details())),
      ...(tab.keys?.() ?? []),
      tab.filterError &&
        bind('/', 'filter', () => state.ask({ label: '/', text: filter, onChange, onEnter })),
      filter !== '' && minor('Esc', 'clear the filter', () => onChange('')),
    ];
  }
}
