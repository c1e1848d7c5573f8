// What real hosts and real pipes do. Each is a valid request, which JSON-RPC says must be answered.

import { inAscii } from '@inspector/json/spellings';
import { MODERN_VERSION } from '@inspector/protocol/constants';
import { type Check, inBoth } from '../check.ts';
import { answerText, type Exchange } from '../exchange.ts';
import { isDiscovered, type Opening, reconnected, type Subject } from '../subject.ts';
import { expectResponse, fail, skip } from '../verdict.ts';
import { expectEcho } from './json-rpc.ts';
import { allLists } from './pages.ts';

const FALLBACK = '../2026-07-28/basic/transports/stdio#backward-compatibility';
const NON_ASCII = '確認-é-🍵';
/** After `{"jsonrpc":"2.0","id":"` and the first byte of a character. */
const WITHIN_CHARACTER = 24;

/** As a client of both eras begins: with `server/discover`, and if that is not understood, with `initialize`. */
export async function probed(subject: Subject): Promise<{ probe: Exchange; opening?: Opening }> {
  const client = await subject.alone(MODERN_VERSION);
  const timeoutMs = Math.ceil((2 * subject.startMs) / 1000) * 1000 + subject.target.patienceMs;
  const probe = await client.request('server/discover', {}, { timeoutMs });
  if (isDiscovered(probe)) return { probe };
  client.version = subject.version;
  return { probe, opening: await subject.handshake(client) };
}

const discoverFirst: Check = {
  id: 'discover-first',
  level: 'MUST',
  spec: { legacy: FALLBACK },
  transports: ['stdio', 'http'],
  expects: 'initialize works after server/discover, which Claude Code and Codex send first.',
  fails: 'exits unless its first message is initialize',
  fix: 'Answer an unknown request before initialize with an error, and go on waiting.',
  stage: 'alone',
  async run(subject) {
    const { probe, opening } = await subject.once(probed);
    if (opening && !opening.isAccepted)
      fail(`After server/discover, initialize got ${answerText(opening.exchange)}.`, probe, opening.exchange);
  },
};

const discoverAnswered: Check = {
  id: 'discover-answered',
  level: 'advice',
  spec: { legacy: FALLBACK },
  transports: ['stdio', 'http'],
  expects: 'server/discover before initialize gets an answer, if only an error.',
  fails: 'ignores all before initialize',
  fix: 'Answer it with error -32601. Otherwise a host waits for its timeout at every start.',
  stage: 'alone',
  async run(subject) {
    const { probe, opening } = await subject.once(probed);
    if (opening && !opening.isAccepted) skip('initialize does not work after server/discover.');
    if (!probe.response && !probe.http) fail(`server/discover got ${answerText(probe)}.`, probe);
  },
};

export function expectAccepted({ isAccepted, exchange }: Opening, who: string): void {
  if (!isAccepted) fail(`For ${who}, ${exchange.method} got ${answerText(exchange)}.`, exchange);
}

async function runSecond(subject: Subject, who: string): Promise<void> {
  await subject.shared();
  const opening = await subject.handshake(await subject.newClient());
  expectAccepted(opening, who);
  const { client } = opening;
  expectResponse(await client.answer(subject.beginCheap(client)), `A request of ${who}`);
  expectResponse(await subject.cheap(), 'A request of the first client, once a second had connected,');
}

export const secondClient: Check = {
  id: 'second-client',
  level: 'MUST',
  spec: { legacy: 'basic/transports#streamable-http', modern: 'basic/transports/streamable-http' },
  transports: ['http', 'sse'],
  expects: 'A second client can connect while the first is connected, and both are answered.',
  fails: 'has one transport for all clients',
  fix: 'Make a new server and transport for each session, or for each request if you have no sessions.',
  stage: 'risky',
  run: (subject) => runSecond(subject, 'a second client'),
};

export const secondProcess: Check = {
  id: 'second-process',
  level: 'advice',
  spec: { legacy: 'basic/transports#stdio', modern: 'basic/transports/stdio' },
  transports: ['stdio'],
  expects: 'A second process works while the first runs.',
  fails: 'holds a fixed port or a lock',
  fix: 'Take no fixed port or exclusive lock at the start. Each window of a host starts its own process.',
  run: (subject) => runSecond(subject, 'a second process'),
};

