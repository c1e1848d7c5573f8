// One request to a chat-completions endpoint. OpenAI's client is not used: it adds what it finds in OPENAI_*
// variables to a request, whichever provider that goes to.

import type { Endpoint, ModelFailure, ModelTurn } from '@inspector/api/chat';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { schemaErrorText } from '@inspector/json/issues';
import type { Trace } from '@inspector/trace/trace';
import { tracedPost } from '@inspector/transport/http/traced-post';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import type { Assembly } from './assembly.ts';
import { keyOf, keyVariablesOf } from './endpoint.ts';
import { errorWords, isErrorChunk } from './error-body.ts';

export class ModelError extends InspectorError {
  readonly failure: ModelFailure;

  constructor(failure: ModelFailure) {
    super(failure.message, { hint: failure.hint });
    this.failure = failure;
  }
}

export interface ModelRequest {
  endpoint: Endpoint;
  trace: Trace;
  /** All of the request but the model. */
  request: Record<string, unknown>;
  /** Takes the reply as it comes. */
  assembly: Assembly;
  signal: AbortSignal;
  onChange?: (facts: Pick<ModelTurn, 'row' | 'tokens'>) => void;
}

/** A local model may have to be loaded first, and sends nothing while it reads a long prompt. */
const SILENCE_MINUTES = 10;
/** How providers say that the model finished by itself. */
const WHOLE_ENDINGS = /^(?:stop|stop_sequence|tool_calls?|function_call|tool_use|end_turn|eos|eos_token)$/i;

/** After any other ending, such as `length` or `content_filter`, a call may lack some or all of its arguments. */
export const isWhole = (finishReason: string): boolean => WHOLE_ENDINGS.test(finishReason);

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({ delta: z.record(z.string(), z.unknown()).nullish(), finish_reason: z.string().nullish() }),
    )
    .catch([]),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});

/** `Retry-After` is seconds or a date. */
function retryAfterMs({ headers }: Response): number | undefined {
  const given = headers.get('retry-after') ?? '';
  const wait = /^[\d.]+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function hintFor(response: Response, endpoint: Endpoint, keySource: string | undefined): string | undefined {
  const { status } = response;
  if (status === 401 || status === 403) {
    const variable = keyVariablesOf(endpoint).join(' or ');
    if (keySource) return `The key from ${keySource} was sent. Check it, and that it may use this model.`;
    return `No key was sent. ${variable ? `Set ${variable}` : 'Name its variable with --api-key-env'}, or enter one in the page, where you choose the model.`;
  }
  const wait = retryAfterMs(response);
  if (status === 429)
    return `A rate limit or quota was reached. Try again${wait === undefined ? ' later' : ` in ${Math.ceil(wait / 1000)} s`}.`;
  return status === 404
    ? 'Check the name of the model, and the base URL. Inspector adds /chat/completions to it, so it often ends in /v1.'
    : undefined;
}

async function post(
  { endpoint, trace, request, signal, onChange }: ModelRequest,
  key: string | undefined,
): Promise<Response> {
  const body = { model: endpoint.model, ...request, stream: true, stream_options: { include_usage: true } };
  const headers = new Headers({
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'inspector',
  });
  const sent = { url: `${endpoint.baseUrl}/chat/completions`, headers, body: JSON.stringify(body) };
  try {
    if (key) headers.set('authorization', `Bearer ${key}`);
    return await tracedPost(trace, { ...sent, signal }, (row) => onChange?.({ row }));
  } catch (error) {
    throw new ModelError({
      message: `${endpoint.baseUrl} cannot be reached: ${messageOf(error)}`,
      hint: 'Check the base URL, and that its server is running.',
    });
  }
}

/** Resolves with the finish reason. */
async function readReply(
  { body, status }: Response,
  { assembly, trace, onChange }: ModelRequest,
): Promise<string> {
  const refusal = (start: string, text: string): ModelError =>
    new ModelError({ message: `${start} ${errorWords(trace.secrets.mask(text))}` });
  let reason: string | undefined;
  // Until the first event, since a body that has none may be an error or a page.
  let unread: string | undefined = '';
  const keep = new TransformStream<string, string>({
    transform(text, next) {
      if (unread !== undefined) unread += text;
      next.enqueue(text);
    },
  });
  const events = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(keep)
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events ?? []) {
    unread = undefined;
    if (data.startsWith('[DONE]')) continue;
    const chunk: unknown = JSON.parse(data);
    if (isErrorChunk(chunk)) throw refusal('The endpoint answered', data);
    const {
      choices: [choice],
      usage,
    } = chunkSchema.parse(chunk);
    if (choice?.delta) assembly.add(choice.delta);
    reason = choice?.finish_reason || reason;
    onChange?.(usage ? { tokens: { input: usage.prompt_tokens, output: usage.completion_tokens } } : {});
  }
  if (reason !== undefined) return reason;
  if (unread !== undefined) throw refusal(`The endpoint sent no event stream. It answered ${status}`, unread);
  throw new ModelError({
    message: 'The reply is incomplete: its stream ended without a finish_reason.',
    hint: 'The Network pane shows what was received. None of its tool calls was made.',
  });
}

/** Resolves with the reason that the model gives for ending, or with none if it was stopped. Throws a `ModelError`. */
export async function askModel(asking: ModelRequest): Promise<string | undefined> {
  const { endpoint, trace, signal } = asking;
  const { key, source } = (await keyOf(endpoint)) ?? {};
  if (key) trace.secrets.add('model-key', key, { restorable: false });
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), SILENCE_MINUTES * 60_000);
  const watched: ModelRequest = {
    ...asking,
    signal: AbortSignal.any([signal, silence.signal]),
    onChange(facts) {
      timer.refresh();
      asking.onChange?.(facts);
    },
  };
  try {
    const response = await post(watched, key);
    const { ok, status } = response;
    if (!ok) {
      const message = `The endpoint answered ${status} ${errorWords(trace.secrets.mask(await response.text()))}`;
      const hint = hintFor(response, endpoint, source);
      throw new ModelError({ message, status, hint, retryAfterMs: retryAfterMs(response) });
    }
    const reason = await readReply(response, watched);
    return signal.aborted ? undefined : reason;
  } catch (error) {
    if (signal.aborted) return undefined;
    if (silence.signal.aborted)
      throw new ModelError({ message: `${endpoint.baseUrl} sent nothing for ${SILENCE_MINUTES} minutes.` });
    const failure =
      error instanceof ModelError
        ? error.failure
        : { message: `The reply is incomplete: ${schemaErrorText(error) ?? messageOf(error)}` };
    throw new ModelError(trace.secrets.maskStrings(failure));
  } finally {
    clearTimeout(timer);
  }
}
