import { bytesOf } from '@inspector/trace/payload';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { StderrReader } from './stderr-reader.ts';
import { StdoutReader } from './stdout-reader.ts';

const settings = { seed: 13, numRuns: 500 };
const response = (id, text = '') => ({ jsonrpc: '2.0', id, result: { text } });
const line = (id, text) => JSON.stringify(response(id, text));
/** Line breaks are framing, and the only bytes that are not kept. */
const withoutBreaks = (bytes) => bytes.toString('latin1').replaceAll(/[\r\n]/g, '');
const joined = (payloads) => withoutBreaks(Buffer.concat(payloads.map(bytesOf)));
const values = (pieces) => pieces.flatMap(({ value }) => value ?? []);

/** Feeds the bytes in chunks of the given sizes, over and over, with a pause after those that ask for one. */
function feed(reader, bytes, cuts) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const { size, pause } = cuts[turn % cuts.length];
    reader.push(bytes.subarray(at, (at += size)));
    if (pause) reader.idle();
  }
  reader.idle();
}

/** `live` holds what was handed out before the stream ended, since a server that waits never ends it. */
function readStdout(data, cuts = [{ size: Infinity }], limit) {
  const [pieces, oversized] = [[], []];
  const listener = { piece: (piece) => pieces.push(piece), oversized: (start) => oversized.push(start) };
  const reader = new StdoutReader(listener, limit);
  feed(reader, Buffer.from(data), cuts);
  const live = [...pieces];
  reader.end();
  return { pieces, live, oversized };
}

const cutsWith = (pause) =>
  fc.array(fc.record({ size: fc.integer({ min: 1, max: 90 }), pause }), { minLength: 1 });
const anyCuts = cutsWith(fc.boolean());
const steadyCuts = cutsWith(fc.constant(false));
const text = fc.string({ unit: fc.constantFrom(...Array.from('a 日🌏"\\{}[]\n\r')) });
const noise = fc.oneof(
  text,
  fc.constantFrom(
    '\uFEFF',
    '{\n',
    '{\n  a: 1\n}\n',
    '{"level":30}\n',
    '50%\r',
    '{"id":',
    'Content-Length: 9\r\n\r\n',
  ),
  fc.constant(JSON.stringify(Array.from({ length: 20 }, (_, id) => ({ id })))),
);
const frames = fc.array(
  fc.record({
    before: fc.oneof(fc.constant(''), noise),
    text,
    indented: fc.boolean(),
    end: fc.constantFrom('\n', '\n', '\r\n', ''),
  }),
);

function streamOf(list) {
  const frame = ({ before, text: content, indented, end }, id) =>
    indented
      ? `${before}\n${JSON.stringify(response(id, content), null, 2)}\n`
      : before + line(id, content) + end;
  return Buffer.from(list.map(frame).join(''));
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 4 })), { minLength: 1 });
const corrupt = (bytes, changes) =>
  changes.reduce((current, [place, removed, added]) => {
    const at = place % (current.length + 1);
    return Buffer.concat([current.subarray(0, at), added, current.subarray(at + removed)]);
  }, bytes);
const corrupted = fc.tuple(frames, edits).map(([list, changes]) => corrupt(streamOf(list), changes));

describe('stdout, split at random', () => {
  test('every message is found among any noise, without waiting for the end', () => {
    fc.assert(
      fc.property(frames, anyCuts, (list, cuts) => {
        const { live } = readStdout(streamOf(list), cuts);
        expect(values(live)).toEqual(list.map((frame, id) => response(id, frame.text)));
      }),
      settings,
    );
  });

  test('no byte of a corrupted stream is lost, changed or moved', () => {
    fc.assert(
      fc.property(corrupted, anyCuts, (bytes, cuts) => {
        expect(joined(readStdout(bytes, cuts).pieces)).toBe(withoutBreaks(bytes));
      }),
      settings,
    );
  });

  test('where the chunks end makes no difference', () => {
    fc.assert(
      fc.property(corrupted, steadyCuts, (bytes, cuts) => {
        expect(readStdout(bytes, cuts)).toEqual(readStdout(bytes));
      }),
      settings,
    );
  });

  test('after any corruption, the next whole line is understood', () => {
    fc.assert(
      fc.property(corrupted, anyCuts, (bytes, cuts) => {
        const { live } = readStdout(Buffer.concat([bytes, Buffer.from(`\n${line('next')}\n`)]), cuts);
        expect(live.at(-1)).toMatchObject({ type: 'message', text: line('next'), value: response('next') });
      }),
      settings,
    );
  });

  test('each line past the limit is refused once, and its neighbours are kept', () => {
    const limit = 100;
    fc.assert(
      fc.property(fc.array(fc.nat(200)), anyCuts, (lengths, cuts) => {
        const lines = lengths.map((length, id) => line(id, 'x'.repeat(length)));
        const { pieces, oversized } = readStdout(lines.map((each) => `${each}\n`).join(''), cuts, limit);
        expect(pieces.map((piece) => piece.text)).toEqual(lines.filter(({ length }) => length <= limit));
        expect(oversized).toHaveLength(lines.length - pieces.length);
      }),
      settings,
    );
  });
});

