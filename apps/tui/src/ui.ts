// The panes together: which keys apply, and what a key does.

import type { Key } from 'node:readline';
import { offeredExtension, SKILLS_EXTENSION } from '@inspector/protocol/extensions';
import { check, run, signIn, start } from './actions.ts';
import { bind, keyName, minor, once, type Binding, type Bindings } from './keys.ts';
import { FormPane } from './panes/form-pane.ts';
import { ListPane } from './panes/list-pane.ts';
import { MonitorPane } from './panes/monitor-pane.ts';
import { ResultPane } from './panes/result-pane.ts';
import { showSkills } from './skills.ts';
import { FOCUSES, TABS, type State } from './state.ts';
import type { Block } from './text/pager.ts';

/** A terminal does not say that a key is held. Its first repeat comes after up to 660 ms. */
const REPEAT_MS = 700;

export class Ui {
  readonly state: State;
  readonly panes: { list: ListPane; form: FormPane; result: ResultPane; monitor: MonitorPane };
  /** The pane with the focus fills the screen. */
  isZoomed = false;
  #isPasting = false;
  /** The last key, if it sent something. */
  #sent: { name: string; time: number } | undefined;

  constructor(state: State) {
    const result = new ResultPane(state);
    this.state = state;
    this.panes = {
      list: new ListPane(state),
      form: new FormPane(state, result),
      result,
      monitor: new MonitorPane(state),
    };
  }

  #serverKeys(): Bindings {
    const { state } = this;
    const { own, item, view } = state;
    if (!own || !view) return [];
    const isDown = view.status.state === 'failed';
    return [
      own.config.type !== 'stdio' &&
        (view.auth?.need ? bind : minor)('i', 'sign in', () => signIn(state, own)),
      item && !this.panes.result.input && once(bind('r', 'run', () => run(state, own, item))),
      once((isDown || state.focus === 'list' ? bind : minor)('R', 'restart', () => start(state, own))),
      offeredExtension(own.handshake, SKILLS_EXTENSION) &&
        (state.focus === 'list' ? bind : minor)('S', 'skills', () => showSkills(state, own)),
      minor('w', view.watch ? 'stop watching files' : 'watch files', () =>
        state.call('servers.watch', { server: own.id, enabled: !view.watch }),
      ),
    ];
  }

  #help(): void {
    const lines = this.keys().map(({ keys, does }): Block => [`${keys.join(', ').padEnd(24)}${does}`]);
    this.state.show('Keys', [
      ...lines,
      ['Each pane has its own keys. Only the keys that apply now are listed.', 'muted'],
    ]);
  }

  /** The first binding of a key is the one that counts. */
  keys(): Binding[] {
    const { state, panes } = this;
    const { overlay, host, focus, server } = state;
    if (state.page && !overlay)
      return [...state.page.keys(), minor('?', 'keys', () => this.#help())].filter(
        (binding) => typeof binding === 'object',
      );
    const step = (by: number): unknown =>
      (state.focus = FOCUSES.at((FOCUSES.indexOf(focus) + by) % FOCUSES.length) ?? focus);
    const bindings: Bindings = overlay
      ? [
          ...overlay.pager.keys,
          bind('Esc q Enter ?', 'close', () => (state.overlay = undefined)),
          bind('y', 'copy', () => host.copy(overlay.copied)),
        ]
      : [
          ...panes.form.answerKeys(),
          ...panes[focus].keys(),
          ...this.#serverKeys(),
          server?.handshake && (focus === 'list' ? bind : minor)('C', 'checks', () => check(state, server)),
          ...panes.result.sharedKeys(),
          ...panes.form.sharedKeys(),
          bind('Tab → l', 'next pane', () => step(1)),
          minor('Shift-Tab ← h', 'previous pane', () => step(-1)),
          minor('Esc', 'back to the list', () => (state.focus = 'list')),
          ...TABS.map((tab, index) =>
            minor(String(index + 1), tab, () => Object.assign(state, { tab, focus: 'list' })),
          ),
          ...panes.monitor.sharedKeys(),
          (this.isZoomed ? bind : minor)(
            'z',
            this.isZoomed ? 'all panes' : 'fill the screen with this pane',
            () => (this.isZoomed = !this.isZoomed),
          ),
          minor('?', 'keys', () => this.#help()),
          minor('q Ctrl-C', 'quit', () => host.quit()),
        ];
    return bindings.filter((binding) => typeof binding === 'object');
  }

  #act(name: string): unknown {
    const binding = this.keys().find(({ keys }) => keys.includes(name));
    const [last, time] = [this.#sent, performance.now()];
    // A key that is held may have no meaning for a moment, between two questions.
    if (last || binding?.isOnce) this.#sent = { name, time };
    if (!binding?.isOnce || !last || time - last.time >= REPEAT_MS) return binding?.act();
    this.state.notice = [[`${name} was held or pressed twice, so the repeat was ignored.`, 'muted']];
    return undefined;
  }

  press(key: Key): void {
    const { state } = this;
    const { prompt } = state;
    const name = keyName(key);
    state.refresh();
    state.notice = undefined;
    if (this.#sent?.name !== name) this.#sent = undefined;
    // Pasted text is never taken for commands.
    if (key.name?.startsWith('paste-')) this.#isPasting = key.name === 'paste-start';
    else if (this.#isPasting) prompt?.press(key);
    else if (name === 'Ctrl-C') state.host.quit();
    else if (!prompt) state.attempt(() => this.#act(name));
    else if (name === 'Enter' || name === 'Esc') {
      const { onEnter, onChange, text = '' } = prompt.question;
      state.prompt = undefined;
      state.attempt(() => (name === 'Enter' ? onEnter?.(prompt.text) : onChange?.(text)));
    } else prompt.press(key);
    state.host.redraw();
  }
}
