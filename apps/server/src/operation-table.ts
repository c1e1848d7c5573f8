import type { Operation } from '@inspector/workspace/operation';

type AnyOperation = Operation<never, unknown>;

/** A browser takes longer than this to open, and one that is open already has the page's files by then. */
const SOON_MS = 100;

/** Operations by name. Their code and their schemas are a fifth of a launch, and the page's files need none. */
export class OperationTable {
  readonly #load: () => Promise<Record<string, AnyOperation>>;
  #loaded: Promise<Map<string, AnyOperation>> | undefined;

  constructor(load: () => Promise<Record<string, AnyOperation>>) {
    this.#load = load;
  }

  #table(): Promise<Map<string, AnyOperation>> {
    return (this.#loaded ??= this.#load().then((table) => new Map(Object.entries(table))));
  }

  async get(name: string): Promise<AnyOperation | undefined> {
    return (await this.#table()).get(name);
  }

  /** So that the first call does not wait, and an upgrade cannot take the files away. `get` reports a failure. */
  loadSoon(): void {
    setTimeout(() => void this.#table().catch(() => {}), SOON_MS).unref();
  }
}
