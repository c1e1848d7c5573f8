// A scripted chat-completions endpoint on loopback, which streams as real ones do.

import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onEnd } from './lifetime.ts';

type Reply = (response: ServerResponse) => void;

export interface ScriptedModel {
  baseUrl: string;
  requests: { headers: IncomingHttpHeaders; body: unknown }[];
}

const event = (chunk: object): string =>
  `data: ${JSON.stringify({ object: 'chat.completion.chunk', ...chunk })}\n\n`;

/** `ending` is a finish reason, or `cut` or `hang` for a stream that has none. */
export const streams =
  (deltas: object[], ending = 'stop'): Reply =>
  (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const text = deltas
      .map((delta) => event({ choices: [{ index: 0, delta, finish_reason: null }] }))
      .join('');
    if (ending === 'cut' || ending === 'hang')
      return void response.write(text, () => ending === 'cut' && response.destroy());
    response.write(text + event({ choices: [{ index: 0, delta: {}, finish_reason: ending }] }));
    return void response.end(
      `${event({ choices: [], usage: { prompt_tokens: 120, completion_tokens: 7 } })}data: [DONE]\n\n`,
    );
  };

export const says = (text: string, ending?: string): Reply =>
  streams(
    [{ role: 'assistant', content: '' }, ...text.split(/(?= )/).map((content) => ({ content }))],
    ending,
  );

/** The arguments come a few characters at a time. */
export const calls = (...wanted: [name: string, written: string][]): Reply =>
  streams(
    wanted.flatMap(([name, written], index) => [
      {
        tool_calls: [{ index, id: `${name}-${index}`, type: 'function', function: { name, arguments: '' } }],
      },
      ...(written.match(/.{1,4}/gsu) ?? []).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
    'tool_calls',
  );

/** A reply that ends after the name of its call, before any argument. */
export const cutCall = (name: string, ending: string): Reply =>
  streams([{ tool_calls: [{ index: 0, id: 'cut', function: { name, arguments: '' } }] }], ending);

export const refuses =
  (status: number, message: string, headers = {}): Reply =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify({ error: { message } }));

export const scriptedModel = (...replies: Reply[]): Promise<ScriptedModel> =>
  ruledModel(() => replies.shift());

interface Body {
  model: string;
  messages: { role: string; content: string }[];
  tools?: { function: { name: string; description?: string } }[];
}

export interface Asked extends Body {
  /** The user's last message. */
  prompt: string;
  /** How many replies have followed it. */
  step: number;
  /** How often this model has had that message, at this step, before. */
  run: number;
}

/** Its replies depend on what is asked, and so not on the order in which concurrent requests arrive. */
export async function ruledModel(
  rule: (asked: Asked) => Reply | undefined | Promise<Reply>,
): Promise<ScriptedModel> {
  const counts = new Map<string, number>();
  const askedBy = (body: Body): Asked => {
    const at = body.messages.findLastIndex(({ role }) => role === 'user');
    const prompt = body.messages[at]?.content ?? '';
    const step = body.messages.slice(at).filter(({ role }) => role === 'assistant').length;
    const key = JSON.stringify([body.model, prompt, step]);
    const run = counts.get(key) ?? 0;
    counts.set(key, run + 1);
    return { ...body, prompt, step, run };
  };
  const requests: ScriptedModel['requests'] = [];
  const server = createServer((request, response) => {
    void json(request).then(async (body) => {
      requests.push({ headers: request.headers, body });
      const reply = request.url === '/v1/chat/completions' ? await rule(askedBy(body as Body)) : undefined;
      return (reply ?? refuses(404, 'The script has no such reply.'))(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}
