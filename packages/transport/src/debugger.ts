// Tells from a process's command line and its log whether a debugger may be holding it.

import type { ServerConfig } from '@inspector/config/server';
import type { TraceEvent } from '@inspector/events/events';
import { Subscribable } from '@inspector/events/subscribable';
import type { Trace } from '@inspector/trace/trace';
import { processOf } from './commands/command.ts';

/** `unsure`: a script hides whether Node was told to wait. `finished`: Node does not exit while one is attached. `debugpy` never tells whether one is. */
type State = 'waiting' | 'unsure' | 'listening' | 'attached' | 'finished' | 'debugpy';

const NODE_LISTENS = /^Debugger listening on ws:\/\/([\w.:[\]-]{1,100})\//;
/** debugpy says this at its start, also when the server's own code imports it. */
const DEBUGPY_WARNING = /^[\d.]+s - Debugger warning: /;

function noticeOf(state: State, address: string | undefined): string {
  const at = address === undefined ? '' : ` at ${address}`;
  const node = `To attach, use "Attach to Node Process" in VS Code, chrome://inspect in Chrome, or: node inspect ${address}`;
  const notices: Record<State, string> = {
    waiting: `The server waits for a debugger${at}, so timeouts are off. ${node}`,
    unsure: `The server may be waiting for a debugger${at}. ${node}`,
    listening: `A debugger can attach${at}, and timeouts are off while one is attached. ${node}`,
    attached: 'A debugger is attached, so timeouts are off.',
    finished: 'The server has finished, and exits when its debugger disconnects.',
    debugpy: `The server runs under debugpy${at}, which does not tell when a debugger holds it, so timeouts are off. To attach, use "Python Debugger: Remote Attach" in VS Code.`,
  };
  return notices[state];
}

/** Listeners are told of each change. */
export class DebuggerWatch extends Subscribable {
  #state: State | undefined;
  #address: string | undefined;
  /** The command line of the server's process. */
  #words: string[] = [];
  /** How many are attached to it and to its children. */
  #attached = 0;
  /** What it means that Node listens, with no debugger attached. */
  #unattached: State = 'unsure';
  /** A guess does not overrule a connection timeout that the user has set. */
  #hasOwnTimeout = false;

  constructor(trace: Trace) {
    super();
    trace.subscribe((event) => this.#take(event));
  }

  get suspendsTimeouts(): boolean {
    return this.#state === 'unsure'
      ? !this.#hasOwnTimeout
      : this.#state !== undefined && this.#state !== 'listening';
  }

  /** What the debugger's state means, and how to attach. */
  get notice(): string | undefined {
    return this.#state && noticeOf(this.#state, this.#address);
  }

  /** To be called before the server is started. */
  expect(config: ServerConfig): void {
    const own = processOf(config);
    this.#hasOwnTimeout = config.connectionTimeout !== undefined;
    this.#words = own ? [own.command, ...own.args, ...(own.env.NODE_OPTIONS ?? '').split(' ')] : [];
  }

  #set(state: State | undefined, address = this.#address): void {
    if (state === this.#state && address === this.#address) return;
    [this.#state, this.#address] = [state, address];
    this.notify();
  }

  #take(event: TraceEvent): void {
    if ('role' in event && event.role === 'build') return;
    if (event.type === 'spawn') this.#begin();
    else if (event.type === 'exit') this.#set(undefined);
    else if (event.type === 'stderr') this.#read(event.text.slice(0, 200).trim());
    else if (event.type === 'http-response' || (event.type === 'message' && event.dir === 'in')) {
      this.#unattached = 'listening';
      if (this.#state === 'waiting' || this.#state === 'unsure') this.#set('listening');
    }
  }

  #begin(): void {
    const words = this.#words;
    const has = (flag: RegExp): boolean => words.some((word) => flag.test(word));
    this.#unattached = has(/^--inspect-(?:brk|wait)/)
      ? 'waiting'
      : has(/^--inspect(?:=|$)/)
        ? 'listening'
        : 'unsure';
    [this.#attached, this.#address] = [0, undefined];
    const option = words.findIndex((word) => word === '--listen' || word === '--connect');
    if (option === -1 || !has(/(?:^|[\\/])debugpy(?:\.exe)?$/)) return;
    this.#set('debugpy', words[option + 1]?.replace(/^(?=\d+$)/, '127.0.0.1:'));
  }

  #read(line: string): void {
    if (this.#state === 'debugpy' || DEBUGPY_WARNING.test(line)) return this.#set('debugpy');
    const address = NODE_LISTENS.exec(line)?.[1];
    if (line === 'Debugger attached.') {
      this.#attached++;
      this.#unattached = 'listening';
      this.#set('attached');
    } else if (line.startsWith('Debugger ending on ')) {
      // Node says this only when its last debugger has left.
      this.#attached = 0;
      this.#set('listening');
    } else if (line.startsWith('Waiting for the debugger to disconnect')) {
      // It may have been a launcher's child that has finished.
      if (--this.#attached <= 0) this.#set('finished');
    } else if (address !== undefined && this.#attached <= 0) this.#set(this.#unattached, address);
  }
}
