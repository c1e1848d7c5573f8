// Takes over the terminal, and gives it back as it was, however we end.

import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { InspectorError } from '@inspector/errors/error';
import type { Workspace } from '@inspector/workspace/workspace';
import { render, type Instance } from 'ink';
import { Ui } from './ui.ts';
import { editText } from './editor.ts';
import { Screen } from './screen.tsx';
import { State, type Host } from './state.ts';

/** The alternate screen, and pasted text in brackets. */
const ENTER = '\u001B[?1049h\u001B[H\u001B[?2004h';
const LEAVE = '\u001B[?2004l\u001B[?1049l\u001B[?25h';
const FRAME_MS = 30;
/** For the timer of a pending call. */
const TICK_MS = 250;
const ESCAPE_MS = 50;
/** Terminals silently drop a longer text. */
const MAX_COPIED_BYTES = 750_000;

const { stdin, stdout } = process;

class Terminal implements Host {
  readonly signIn: Host['signIn'];
  readonly quit: () => void;
  readonly #ui: Ui;
  readonly #fail: (error: unknown) => void;
  #ink: Instance | undefined;
  #frame: NodeJS.Timeout | undefined;
  #seenInput: string | undefined;

  constructor(
    workspace: Workspace,
    signIn: Host['signIn'],
    quit: () => void,
    fail: (error: unknown) => void,
  ) {
    this.#fail = fail;
    this.signIn = signIn;
    this.quit = quit;
    this.#ui = new Ui(new State(workspace, this));
    emitKeypressEvents(stdin, createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_MS }));
    stdin.on('keypress', (_text, key: Key) => this.#ink && this.#ui.press(key));
  }

  open(): void {
    stdout.write(ENTER);
    stdin.setRawMode(true).resume();
    this.#ink = render(null, { patchConsole: false, exitOnCtrlC: false, maxFps: 60 });
    // Ink would otherwise leave an error of ours on the screen, with no way out.
    this.#ink.waitUntilExit().catch((error: unknown) => this.#fail(error));
    this.#draw();
  }

  readonly close = (): void => {
    if (!this.#ink) return;
    this.#ink.unmount();
    this.#ink = undefined;
    stdout.write(LEAVE);
    stdin.pause();
    // A terminal that has hung up has no mode to set.
    stdin.once('error', () => {}).setRawMode(false);
  };

  readonly redraw = (): void => {
    if (this.#frame) return;
    this.#frame = setTimeout(() => this.#draw(), FRAME_MS).unref();
  };

  #draw(): void {
    const { state, panes } = this.#ui;
    this.#frame = undefined;
    state.refresh();
    const input = panes.result.input && `${state.server?.id} ${panes.result.input.id}`;
    if (input !== undefined && input !== this.#seenInput) state.focus = 'form';
    this.#seenInput = input;
    // With the last row too, Ink would clear the whole screen for each frame.
    this.#ink?.rerender(<Screen ui={this.#ui} width={stdout.columns} height={stdout.rows - 1} />);
  }

  copy(text: string): void {
    const bytes = Buffer.from(text);
    if (bytes.length > MAX_COPIED_BYTES)
      throw new InspectorError(
        "The text is too long for a terminal's clipboard. Press s to save it to a file.",
      );
    stdout.write(`\u001B]52;c;${bytes.toString('base64')}\u0007`);
    this.#ui.state.notice = [['Sent to the clipboard, if the terminal allows that (OSC 52).', 'good']];
  }

  async edit(text: string): Promise<string> {
    this.close();
    try {
      return await editText(text);
    } finally {
      this.open();
    }
  }
}

/** Resolves when the user quits or `stopped` does, with the terminal restored. */
export async function runTui(
  workspace: Workspace,
  signIn: Host['signIn'],
  stopped: Promise<unknown>,
): Promise<void> {
  let quit = (): void => {};
  let fail = (_error: unknown): void => {};
  const quitting = new Promise<void>((...ends) => ([quit, fail] = ends));
  const terminal = new Terminal(workspace, signIn, quit, fail);
  const ticks = setInterval(terminal.redraw, TICK_MS);
  workspace.subscribe(() => terminal.redraw());
  stdout.on('resize', terminal.redraw);
  stdin.on('end', quit);
  process.on('exit', terminal.close);
  // Before Node prints the error, which would otherwise go with the screen.
  process.on('uncaughtExceptionMonitor', terminal.close);
  terminal.open();
  try {
    await Promise.race([quitting, stopped]);
  } finally {
    clearInterval(ticks);
    terminal.close();
  }
}
