// Log messages and subscriptions.

import { membersOf } from '@inspector/json/text';
import { LISTEN_METHOD, META } from '@inspector/protocol/constants';
import { INVALID_PARAMS } from '@inspector/protocol/json-rpc';
import { type Check, inBoth } from '../check.ts';
import { answerText, errorOf, type Exchange, type Heard } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectError, expectResult, fail, skip } from '../verdict.ts';

const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';
const LISTS_THAT_CHANGE = ['tools', 'prompts', 'resources'];

const logIn = ({ heard }: Subject): Heard | undefined =>
  heard.find(({ value }) => value.method === 'notifications/message');

const setLogLevel: Check = {
  id: 'set-log-level',
  level: 'advice',
  spec: { legacy: 'server/utilities/logging#setting-log-level' },
  expects: 'A server that declares logging answers logging/setLevel.',
  fails: 'declares logging, and has no handler',
  fix: 'Answer logging/setLevel with {}, or do not declare logging. Some clients send it as they connect.',
  async run(subject) {
    subject.require('logging');
    // A server may have one level for all of its clients, and at this one they miss nothing.
    expectResult(await subject.request('logging/setLevel', { level: 'debug' }), 'logging/setLevel');
  },
};

const invalidLogLevel: Check = {
  id: 'invalid-log-level',
  level: 'SHOULD',
  spec: inBoth('server/utilities/logging#error-handling'),
  expects: 'An invalid log level gets error -32602.',
  fails: 'accepts any level',
  fix: 'Return error -32602 for any level but the eight of the specification.',
  async run(subject) {
    subject.require('logging');
    const exchange = await (subject.era === 'modern'
      ? subject.cheap({ meta: { [META.logLevel]: 'loud' } })
      : subject.request('logging/setLevel', { level: 'loud' }));
    expectError(exchange, 'The log level "loud"', INVALID_PARAMS);
  },
};

const loggingDeclared: Check = {
  id: 'logging-declared',
  level: 'MUST',
  spec: inBoth('server/utilities/logging#capabilities'),
  expects: 'A server that sends log messages declares logging.',
  fails: 'logs without declaring it',
  fix: 'Declare the logging capability, or log to stderr.',
  stage: 'watch',
  run(subject) {
    const log = logIn(subject);
    if (log && !subject.capability('logging'))
      fail('The server sent a log message, but does not declare logging.', log);
  },
};

const unaskedLogs: Check = {
  id: 'unasked-logs',
  level: 'MUST',
  spec: { modern: 'server/utilities/logging#per-request-log-level' },
  expects: 'No log message is sent for a request without a log level.',
  fails: 'logs each request',
  fix: `Send notifications/message only for a request whose _meta has ${META.logLevel}.`,
  stage: 'watch',
  run(subject) {
    const log = logIn(subject);
    if (log) fail('The server sent a log message that no request asked for.', log);
  },
};

const tagOf = ({ value }: Heard): unknown => membersOf(membersOf(value.params)._meta)[META.subscriptionId];

/** Asks for changes of one list, and keeps what comes in the first moments. */
async function listened(subject: Subject): Promise<{ exchange: Exchange; list: string; notices: Heard[] }> {
  const declared = LISTS_THAT_CHANGE.find((name) => subject.capability(name)?.listChanged);
  const list = declared ?? 'tools';
  const client = await subject.shared();
  const exchange = client.begin(LISTEN_METHOD, { notifications: { [`${list}ListChanged`]: true } });
  const notices = (): Heard[] =>
    client.heard.filter(
      ({ seq, value: { method } }) =>
        seq > exchange.seq && typeof method === 'string' && method !== 'notifications/message',
    );
  const isOver = (): boolean =>
    Boolean(exchange.response ?? exchange.silence ?? (exchange.http?.hasEnded || undefined));
  await client.until(() => notices().length > 0 || isOver());
  await client.quiet();
  const heard = notices();
  if (heard.length === 0 && isOver()) await client.answer(exchange);
  if (!isOver()) await client.cancel(exchange);
  if (errorOf(exchange) && declared === undefined) skip('The server has nothing to subscribe to.');
  return { exchange, list, notices: heard };
}

const listenAcknowledged: Check = {
  id: 'listen-acknowledged',
  level: 'MUST',
  spec: { modern: 'basic/patterns/subscriptions#acknowledgment' },
  expects: "A subscription begins with an acknowledgment, and each of its messages has the request's id.",
  fails: 'leaves the id out of the acknowledgment',
  fix: `Send ${ACKNOWLEDGED} first, and put ${META.subscriptionId} into the _meta of each notification.`,
  async run(subject) {
    const { exchange, notices } = await subject.once(listened);
    const [first] = notices;
    if (!first) fail(`${LISTEN_METHOD} got ${answerText(exchange)}, and no acknowledgment.`, exchange);
    if (first.value.method !== ACKNOWLEDGED)
      fail('The subscription did not begin with an acknowledgment.', { ...first, exchange });
    const untagged = notices.find((notice) => tagOf(notice) !== exchange.id);
    if (untagged) fail("A message of the subscription lacks the request's id.", { ...untagged, exchange });
  },
};

const listenFilter: Check = {
  id: 'listen-filter',
  level: 'MUST',
  spec: { modern: 'basic/patterns/subscriptions#opening-a-stream' },
  expects: 'A subscription acknowledges and sends only what was asked for. No change is caused to see more.',
  fails: 'sends every kind of change',
  fix: 'Send only the kinds that params.notifications names.',
  async run(subject) {
    const { exchange, list, notices } = await subject.once(listened);
    if (notices.length === 0) skip('The subscription was not acknowledged.');
    const isUnasked = ({ value: { method, params } }: Heard): boolean =>
      method === ACKNOWLEDGED
        ? Object.entries(membersOf(membersOf(params).notifications)).some(
            ([key, on]) => key !== `${list}ListChanged` && (Array.isArray(on) ? on.length > 0 : on === true),
          )
        : method !== `notifications/${list}/list_changed` && method !== 'notifications/cancelled';
    const unasked = notices.find(isUnasked);
    if (unasked)
      fail('The subscription has a kind of notification that was not asked for.', { ...unasked, exchange });
  },
};

export const NOTIFICATION_CHECKS = [
  setLogLevel,
  invalidLogLevel,
  loggingDeclared,
  unaskedLogs,
  listenAcknowledged,
  listenFilter,
];
