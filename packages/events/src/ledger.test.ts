import { parseJson } from '@inspector/json/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ledger } from './ledger.ts';

const message = (dir, body, rest) => ({
  type: 'message',
  dir,
  text: typeof body === 'string' ? body : JSON.stringify(body),
  ...rest,
});
const rpc = (members) => ({ jsonrpc: '2.0', ...members });
const ask = (id, params, dir = 'out') => message(dir, rpc({ id, method: 'tools/call', params }));
const answer = (id, members = { result: { a: 1 } }, rest = {}) =>
  message('in', rpc({ id, ...members }), rest);
const notify = (dir, name, params) => message(dir, rpc({ method: `notifications/${name}`, params }));
const abandon = (request, outcome) => ({ type: 'abandon', request, outcome, reason: 'why' });
const post = (seq) => ({
  type: 'http-request',
  method: 'POST',
  url: 'http://a.test/',
  headers: [],
  message: seq,
});
const status = (http, code) => ({ type: 'http-response', http, status: code, headers: [] });
const FAILED = { error: { code: -32_700, message: 'no' } };

/** Each event comes 10 ms after the last. */
function fold(...bodies) {
  const ledger = new Ledger();
  const entries = bodies.flatMap((body, seq) =>
    ledger.add({ ...body, seq, time: seq * 10 }, parseJson(body.text ?? ''), body.text?.length ?? 0),
  );
  const rows = [...ledger.views.protocol];
  return {
    ledger,
    rows,
    outcomes: rows.map(({ outcome, kind }) => outcome ?? kind),
    errors: entries.flatMap(({ error }) => error ?? []),
  };
}

describe('an exchange', () => {
  test.each([
    [{ result: {} }, 'ok'],
    [{ result: null }, 'ok'],
    [{ result: {}, error: null }, 'ok'],
    [{ result: { isError: true } }, 'tool-error'],
    [FAILED, 'protocol-error'],
    [{ result: {}, ...FAILED }, 'protocol-error'],
    [{}, 'protocol-error'],
  ])('answered with %j is %s', (members, outcome) => {
    const { rows } = fold(ask(1, { name: 'order' }), answer(1, members));
    expect(rows).toMatchObject([{ method: 'tools/call', name: 'order', outcome, duration: 10, response: 1 }]);
  });

  test('takes in its progress, and leaves that of others alone', () => {
    const { ledger, rows } = fold(
      ask(1, { _meta: { progressToken: 't' } }),
      notify('in', 'progress', { progressToken: 't', progress: 1, total: 2 }),
      notify('in', 'progress', { progressToken: 'other', progress: 2 }),
      answer(1),
    );
    expect(rows).toMatchObject([{ progress: { progress: 1, total: 2 } }, { kind: 'notification' }]);
    expect(ledger.eventsOf(rows[0])).toEqual([0, 1, 3]);
  });

  test.each(['cancelled', 'timed-out'])('that was %s stays so when its answer comes late', (outcome) => {
    const { rows, errors } = fold(
      ask(1),
      notify('out', 'cancelled', { requestId: 1 }),
      abandon(0, outcome),
      ask(2),
      answer(1),
    );
    expect(rows).toMatchObject([
      { outcome, reason: 'why', late: true, response: 4, duration: 10 },
      { outcome: 'pending' },
    ]);
    expect(errors).toEqual([]);
  });

  test('is told from one with the same id in the other direction, or of another type', () => {
    const { outcomes, errors } = fold(ask(1), ask(1, {}, 'in'), ask('1'), answer('1'));
    expect([outcomes, errors]).toEqual([['pending', 'pending', 'ok'], []]);
  });

  test('may use the id of one that has ended', () => {
    const { outcomes, errors } = fold(ask(1), answer(1), ask(1), answer(1, FAILED));
    expect([outcomes, errors]).toEqual([['ok', 'protocol-error'], []]);
  });

  test('is answered by a part of a batch', () => {
    const batch = message('in', [rpc({ id: 2, ...FAILED }), rpc({ id: 1, result: {} })]);
    expect(fold(ask(1), ask(2), batch).outcomes).toEqual(['ok', 'protocol-error']);
  });

  test.each([
    `{'jsonrpc': '2.0', 'id': 2, 'result': {}}`,
    '{"result":{"id":1,"n":NaN},"jsonrpc":"2.0","id":2}',
  ])('fails on %s, which is not JSON', (text) => {
    expect(fold(ask(1), ask(2), message('in', text)).outcomes).toEqual(['pending', 'protocol-error']);
  });
});

