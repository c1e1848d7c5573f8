import { describe } from '@inspector/checks/spec/scan';
import { membersOf } from '@inspector/json/text';
import { METHOD_NOT_FOUND, PARSE_ERROR } from '@inspector/protocol/json-rpc';
import { type Check, inBoth, UNKNOWN } from '../check.ts';
import { answerText, errorOf, type Exchange, type Heard, isResponse } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectError, expectResponse, fail } from '../verdict.ts';

const CONCURRENT = 5;

export const unknownMethodAnswer = (subject: Subject): Promise<Exchange> =>
  subject.request(UNKNOWN.method, {});

/** Sends what has no id, and then a request, by whose answer any response to the first is due. */
async function reactionTo(subject: Subject, text: string): Promise<Exchange> {
  const client = await subject.shared();
  const exchange = client.send(text);
  if (subject.target.transport === 'http') {
    const { http } = await client.answer(exchange);
    // A stream has only begun by then.
    if (http) await client.until(() => http.hasEnded || exchange.response !== undefined);
    return exchange;
  }
  await subject.cheap();
  await client.quiet();
  exchange.response = client.heard.find(
    (each) => each.seq > exchange.seq && isResponse(each) && !each.exchange,
  );
  exchange.silence ??= client.ending;
  return exchange;
}

export const unknownNotificationAnswer = (subject: Subject): Promise<Exchange> =>
  reactionTo(subject, JSON.stringify({ jsonrpc: '2.0', method: 'notifications/inspector/no-such-event' }));

export function expectEcho(exchange: Exchange, what: string): void {
  const [{ id }, echoed] = [exchange, expectResponse(exchange, what).value.id];
  if (echoed !== id)
    fail(
      `${what} was answered with ${echoed === undefined ? 'no id' : `${describe(echoed)} as its id`}.`,
      exchange,
    );
}

const ids: Check = {
  id: 'ids',
  level: 'MUST',
  spec: inBoth('basic#requests'),
  expects: 'A response has the id of its request, be it a string or an integer, 0 included.',
  fails: 'takes the id 0 for none',
  fix: 'Send the id back as it came, without converting it. 0 is a valid id.',
  async run(subject) {
    for (const id of ['inspector', String(subject.target.nextId()), 0, Number.MAX_SAFE_INTEGER])
      expectEcho(await subject.cheap({ id }), `A request with the id ${JSON.stringify(id)}`);
  },
};

const unknownMethod: Check = {
  id: 'unknown-method',
  level: 'MUST',
  spec: inBoth('basic#messages'),
  expects: 'An unknown method gets error -32601, as JSON-RPC says.',
  fails: 'returns {} for any method that it does not know',
  fix: 'Return error -32601. That is how a client learns what a server supports.',
  async run(subject) {
    expectError(await subject.once(unknownMethodAnswer), 'An unknown method', METHOD_NOT_FOUND);
  },
};

const unknownNotification: Check = {
  id: 'unknown-notification',
  level: 'MUST',
  spec: inBoth('basic#notifications'),
  expects: 'An unknown notification gets no response.',
  fails: 'answers it with "Method not found"',
  fix: 'Send nothing for a message that has no id.',
  async run(subject) {
    const exchange = await subject.once(unknownNotificationAnswer);
    // An HTTP error may explain itself in its body.
    if (exchange.response && (exchange.http?.status ?? 200) < 400)
      fail(`An unknown notification got ${answerText(exchange)}.`, exchange);
  },
};

const malformedJson: Check = {
  id: 'malformed-json',
  level: 'advice',
  spec: inBoth('basic#messages'),
  expects: 'Text that is not JSON gets error -32700, as JSON-RPC says.',
  fails: 'passes over it in silence',
  fix: 'Catch the parse error, return error -32700, and go on.',
  stage: 'risky',
  provokes: true,
  async run(subject) {
    const exchange = await reactionTo(subject, '{"jsonrpc":"2.0","method":');
    if (errorOf(exchange)?.code !== PARSE_ERROR)
      fail(`Text that is not JSON got ${answerText(exchange)}, not error ${PARSE_ERROR}.`, exchange);
  },
};

const concurrentRequests: Check = {
  id: 'concurrent-requests',
  level: 'advice',
  spec: inBoth('basic#requests'),
  expects: `${CONCURRENT} requests at once are all answered, in any order.`,
  fails: 'keeps the id of the latest request in one variable',
  fix: 'Keep the state of each request apart. Hosts ask for all lists at once.',
  async run(subject) {
    const client = await subject.shared();
    const sent = Array.from({ length: CONCURRENT }, () => subject.beginCheap(client));
    for (const exchange of await Promise.all(sent.map((each) => client.answer(each))))
      expectResponse(exchange, `One of ${CONCURRENT} requests at once`);
  },
};

const responseShape: Check = {
  id: 'response-shape',
  level: 'MUST',
  spec: inBoth('basic#responses'),
  expects:
    'A response has "jsonrpc": "2.0", and either a result or an error with an integer code and a message.',
  fails: 'writes an error code as a string',
  fix: 'Send {"jsonrpc": "2.0", "id": …} with "result": {…}, or with "error": {"code": …, "message": "…"}.',
  stage: 'watch',
  run({ heard }) {
    // The body of an HTTP error need not be a response.
    const isExcused = ({ exchange, value }: Heard): boolean =>
      (exchange?.http?.status ?? 200) >= 400 && value.id !== exchange?.id;
    for (const each of heard.filter((one) => isResponse(one) && !isExcused(one))) {
      const { value } = each;
      const { code, message } = membersOf(value.error);
      if (value.jsonrpc !== '2.0') fail('A response lacks "jsonrpc": "2.0".', each);
      if ('result' in value && 'error' in value) fail('A response has both a result and an error.', each);
      if ('error' in value && !(Number.isInteger(code) && typeof message === 'string'))
        fail('An error lacks an integer code or a message.', each);
    }
  },
};

const oneResponse: Check = {
  id: 'one-response',
  level: 'MUST',
  spec: inBoth('basic#responses'),
  expects: 'No request is answered twice.',
  fails: 'sends an error, and then goes on to send a result',
  fix: 'Return from the handler once it has answered.',
  stage: 'watch',
  run({ heard }) {
    const second = heard.find(
      (each) => isResponse(each) && each.exchange?.id !== undefined && each.exchange.response !== each,
    );
    if (second?.exchange)
      fail('A request was answered twice.', second.exchange, { ...second, exchange: undefined });
  },
};

const serverRequests: Check = {
  id: 'server-requests',
  level: 'MUST',
  spec: { legacy: 'basic/lifecycle#operation', modern: 'basic/transports/stdio#receiving-messages' },
  expects:
    'A client that declares no capability is sent no request but ping. From 2026-07-28 on, it is sent none.',
  fails: 'asks every client for its roots',
  fix: "Look at the client's capabilities first. From 2026-07-28 on, ask with an input_required result.",
  stage: 'watch',
  run({ heard, era }) {
    const found = heard.find(
      ({ value }) => 'id' in value && 'method' in value && (era === 'modern' || value.method !== 'ping'),
    );
    if (found) fail('The server sent a request that this client must not be sent.', found);
  },
};

export const JSON_RPC_CHECKS = [
  ids,
  unknownMethod,
  unknownNotification,
  malformedJson,
  concurrentRequests,
  responseShape,
  oneResponse,
  serverRequests,
];
