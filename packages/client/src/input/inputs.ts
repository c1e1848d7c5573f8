import { messageOf } from '@inspector/errors/error';
import { Subscribable } from '@inspector/events/subscribable';
import { declined, type InputAnswer, type PendingInput } from '@inspector/protocol/input';
import { MAX_WAITING_INPUTS } from '@inspector/protocol/limits';
import { INTERNAL_ERROR } from '@inspector/protocol/json-rpc';

/**
 * Answers for a front end, or returns `undefined` to leave the input waiting for `Inputs.answer`.
 * `signal` is aborted once no answer is wanted any more. What it throws goes to the server as an error.
 */
export type Responder = (
  input: PendingInput,
  signal: AbortSignal,
) => InputAnswer | undefined | Promise<InputAnswer | undefined>;

interface Waiting {
  input: PendingInput;
  settle: (answer: InputAnswer | undefined) => void;
}

const TOO_MANY: InputAnswer = {
  error: {
    code: INTERNAL_ERROR,
    message: `${MAX_WAITING_INPUTS} requests are already waiting for the user.`,
  },
};

/**
 * What one server is waiting to hear from the user. The params in here are not masked.
 * Listeners hear of every change, with the input if one has just been settled.
 */
export class Inputs extends Subscribable<[settled?: PendingInput]> {
  /** A front end that has nobody to ask leaves this alone, and so never hangs. */
  responder: Responder = ({ kind }) => declined(kind);
  /** By the row of a call, a responder that comes before the general one. */
  readonly responders = new Map<number | undefined, Responder>();
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;

  /** Oldest first. */
  pending(): PendingInput[] {
    return Array.from(this.#waiting.values(), ({ input }) => input);
  }

  /** Returns whether it was still waiting. */
  answer(id: number, answer: InputAnswer): boolean {
    const waiting = this.#waiting.get(id);
    waiting?.settle(answer);
    return waiting !== undefined;
  }

  /** Resolves with `undefined` if `withdrawn` comes first. */
  ask(request: Omit<PendingInput, 'id' | 'since'>, withdrawn: AbortSignal): Promise<InputAnswer | undefined> {
    if (withdrawn.aborted) return Promise.resolve(undefined);
    // Every snapshot of the server lists them.
    if (this.#waiting.size >= MAX_WAITING_INPUTS) return Promise.resolve(TOO_MANY);
    const input = { ...request, id: ++this.#lastId, since: Date.now() };
    const settled = new AbortController();
    return new Promise((resolve) => {
      const settle = (answer: InputAnswer | undefined): void => {
        this.#waiting.delete(input.id);
        settled.abort();
        resolve(answer);
        this.notify(input);
      };
      withdrawn.addEventListener('abort', () => settle(undefined), { signal: settled.signal });
      this.#waiting.set(input.id, { input, settle });
      this.notify();
      void this.#respond(input, settled.signal);
    });
  }

  async #respond(input: PendingInput, signal: AbortSignal): Promise<void> {
    try {
      const answer = await (this.responders.get(input.call) ?? this.responder)(input, signal);
      if (answer) this.answer(input.id, answer);
    } catch (error) {
      const message = messageOf(error);
      this.answer(input.id, { error: { code: INTERNAL_ERROR, message } });
    }
  }
}
