import type { Connection } from '@inspector/client/connection';

type Step = () => Promise<void>;

/** The calls that a fresh server gets before any other: tests, and then set-up calls. */
export class Preparation {
  /** What runs after each start. */
  readonly steps: { tests?: Step; setup?: Step } = {};
  readonly #connection: Connection;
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

  /** For the connection as it is now. A step that a restart overtakes is dropped. */
  run(...names: (keyof Preparation['steps'])[]): void {
    const { status } = this.#connection;
    for (const name of names.filter((each) => this.steps[each]))
      this.add(async () => (this.#connection.status === status ? this.steps[name]?.() : undefined));
  }
}