describe('a response that does not name its request', () => {
  test.each([
    ['an id of another type', [ask(1), ask(2), answer('2')], ['pending', 'ok'], 'id-type'],
    ['a wrong id, one request open', [ask(1), answer(7)], ['ok'], 'id-wrong'],
    ['no id, one request open', [ask(1), answer(undefined)], ['ok'], 'id-wrong'],
    ['a wrong id, two open', [ask(1), ask(2), answer(7)], ['pending', 'pending', 'response'], 'unasked'],
    ['none open', [answer(7)], ['response'], 'unasked'],
    ['a second answer', [ask(1), answer(1), ask(2), answer(1, FAILED)], ['ok', 'pending'], 'twice'],
    [
      'an answer to a notification',
      [notify('out', 'initialized'), ask(1), answer(null, FAILED)],
      ['notification', 'pending', 'response'],
      'answers-notification',
    ],
    [
      "a wrong id in the request's own HTTP response",
      [ask(1), ask(2), post(1), answer(7, undefined, { http: 2 })],
      ['pending', 'ok'],
      'id-wrong',
    ],
  ])('%s', (_, events, outcomes, error) => {
    expect(fold(...events)).toMatchObject({ outcomes, errors: [error] });
  });

  test('is no error in an HTTP refusal', () => {
    const events = [ask(1), post(0), status(1, 400), answer(null, FAILED, { http: 1 })];
    expect(fold(...events)).toMatchObject({ outcomes: ['protocol-error'], errors: [] });
  });

  test('belongs to text of ours that was no message', () => {
    const events = [ask(1), message('out', '{oops'), answer(null, FAILED)];
    expect(fold(...events)).toMatchObject({ outcomes: ['pending', 'protocol-error'], errors: [] });
  });

  test('does not belong to such text once the server has answered something later', () => {
    const events = [message('out', '{oops'), ask(1), answer(1), ask(2), answer(null, FAILED)];
    expect(fold(...events).outcomes).toEqual(['invalid', 'ok', 'protocol-error']);
  });
});

test.each([
  [[status(0, 202)], undefined, 'ok'],
  [[status(0, 404)], undefined, 'protocol-error'],
  [[status(0, 200)], 'ECONNRESET', 'lost'],
  [[], undefined, 'cancelled'],
])('an HTTP exchange with %j and the error %s is %s', (events, error, outcome) => {
  const { ledger, rows } = fold(post(), ...events, { type: 'http-end', http: 0, error });
  expect([rows, [...ledger.views.network]]).toMatchObject([[], [{ outcome, reason: error }]]);
});

test('output and process markers are in the views where people look for them', () => {
  const { views } = fold(
    { type: 'stderr', text: 'a' },
    { type: 'stdout', text: 'b' },
    { type: 'exit', code: 7, signal: null },
  ).ledger;
  expect([...views.console].map(({ kind }) => kind)).toEqual(['stderr', 'stdout', 'marker']);
  expect([...views.protocol]).toMatchObject([{ kind: 'stdout' }, { name: 'process exited with code 7' }]);
});

describe('properties', () => {
  const settings = { seed: 5, numRuns: 300 };

  test('answers in any order find their own requests', () => {
    const ids = Array.from({ length: 12 }, (_, id) => (id % 3 === 0 ? `id-${id}` : id));
    fc.assert(
      fc.property(fc.shuffledSubarray(ids), (answered) => {
        const { rows, errors } = fold(...ids.map((id) => ask(id)), ...answered.map((id) => answer(id)));
        const expected = ids.map((id) =>
          answered.includes(id) ? ids.length + answered.indexOf(id) : undefined,
        );
        expect([rows.map(({ response }) => response), errors]).toEqual([expected, []]);
      }),
      settings,
    );
  });

  test('whatever is sent, each message is in a row, and rows keep their order', () => {
    const id = fc.constantFrom(1, 2, '1', '', null, {}, 1.5);
    const part = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.record(
        {
          jsonrpc: fc.constant('2.0'),
          id,
          method: fc.constantFrom('ping', 'notifications/progress', 'notifications/cancelled', 7),
          params: fc.record({ requestId: id, progressToken: id, _meta: fc.record({ progressToken: id }) }),
          result: fc.constantFrom({}, null),
          error: fc.constantFrom({}, null),
        },
        { requiredKeys: [] },
      ),
    );
    const event = fc
      .tuple(fc.constantFrom('in', 'out'), fc.oneof(part, fc.array(part, { maxLength: 3 })))
      .map(([dir, body]) => message(dir, body));
    fc.assert(
      fc.property(fc.array(event, { size: 'medium', maxLength: 30 }), (events) => {
        const { ledger, rows } = fold(...events);
        const held = new Set(rows.flatMap((row) => ledger.eventsOf(row)));
        expect(held.size).toBe(events.length);
        expect(
          rows.every(
            (row, at) => ledger.rowOf(row.seq).seq === row.seq && row.seq > (rows[at - 1]?.seq ?? -1),
          ),
        ).toBe(true);
      }),
      settings,
    );
  });
});
