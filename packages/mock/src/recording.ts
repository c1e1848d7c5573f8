// A recording as a script. The ledger tells which messages belong to which request.

import { basename } from 'node:path';
import type { TraceEvent } from '@inspector/events/events';
import { type Entry, Ledger } from '@inspector/events/ledger';
import { type Row, wholeCall } from '@inspector/events/row';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { LISTEN_METHOD, META } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { unwrapTask } from '@inspector/protocol/task';
import { maskedNames } from '@inspector/secrets/masks';
import { RecordingFile } from '@inspector/trace/files/recording-file';
import { INTERNAL_ERROR } from '@inspector/protocol/json-rpc';
import { meaningOf, requestKey } from './matching.ts';
import { type Answer, errorOf, type Exchange, membersOf, type Question, type Script } from './script.ts';
import { isChange } from './subscriptions.ts';

/** The mock answers these itself. */
const OWN_METHODS = new Set(['initialize', 'server/discover', 'ping', 'logging/setLevel', LISTEN_METHOD]);
/** A change that is reported this soon after an answer is taken to come from that call. */
const AFTERMATH_MS = 500;
const STRING_OR_MASK = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d.-]*\[masked:[\w.-]+\][\d.]*/g;

/** A recording may have a mask in the place of a number, which is served as a string. */
function jsonOf(event: TraceEvent | undefined): string {
  if (event?.type !== 'message') return '';
  if (!event.masked || parseJson(event.text) !== undefined) return event.text;
  return event.text.replaceAll(STRING_OR_MASK, (found) => (found.startsWith('"') ? found : `"${found}"`));
}

interface Open {
  exchange: Exchange;
  /** When the client last sent something for it. */
  spokeAt: number;
  /** Which of the server's processes got it. */
  process: number;
}

class Reader {
  readonly script: Script;
  readonly #file: RecordingFile;
  readonly #ledger = new Ledger();
  readonly #requests = new Map<Row, Open>();
  /** By the row of the server's request. */
  readonly #questions = new Map<Row, Question>();
  #processes = 0;
  #answered: { open: Open; time: number } | undefined;

  constructor(file: RecordingFile) {
    this.#file = file;
    this.script = { name: file.server ?? basename(file.path), exchanges: [], warnings: [] };
  }

  readonly take = (event: TraceEvent): void => {
    if (event.type === 'status' && event.status.state === 'connected')
      this.script.handshake = event.status.greeting;
    if (event.type === 'spawn' && event.role !== 'build') this.#processes++;
    const text = jsonOf(event);
    const value = parseJson(text);
    const [entry] = this.#ledger.add(event, value, 0);
    if (event.type !== 'message' || !entry || !isRecord(value)) return;
    if (event.dir === 'out') this.#fromClient(entry, text, event.time);
    else this.#fromServer(entry, text, event.time);
  };

