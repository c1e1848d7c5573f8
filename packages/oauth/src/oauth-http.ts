// The requests of a sign-in. They take the server's own way, through its proxy and CA, and into its trace.

import type { AuthExchange } from '@inspector/api/auth';
import { FINDINGS } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import { isRecord, parseJson } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import type { Secrets } from '@inspector/secrets/secrets';
import { payloadOf } from '@inspector/trace/payload';
import type { Trace } from '@inspector/trace/trace';
import { readUpTo } from '@inspector/transport/http/body';
import { usualCodings } from '@inspector/transport/http/codings';
import { statusText } from '@inspector/transport/http/diagnosis';
import { networkHint } from '@inspector/transport/http/hints';
import { type Exchange, Network, Unreachable } from '@inspector/transport/http/network';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { connectTimeoutOf } from '@inspector/transport/timeouts';
import { AuthError, excerpt } from './auth-error.ts';
import type { Bodies } from './steps/step-text.ts';

const MAX_BODY_BYTES = 2 ** 20;
const CREDENTIALS =
  'access_token|refresh_token|id_token|client_secret|registration_access_token|client_assertion|subject_token|assertion';
const IN_JSON = new RegExp(String.raw`(?<="(${CREDENTIALS})"\s{0,9}:\s{0,9}")(?:[^"\\]|\\.)+`, 'g');
const IN_FORM = new RegExp(String.raw`(?<=(?:^|&)(${CREDENTIALS}|code|code_verifier|token)=)[^&\s"<]+`, 'g');

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  /** Its line in the step. */
  exchange: AuthExchange;
}

/** Learns the credentials in a body, and hides each in its place, however short it is. */
function hideCredentials(body: string, secrets: Secrets): string {
  const hide = (name: string, value: unknown, written: string): string =>
    secrets.add(name, typeof value === 'string' ? value : written, { restorable: false });
  return body
    .replaceAll(IN_JSON, (value, name: string) => hide(name, parseJson(`"${value}"`), value))
    .replaceAll(IN_FORM, (value, name: string) =>
      hide(name, new URLSearchParams(`v=${value}`).get('v'), value),
    );
}

/** The SDK would put its parser's complaints in place of what the endpoint said. */
function checkJson({ status, text, headers, exchange }: Answer): void {
  const value = parseJson(text);
  if (isRecord(value) && (status < 300 || typeof value.error === 'string')) return;
  const location = headers.get('location');
  const said = location ? `, pointing to ${location}` : text.trim() === '' ? '' : `: ${excerpt(text)}`;
  const what = status < 300 ? ' with a body that is not a JSON object' : '';
  throw new AuthError(
    `${exchange.url} answered ${statusText(status)}${what}${said}`,
    location
      ? 'Credentials are never sent on after a redirect. Put the final address in the metadata or in the settings.'
      : 'An OAuth endpoint answers in JSON. Check its address in the metadata, and its log.',
    status === 401 ? 'invalid_client' : undefined,
  );
}

const undecodableError = ({ url, status, undecodable }: Exchange): AuthError =>
  new AuthError(
    `${url} answered ${statusText(status)}, but ${undecodable()}.`,
    FINDINGS['http-encoding'].fix,
  );

function explain(
  asked: RemoteConfig,
  network: Network,
  error: unknown,
  isLate?: boolean,
  cutOff?: string,
): AuthError {
  if (error instanceof AuthError) return error;
  const { url } = asked;
  if (isLate) {
    const hint = networkHint(asked, network, undefined);
    return new AuthError(`${url} did not answer within Inspector's connection timeout.`, hint);
  }
  return error instanceof Unreachable
    ? new AuthError(`${url} cannot be reached: ${error.message}`, networkHint(asked, network, error.detail))
    : new AuthError(`The response from ${url} was cut off: ${cutOff ?? String(error)}`);
}

type OnExchange = (exchange: AuthExchange, bodies: Bodies) => void;

export class OAuthHttp {
  /** The note for the exchanges that follow. */
  purpose: string | undefined;
  readonly #config: RemoteConfig;
  readonly #trace: Trace;
  readonly #onExchange: OnExchange;
  #network: Network | undefined;

  constructor(config: RemoteConfig, trace: Trace, onExchange: OnExchange) {
    this.#config = config;
    this.#trace = trace;
    this.#onExchange = onExchange;
  }

  /** For the SDK's OAuth functions, all of which expect JSON. */
  readonly fetch = async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const answer = await this.send(String(url), init);
    checkJson(answer);
    return new Response(answer.text, { status: Math.min(answer.status, 599), headers: answer.headers });
  };

  /** Follows no redirect. Throws an `AuthError` if no whole answer comes. */
  async send(url: string, init: RequestInit = {}): Promise<Answer> {
    const { secrets } = this.#trace;
    const { method = 'GET' } = init;
    const body = init.body instanceof URLSearchParams ? init.body.toString() : init.body;
    const network = (this.#network ??= new Network(this.#trace, await prepareRoutes(this.#config)));
    const timeoutMs = connectTimeoutOf(this.#config);
    const signal = timeoutMs > 0 ? AbortSignal.timeout(timeoutMs) : undefined;
    const sent = typeof body === 'string' ? { body, shownBody: hideCredentials(body, secrets) } : {};
    const line: AuthExchange = { method, url, note: this.purpose };
    const bodies: Bodies = { sent: sent.shownBody };
    let exchange: Exchange | undefined;
    try {
      exchange = await network.ask({ url, method, headers: this.#headersFor(url, init), signal, ...sent });
      Object.assign(line, { seq: exchange.seq, status: exchange.status });
      const bytes = await readUpTo(exchange.body, MAX_BODY_BYTES);
      if (!bytes) throw new AuthError(`The response from ${url} is larger than Inspector's limit of 1 MiB.`);
      const payload = payloadOf(bytes);
      if (exchange.undecodable() && parseJson(payload.text) === undefined) throw undecodableError(exchange);
      const shown = hideCredentials(payload.text, secrets);
      if (method !== 'GET') bodies.received = shown;
      const kept = shown === payload.text ? payload : { text: shown };
      if (shown !== '') this.#trace.append({ type: 'http-data', http: exchange.seq, ...kept });
      exchange.end();
      const text = new TextDecoder().decode(bytes);
      return { status: exchange.status, headers: exchange.headers, text, exchange: line };
    } catch (error) {
      const cutOff = exchange?.end(error);
      if (error instanceof Unreachable) line.seq = error.row;
      const failure = exchange?.undecodable()
        ? undecodableError(exchange)
        : explain({ ...this.#config, url }, network, error, signal?.aborted, cutOff);
      line.note = failure.message;
      throw failure;
    } finally {
      this.#onExchange(line, bodies);
    }
  }

  /** The headers of the settings may be what a gateway in front of the server wants, and go nowhere else. */
  #headersFor(url: string, init: RequestInit): Headers {
    const headers = new Headers({
      'user-agent': `${CLIENT_INFO.name}/${CLIENT_INFO.version}`,
      accept: 'application/json',
      'accept-encoding': usualCodings(url),
    });
    const isOwn = new URL(url).origin === new URL(this.#config.url).origin;
    const given = isOwn ? Object.entries(this.#config.headers) : [];
    for (const [name, value] of [...given, ...new Headers(init.headers)]) headers.set(name, value);
    return headers;
  }

  async close(): Promise<void> {
    await this.#network?.close();
  }
}
