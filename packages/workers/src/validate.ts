// A schema comes from a server, and may hold a pattern that never ends.

import type { Validation } from '@inspector/protocol/finding';
import { runTask, type Task, withDeadline } from './threads.ts';

const DEADLINE_MS = 2000;
/** A large value takes seconds to check, and its schema must not pass for a runaway. */
const VALUES_PER_MS = 25;
const MAX_REMEMBERED = 1000;
const TOO_SLOW = `took more than ${DEADLINE_MS / 1000} s`;

export const deadlineFor = (values: number): number => DEADLINE_MS + Math.floor(values / VALUES_PER_MS);

export const VALIDATE: Task<[schema: unknown, value: unknown], Validation | undefined> = {
  name: 'validate',
  async load() {
    // The validator is large, and most calls never need it.
    const { checkFor, countValues } = await import('@inspector/schema/validate');
    return async (schema, value) => {
      const check = await checkFor(schema);
      return withDeadline(deadlineFor(countValues(value)), () => check(value));
    };
  },
};

const unchecked = (reason: string): Validation => ({ violations: [], unchecked: reason });

/** Checks values against schemas, and remembers the schemas that timed out. */
export class Validator {
  /** The texts of schemas, oldest first. */
  readonly #timedOut = new Set<string>();
  /** By schema. Its checks take turns, so that one which never ends costs one thread and one deadline. */
  readonly #latest = new Map<string, Promise<unknown>>();

  /** Never rejects. */
  readonly validate = async (schema: unknown, value: unknown): Promise<Validation> => {
    try {
      const text = JSON.stringify(schema ?? null);
      const run = (): Promise<Validation> => this.#run(text, schema, value);
      const turn = this.#latest.get(text)?.then(run, run) ?? run();
      this.#latest.set(text, turn);
      return await turn.finally(() => this.#latest.get(text) === turn && this.#latest.delete(text));
    } catch (error) {
      return unchecked(
        error instanceof RangeError
          ? 'The schema or the value is nested too deeply.'
          : `The check could not be run: ${String(error)}`,
      );
    }
  };

  async #run(text: string, schema: unknown, value: unknown): Promise<Validation> {
    if (this.#timedOut.has(text))
      return unchecked(
        `An earlier check against this schema ${TOO_SLOW}, so it is skipped until it changes.`,
      );
    const validation = await runTask(VALIDATE, schema, value);
    if (validation) return validation;
    const [oldest = text] = this.#timedOut.add(text);
    if (this.#timedOut.size > MAX_REMEMBERED) this.#timedOut.delete(oldest);
    return unchecked(`Checking against the schema ${TOO_SLOW} and was stopped.`);
  }
}

/** For arguments. The results of each server have a validator of their own. */
export const { validate } = new Validator();