  #answerAt(seq: number | undefined, unwrap: (text: string) => string = (text) => text): Answer {
    const text = unwrap(jsonOf(seq === undefined ? undefined : this.#file.read(seq)));
    const [result, error] = ['result', 'error'].map((key) =>
      parseJson(text) === undefined ? undefined : textAt(text, [key]),
    );
    if (error !== undefined && error !== 'null') return { error };
    return result === undefined
      ? errorOf(INTERNAL_ERROR, 'The recorded response is not a JSON-RPC response.')
      : { result };
  }

  #begin(row: Row, method: string, params: string, time: number): void {
    const answer = (): Answer => {
      const { response, reason = 'The recording ends here.' } = wholeCall(row);
      if (response === undefined)
        return errorOf(INTERNAL_ERROR, `This request got no answer in the recording: ${reason}`);
      return this.#answerAt(response, row.interim === 'task' ? unwrapTask : undefined);
    };
    const era = textAt(params, ['_meta', META.protocolVersion]) === undefined ? 'legacy' : 'modern';
    // A task's questions are put while the client waits for its result.
    const call = method === 'tasks/result' ? this.#requests.get(this.#ledger.firstOf(row)) : undefined;
    const steps = call?.exchange.steps ?? [];
    this.#requests.set(row, {
      exchange: { method, params, era, steps, after: 0, answer, masks: new Set() },
      spokeAt: time,
      process: this.#processes,
    });
  }

  #fromClient({ row, envelope }: Entry, text: string, time: number): void {
    const call = this.#requests.get(this.#ledger.firstOf(row));
    const question = this.#questions.get(row);
    if (envelope?.kind === 'response' && question) question.answer = textAt(text, ['result']);
    else if (envelope?.kind !== 'request' || OWN_METHODS.has(envelope.method)) return;
    else if (row.round === undefined)
      return this.#begin(row, envelope.method, textAt(text, ['params']) ?? '{}', time);
    else {
      const asked = call?.exchange.steps.findLast((step) => 'questions' in step)?.questions ?? [];
      for (const each of asked)
        each.answer = textAt(text, ['params', 'inputResponses', each.key]) ?? each.answer;
    }
    if (call) call.spokeAt = time;
  }

  /** The request that a notification is about, if the traffic tells. */
  #ownerOf({ row, request }: Entry, method: string, time: number): Open | undefined {
    const about =
      request || row.parent !== undefined ? this.#ledger.firstOf(row) : this.#ledger.followUps.onlyCall;
    if (about) return this.#requests.get(about);
    return isChange(method) && this.#answered && time - this.#answered.time < AFTERMATH_MS
      ? this.#answered.open
      : undefined;
  }

  #fromServer(entry: Entry, text: string, time: number): void {
    const { row, envelope } = entry;
    const call =
      envelope?.kind === 'notification'
        ? this.#ownerOf(entry, envelope.method, time)
        : this.#requests.get(this.#ledger.firstOf(row));
    if (!call || !envelope || envelope.kind === 'invalid') return;
    const { exchange } = call;
    const after = time - call.spokeAt;
    for (const name of maskedNames(text)) exchange.masks.add(name);
    if (envelope.kind === 'notification') {
      if (/^notifications\/(?:cancelled|tasks)/.test(envelope.method)) return;
      exchange.steps.push({ after, method: envelope.method, params: textAt(text, ['params']) });
    } else if (envelope.kind === 'request') {
      const question = {
        key: `question-${this.#questions.size + 1}`,
        method: envelope.method,
        params: textAt(text, ['params']),
      };
      this.#questions.set(row, question);
      exchange.steps.push({ after, questions: [question] });
    } else if (row.interim === 'input_required') {
      const questions = membersOf(textAt(text, ['result', 'inputRequests'])).map(([key, request]) => ({
        key: String(key),
        method: stringAt(request, 'method') ?? '',
        params: textAt(request, ['params']),
      }));
      if (questions.length > 0) exchange.steps.push({ after, questions });
    } else {
      if (row.interim === 'task') exchange.task = () => this.#answerAt(row.response);
      exchange.after = after;
      if (exchange.method === 'tools/call') this.#answered = { open: call, time };
    }
  }

  /**
   * Of the repeats of a request, only those that were answered count, and only those of the latest process that had
   * any: an earlier one may have run other code.
   */
  finish(): Script {
    const all = Array.from(this.#requests, ([row, { exchange, process }]) => ({
      exchange,
      key: requestKey(exchange.method, meaningOf(exchange.params)),
      rank: wholeCall(row).response === undefined ? -1 : process,
    }));
    const best = new Map<string, number>();
    for (const { key, rank } of all) best.set(key, Math.max(rank, best.get(key) ?? rank));
    const exchanges = all.flatMap(({ exchange, key, rank }) => (rank === best.get(key) ? exchange : []));
    const restarts =
      this.#processes > 1
        ? [
            `The server was started ${this.#processes} times. Each request gets the answers of the latest start that had it.`,
          ]
        : [];
    return { ...this.script, exchanges, warnings: [...this.#file.warnings, ...restarts] };
  }
}

/** The file stays open. Throws a `RecordingError`. */
export async function readRecording(path: string): Promise<Script> {
  const file = new RecordingFile(path);
  const reader = new Reader(file);
  await file.readOn(reader.take);
  file.finish(reader.take);
  return reader.finish();
}
