import type { Connection } from '@inspector/client/connection';
import type { ServerConfig } from '@inspector/config/server';
import { isLoopback } from '@inspector/protocol/input';

type Step = () => Promise<void>;

export const ALL_STEPS = ['tests', 'setup'] as const;
export type StepName = (typeof ALL_STEPS)[number];

/** The calls that a fresh server gets before any other: tests, and then set-up calls. */
export class Preparation {
  /** What runs after each start. */
  readonly steps: Partial<Record<StepName, Step>> = {};
  readonly #connection: Connection;
  #due: readonly StepName[] | undefined;
  #turn: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Absent when nothing is under way. */
  get pending(): Promise<void> | undefined {
    return this.#turn;
  }

  /** Runs `work` after what is under way. Other calls wait for it. */
  add(work: Step): void {
    const turn = (this.#turn ?? Promise.resolve())
      .then(work)
      .catch(this.#connection.trace.report)
      .then(() => {
        if (this.#turn === turn) this.#turn = undefined;
      });
    this.#turn = turn;
  }

  /** Told of each start. `steps` is absent where the server is only connected to again, and keeps its state. */
  expect(steps: readonly StepName[] | undefined): void {
    this.#due = steps ?? this.#due ?? [];
  }

  /** Told of each connection. Returns whether it is that of a start. A step that a restart overtakes is dropped. */
  connected(config: ServerConfig): boolean {
    const [{ status }, due] = [this.#connection, this.#due];
    this.#due = undefined;
    // A session that renews itself means a restart only where the server runs here, by its author's hand.
    const isLocal = config.type !== 'stdio' && !config.startCommand && isLoopback(new URL(config.url));
    for (const name of (due ?? (isLocal ? ALL_STEPS : [])).filter((each) => this.steps[each]))
      this.add(async () => (this.#connection.status === status ? this.steps[name]?.() : undefined));
    return due !== undefined;
  }
}
