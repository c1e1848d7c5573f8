import { search, type Item } from '@inspector/display/items';
import { TAB_LISTS } from '@inspector/display/kinds';
import type { Server } from '@inspector/workspace/server';
import { viewOf } from '@inspector/workspace/view';
import { run, start } from '../actions.ts';
import { bind, minor, type Bindings } from '../keys.ts';
import type { Pane, State } from '../state.ts';
import { Cursor } from '../text/cursor.ts';
import { listed, type Line } from '../text/line.ts';

export const STATUS_MARKS = {
  connected: ['●', 'good'],
  connecting: ['◐', 'warn'],
  failed: ['✗', 'bad'],
  disconnected: ['○', 'muted'],
} as const;

interface Entry {
  name: string;
  server: Server;
}

function lineOf(entry: Item | Entry): Line {
  if (!('server' in entry))
    return [entry.name, [entry.findings.length > 0 ? ` !${entry.findings.length}` : '', 'warn']];
  const { status, observed, source } = viewOf(entry.server);
  const [mark, tone] = STATUS_MARKS[status.state];
  return [entry.name, [` ${mark}`, tone], [observed ? ` ${source}` : '', 'muted']];
}

/** The servers, or the items of a tab in the server's order. */
export class ListPane implements Pane {
  readonly #state: State;
  readonly #cursor = new Cursor();
  readonly #filters = new Map<string, string>();

  constructor(state: State) {
    this.#state = state;
  }

  get #filter(): string {
    return this.#filters.get(this.#state.tab) ?? '';
  }

  get #entries(): readonly (Item | Entry)[] {
    const { tab, workspace, items } = this.#state;
    const servers = (): Entry[] => workspace.all().map((server) => ({ name: server.entry.name, server }));
    return search<Item | Entry>(tab === 'servers' ? servers() : items, this.#filter);
  }

  #choose(entry: Item | Entry | undefined): void {
    if (entry && 'server' in entry) this.#state.server = entry.server;
    else this.#state.item = entry;
  }

  #indexIn(entries: readonly (Item | Entry)[]): number {
    const { server, item } = this.#state;
    const at = entries.findIndex((entry) => ('server' in entry ? entry.server === server : entry === item));
    this.#cursor.moveTo(Math.max(0, at));
    return at;
  }

  #whyEmpty(): string {
    const { tab, view } = this.#state;
    if (this.#filter !== '') return 'No match';
    if (tab === 'servers' || !view) return 'No servers';
    if (view.status.state === 'connecting' || TAB_LISTS[tab].some((kind) => view.lists[kind]?.loading))
      return 'Loading…';
    return view.handshake || view.observed ? `No ${tab}` : 'Not connected';
  }

  lines(_width: number, height: number): Line[] {
    const entries = this.#entries;
    if (entries.length === 0) return [[[` ${this.#whyEmpty()}`, 'muted']]];
    const at = this.#indexIn(entries);
    return this.#cursor.window(entries.length, height).map((index) => {
      const entry = entries[index];
      return entry ? listed(lineOf(entry), index === at, this.#state.focus === 'list') : [];
    });
  }

  title(): Line {
    const { tab } = this.#state;
    return this.#filter === ''
      ? [tab.replace(/^./, (first) => first.toUpperCase())]
      : [`/${this.#filter}`, ` ${this.#entries.length}`];
  }

  #open(): unknown {
    const state = this.#state;
    const { own, item } = state;
    if (state.tab === 'servers') {
      state.tab = 'tools';
      return own && !own.isRunning && start(state, own);
    }
    state.focus = item?.kind === 'resources' || !own ? 'result' : 'form';
    return own && item?.kind === 'resources' && run(state, own, item);
  }

  keys(): Bindings {
    const state = this.#state;
    const { own } = state;
    const entries = this.#entries;
    this.#indexIn(entries);
    const onChange = (text: string): void => {
      this.#filters.set(state.tab, text);
      if (text !== '') this.#choose(this.#entries[0]);
    };
    const opens = state.tab === 'servers' && own?.isRunning === false ? 'connect' : 'open';
    return [
      ...this.#cursor.keys(entries.length, (index) => this.#choose(entries[index])),
      entries.length > 0 && bind('Enter', opens, () => this.#open()),
      bind('/', 'filter', () => state.ask({ label: '/', text: this.#filter, onChange })),
      this.#filter !== '' && minor('Esc', 'clear the filter', () => onChange('')),
      state.tab === 'servers' &&
        own?.isRunning &&
        bind('d', 'disconnect', () => state.call('servers.disconnect', { server: own.id })),
    ];
  }
}