export const laterClient: Check = {
  id: 'later-client',
  level: 'MUST',
  spec: { legacy: 'basic/lifecycle#initialization', modern: 'basic#statelessness' },
  expects: 'A client can connect after the first has gone.',
  fails: 'stays initialized, or leaves a lock file behind',
  fix: 'Over HTTP, make a new server and transport for each session. Over stdio, leave no lock behind.',
  stage: 'closing',
  run: async (subject) => expectAccepted(await subject.once(reconnected), 'a later client'),
};

const afterCancel: Check = {
  id: 'after-cancel',
  level: 'MUST',
  spec: {
    legacy: 'basic/utilities/cancellation#timing-considerations',
    modern: 'basic/patterns/cancellation#timing-considerations',
  },
  expects: 'A request is answered after one that was cancelled, whether in time or too late.',
  fails: 'throws if the cancelled request has ended already',
  fix: 'Ignore the cancellation of a request that you do not know, and end only that one request.',
  async run(subject) {
    const [list] = await subject.once(allLists);
    const client = await subject.shared();
    const running = list ? client.begin(list.method, {}) : subject.beginCheap(client);
    // A request that has not left yet cannot be hung up on.
    if (client.isModern)
      await client.until(() => subject.target.transport !== 'http' || running.http !== undefined);
    await client.cancel(running);
    const ended = await subject.cheap();
    expectResponse(ended, 'A request after a cancelled one');
    await client.cancel(ended);
    await client.quiet();
    expectResponse(await subject.cheap(), 'A request after a late cancellation');
  },
};

/** The id carries the text, since it is all that any server sends back. */
async function textEchoes(subject: Subject): Promise<Exchange[]> {
  const { response } = await subject.cheap({ id: 'ascii' });
  if (response?.value.id !== 'ascii') return [];
  return [
    await subject.cheap({ id: `${NON_ASCII}-1` }),
    // With escapes on the way in, two wrong encodings cannot cancel each other out.
    await subject.cheap({ id: `${NON_ASCII}-2`, respell: inAscii }),
  ];
}

const nonAscii: Check = {
  id: 'non-ascii',
  level: 'MUST',
  spec: inBoth('basic/transports'),
  expects: 'Japanese, accents and emoji arrive and come back unchanged, in the id of a request.',
  fails: "uses the system's code page",
  fix: 'Read and write UTF-8. Over stdio on Windows, set that on stdin and stdout. Over HTTP, Content-Length counts bytes.',
  async run(subject) {
    const echoes = await subject.once(textEchoes);
    if (echoes.length === 0) skip('The server does not send a string id back.');
    for (const exchange of echoes) expectEcho(exchange, `A request with the id "${exchange.id}"`);
  },
};

const splitMessage: Check = {
  id: 'split-message',
  level: 'MUST',
  spec: inBoth('basic/transports'),
  transports: ['stdio', 'http'],
  expects: 'A message that arrives in two writes is understood, even if they split a character.',
  fails: 'decodes each read by itself',
  fix: 'Collect bytes until the message is whole, and only then decode them.',
  async run(subject) {
    expectResponse(await subject.cheap({ splitAt: WITHIN_CHARACTER }), 'A request in two writes');
    const [whole] = await subject.once(textEchoes);
    if (whole && whole.response?.value.id === whole.id)
      expectEcho(
        await subject.cheap({ id: `${NON_ASCII}-3`, splitAt: WITHIN_CHARACTER }),
        'A request that was split within a character',
      );
  },
};

const staysUp: Check = {
  id: 'stays-up',
  level: 'MUST',
  spec: inBoth('basic#responses'),
  expects: 'The server does not crash apart from the checks that report a crash of their own.',
  fails: 'is left by one request in a state in which a later one crashes it',
  fix: 'Look in its stderr for an exception that nothing caught.',
  stage: 'watch',
  run({ lateCrash }) {
    if (lateCrash) throw lateCrash;
  },
};

export const DEPLOYMENT_CHECKS = [
  afterCancel,
  nonAscii,
  splitMessage,
  secondClient,
  secondProcess,
  laterClient,
  discoverFirst,
  discoverAnswered,
  staysUp,
];
