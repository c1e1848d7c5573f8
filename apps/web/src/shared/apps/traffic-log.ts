import type { AppEntry } from '@inspector/api/apps';
import { showError } from '../ui/toast.tsx';

import { call } from '../api/client.ts';

/** Brings what the page sees of one app to the trace, in order. What comes during a post joins the next. */
export class TrafficLog {
  readonly #server: string;
  readonly #app: string;
  #waiting: AppEntry[] = [];
  #written: Promise<void> = Promise.resolve();

  constructor(server: string, app: string) {
    this.#server = server;
    this.#app = app;
  }

  add(entry: AppEntry): void {
    if (this.#waiting.push(entry) === 1) this.#written = this.#written.then(() => this.#post());
  }

  /** Resolves once the trace has all that was added so far. */
  written(): Promise<void> {
    return this.#written;
  }

  /** For a page that is going away, and cannot wait its turn. */
  leave(): void {
    this.#waiting.push({ closed: true });
    void this.#post({ keepalive: true });
  }

  async #post(options?: RequestInit): Promise<void> {
    const entries = this.#waiting;
    this.#waiting = [];
    await call('apps.record', { server: this.#server, app: this.#app, entries }, options).catch(showError);
  }
}