test.each([
  ['glued text', `50%${line(1)}\n`, [{ text: '50%', glued: true }, { type: 'message' }]],
  ['two on a line', `${line(1)}${line(2)}\n`, [{ type: 'message' }, { framing: 'shared-line' }]],
  ['no line break', line(1), [{ framing: 'unterminated' }]],
  ['a bare CR for a line break', `${line(1)}\r`, [{ framing: 'unterminated' }]],
  ['text after it, and no line break', `${line(1)}done`, [{ framing: 'unterminated' }]],
  ['a logged record', 'got {"id":1,"result":"a row"}\n', [{ type: 'stdout' }]],
  ['indentation', JSON.stringify(response(1), null, 2), [{ framing: 'multi-line' }]],
  ['a log line in JSON', '{"level":30,"error":"x"}\n', [{ type: 'stdout' }]],
  ['a log of our request', 'got {"jsonrpc":"2.0","id":1,"method":"tools/list"}\n', [{ type: 'stdout' }]],
  ['NaN', '{"jsonrpc":"2.0","id":1,"result":NaN}\n', [{ type: 'message', value: undefined }]],
])('%s is told for what it is', (_, data, expected) => {
  expect(readStdout(data).live).toMatchObject(expected);
});

test('a message that holds another is not torn apart by a pause', () => {
  const outer = { jsonrpc: '2.0', id: 1, result: { inner: response(2), more: true } };
  const { live } = readStdout(`${JSON.stringify(outer)}\n`, [{ size: 1, pause: true }]);
  expect(values(live)).toEqual([outer]);
});

test('a megabyte of messages that begin and never end is one piece', () => {
  const data = '{"id":'.repeat(170_000);
  expect(readStdout(`${data}\n`).pieces).toEqual([{ type: 'stdout', text: data }]);
});

describe('stderr, split at random', () => {
  function readStderr(bytes, cuts) {
    const lines = [];
    const reader = new StderrReader((payload) => lines.push(payload));
    feed(reader, bytes, cuts);
    reader.end();
    return lines;
  }

  test('no byte is lost', () => {
    fc.assert(
      fc.property(corrupted, anyCuts, (bytes, cuts) => {
        expect(joined(readStderr(bytes, cuts))).toBe(withoutBreaks(bytes));
      }),
      settings,
    );
  });

  test('a pause never cuts a character in two', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', size: 'medium' }), anyCuts, (content, cuts) => {
        const lines = readStderr(Buffer.from(content), cuts);
        expect(lines.map((each) => each.text).join('')).toBe(content);
      }),
      settings,
    );
  });

  test('an endless line comes in pieces of whole characters', () => {
    const content = '日'.repeat(1_000_000);
    const lines = readStderr(Buffer.from(content), [{ size: 65_536 }]);
    expect(lines).toHaveLength(3);
    expect(lines.map((each) => each.text).join('') === content).toBe(true);
  });
});

test('long lines come whole, with pauses, stray bytes and short lines between them', () => {
  const long = '日🌏x'.repeat(300_000);
  const stray = Buffer.concat([Buffer.alloc(2_000_000, 'y'), Buffer.from([0xff, 0x0a])]);
  const data = Buffer.concat([
    Buffer.from(`${line(1, long)}\r\n${line(2)}\n`),
    stray,
    Buffer.from(`${line(3, long)}\n`),
  ]);
  const { pieces } = readStdout(data, [{ size: 700_001 }, { size: 500_000, pause: true }]);
  expect(values(pieces).map(({ id, result }) => [id, result.text === long])).toEqual([
    [1, true],
    [2, false],
    [3, true],
  ]);
  expect(joined(pieces) === withoutBreaks(data)).toBe(true);
});
