import type { Call } from '../call.ts';
import type { SendOptions } from '../requests.ts';
import type { Answerer } from './answering.ts';

/** What a running call needs of a link. */
export interface Caller extends Answerer {
  exchange(method: string, params: string | undefined, options: SendOptions): Call;
  cancelExchange(seq: number, reason: string): void;
}
