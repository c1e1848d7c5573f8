// What the panes share: where the user is, and what has been typed.

import { toInspectorError } from '@inspector/errors/error';
import { itemsOf, type Item } from '@inspector/display/items';
import { TAB_LISTS } from '@inspector/display/kinds';
import { draftFrom, type Draft } from '@inspector/schema/draft';
import type { ListBody, ServerView } from '@inspector/api/views';
import type { Operation } from '@inspector/workspace/operation';
import { OPERATIONS, type InputOf, type OperationName, type OutputOf } from '@inspector/workspace/operations';
import type { Server } from '@inspector/workspace/server';
import { viewOf } from '@inspector/workspace/view';
import type { Workspace } from '@inspector/workspace/workspace';
import type { Bindings } from './keys.ts';
import type { Line } from './text/line.ts';
import { Pager, type Block } from './text/pager.ts';
import { Prompt, type Question } from './text/prompt.ts';

export const TABS = ['servers', 'tools', 'resources', 'prompts'] as const;
export const FOCUSES = ['list', 'form', 'result', 'monitor'] as const;
export type Focus = (typeof FOCUSES)[number];

export interface Pane {
  /** `lines` is called first in each frame. */
  lines(width: number, height: number): Line[];
  title(): Line;
  keys(): Bindings;
}

/** What the terminal around the screen can do. */
export interface Host {
  redraw(): void;
  quit(): void;
  copy(text: string): void;
  /** Resolves with the text as `$EDITOR` left it. */
  edit(text: string): Promise<string>;
  signIn(server: Server, show: (url: string) => void): Promise<void>;
}

const operations: { [Name in OperationName]: Operation<InputOf<Name>, OutputOf<Name>> } = OPERATIONS;
const EMPTY_DRAFT = draftFrom('{}');

export class State {
  readonly workspace: Workspace;
  readonly host: Host;
  tab: (typeof TABS)[number];
  focus: Focus = 'list';
  prompt: Prompt | undefined;
  /** Fills the screen until it is closed. `copied` is what `y` takes. */
  overlay: { title: string; pager: Pager; copied: string } | undefined;
  /** Takes the place of all panes until it is closed. */
  page: Pane | undefined;
  /** Shown in the footer until the next key. */
  notice: Line | undefined;

  #server: Server | undefined;
  #view: ServerView | undefined;
  #items: { bodies: (ListBody | undefined)[]; items: Item[] } = { bodies: [], items: [] };
  readonly #chosen = new Map<string, string>();
  readonly #drafts = new Map<string, Draft>();

  constructor(workspace: Workspace, host: Host) {
    this.workspace = workspace;
    this.host = host;
    this.#server = workspace.launched;
    this.tab = workspace.launched ? 'tools' : 'servers';
  }

  /** The server is looked at once for each frame and each key. */
  refresh(): void {
    const all = this.workspace.all();
    if (!this.#server || !all.includes(this.#server)) this.#server = all[0];
    this.#view = undefined;
  }

  get server(): Server | undefined {
    return this.#server;
  }

  set server(server: Server | undefined) {
    this.#server = server;
    this.#view = undefined;
  }

  get view(): ServerView | undefined {
    return (this.#view ??= this.#server && viewOf(this.#server));
  }

  /** The server, unless it is a tap or a recording. */
  get own(): Server | undefined {
    return this.view?.observed ? undefined : this.#server;
  }

  get items(): Item[] {
    const { server, view, tab } = this;
    const kinds = tab === 'servers' ? [] : TAB_LISTS[tab];
    const bodies = kinds.map((kind) => (view?.lists[kind]?.count ? server?.lists.body(kind) : undefined));
    const known = this.#items.bodies;
    if (bodies.length !== known.length || bodies.some((body, at) => body !== known[at]))
      this.#items = {
        bodies,
        items: kinds.flatMap((kind, at) => (bodies[at] ? itemsOf(kind, bodies[at]) : [])),
      };
    return this.#items.items;
  }

  get #place(): string {
    return `${this.#server?.id} ${this.tab}`;
  }

  /** Kept by name, so that it outlives a restart. */
  get item(): Item | undefined {
    const id = this.#chosen.get(this.#place);
    return this.items.find((item) => item.id === id) ?? this.items[0];
  }

  set item(item: Item | undefined) {
    if (item) this.#chosen.set(this.#place, item.id);
  }

  draftOf(key: string, first = EMPTY_DRAFT): Draft {
    return this.#drafts.get(`${this.#server?.id} ${key}`) ?? first;
  }

  /** Bound to the present server, so that an edit which takes a while still lands there. */
  draftWriter(key: string): (draft: Draft) => void {
    const place = `${this.#server?.id} ${key}`;
    return (draft) => void this.#drafts.set(place, draft);
  }

  ask(question: Question): void {
    this.prompt = new Prompt(question);
  }

  show(title: string, blocks: Block[], copied = blocks.map(([text]) => text).join('\n')): void {
    this.overlay = { title, pager: new Pager(blocks), copied };
  }

  /** Runs an operation of the workspace. */
  call<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return operations[name](input, { workspace: this.workspace });
  }

  /** Runs an action of the user's, and shows why it failed. */
  attempt(action: () => unknown): void {
    const run = async (): Promise<unknown> => action();
    void run()
      .catch((thrown: unknown) => {
        const { message, hint = '' } = toInspectorError(thrown);
        this.notice = [
          [message, 'bad'],
          [` ${hint}`, 'muted'],
        ];
      })
      .finally(() => this.host.redraw());
  }
}

export const draftKey = ({ kind, id }: Item): string => `${kind} ${id}`;
