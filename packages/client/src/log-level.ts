import type { Logging } from '@inspector/api/features';
import type { Settings } from '@inspector/config/server';
import { Subscribable } from '@inspector/events/subscribable';
import type { LogLevel } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import { failureText } from '@inspector/transport/reply';
import type { Connection } from './connection.ts';

/** The level of logs that a server is asked for, in either era and again after each restart. */
export class LogLevelControl extends Subscribable {
  readonly #connection: Connection;
  #configured: Settings['modernLogLevel'];
  #chosen: Settings['modernLogLevel'];
  #handshake: Handshake | undefined;
  #error: string | undefined;
  #asked = 0;

  constructor(connection: Connection) {
    super();
    this.#connection = connection;
    connection.trace.subscribe((event) => {
      if (event.type !== 'status' || event.status.state !== 'connected') return;
      this.#handshake = event.status.greeting;
      this.#apply().catch(connection.trace.report);
    });
  }

  get state(): Logging {
    return { level: this.#level, error: this.#error };
  }

  /** A modern server sends nothing unasked, and a log that was never sent cannot be shown later. */
  get #level(): LogLevel | undefined {
    const usual = this.#configured ?? (offered(this.#handshake, 'logging') ? 'debug' : undefined);
    const level = this.#chosen ?? (this.#handshake?.era === 'modern' ? usual : undefined);
    return level === 'off' ? undefined : level;
  }

  /** A changed setting takes over from what was chosen. */
  configure({ modernLogLevel }: Settings): void {
    if (modernLogLevel !== this.#configured) this.#chosen = undefined;
    this.#configured = modernLogLevel;
  }

  choose(level: LogLevel | 'off'): Promise<void> {
    this.#chosen = level;
    return this.#apply();
  }

  async #apply(): Promise<void> {
    const [level, asked] = [this.#level, ++this.#asked];
    this.#error = undefined;
    this.notify();
    if (this.#handshake?.era === 'modern') return this.#connection.retune({ modernLogLevel: level });
    // A request must not enter the trace while the event that caused it is still being announced.
    await Promise.resolve();
    if (level === undefined || !this.#connection.canCall) return;
    const reply = await this.#connection.call('logging/setLevel', JSON.stringify({ level })).reply;
    if ('result' in reply || asked !== this.#asked) return;
    this.#error = this.#connection.trace.secrets.mask(failureText(reply));
    this.notify();
  }
}
