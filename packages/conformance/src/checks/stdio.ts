import { durationText } from '@inspector/transport/timeouts';
import type { Check } from '../check.ts';
import { expectResponse, fail } from '../verdict.ts';

const stdoutClean: Check = {
  id: 'stdout-clean',
  level: 'MUST',
  spec: { legacy: 'basic/transports#stdio', modern: 'basic/transports/stdio' },
  transports: ['stdio'],
  expects: 'stdout holds only messages, each on one line.',
  fails: 'prints a log line',
  fix: 'Write logs to stderr, and each message as one line.',
  stage: 'watch',
  run({ heard }) {
    const found = heard.find(({ isDamaged }) => isDamaged);
    if (found)
      fail('stdout has something that is not one message on a line.', { ...found, exchange: undefined });
  },
};

const joinedMessages: Check = {
  id: 'joined-messages',
  level: 'MUST',
  spec: { legacy: 'basic/transports#stdio', modern: 'basic/transports/stdio' },
  transports: ['stdio'],
  expects: 'Two messages in one write are both answered.',
  fails: 'takes each read for one message',
  fix: 'Read stdin by lines.',
  async run(subject) {
    const client = await subject.shared();
    const sent = [subject.beginCheap(client, { joinsNext: true }), subject.beginCheap(client)];
    for (const exchange of await Promise.all(sent.map((each) => client.answer(each))))
      expectResponse(exchange, 'One of two requests in one write');
  },
};

const stdinClosed: Check = {
  id: 'stdin-closed',
  level: { legacy: 'advice', modern: 'SHOULD' },
  spec: { legacy: 'basic/lifecycle#shutdown', modern: 'basic/transports/stdio#shutdown' },
  transports: ['stdio'],
  expects: 'The server exits when its stdin is closed.',
  fails: 'has a timer that keeps it running',
  fix: 'Exit at the end of stdin. Otherwise a host that crashes leaves the server running.',
  stage: 'closing',
  async run(subject) {
    const client = await subject.shared();
    const last = await subject.cheap();
    client.endInput();
    const hasExited = await client.until(() => client.ending !== undefined);
    await subject.disconnect();
    if (!hasExited)
      fail(
        `The server still ran ${durationText(subject.target.patienceMs)} after its stdin was closed.`,
        last,
      );
  },
};

export const STDIO_CHECKS = [stdoutClean, joinedMessages, stdinClosed];
