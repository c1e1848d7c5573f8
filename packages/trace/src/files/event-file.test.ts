import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { EventFile } from './event-file.ts';

function open(isWritable = () => true) {
  const folder = mkdtempSync(join(tmpdir(), 'event-file-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'trace.jsonl');
  const file = new EventFile(
    path,
    { format: 'inspector-trace', version: 1 },
    () => {},
    () => openSync(isWritable() ? path : folder, 'w+'),
  );
  const stored = () => {
    file.close();
    return readFileSync(path, 'utf8')
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
  };
  return { file, stored };
}

const text = fc
  .tuple(
    fc.string({ unit: fc.constantFrom('a', '"', '\\', '\n', '\0', '日', '🌏') }),
    fc.constantFrom(1, 1, 5000),
  )
  .map(([part, times]) => part.repeat(times));
const members = {
  type: fc.constant('message'),
  dir: fc.constantFrom('in', 'out'),
  text,
  http: fc.nat(),
  eventId: text,
};
const body = fc.oneof(
  fc.record(members, { requiredKeys: ['type', 'dir', 'text'] }),
  fc.record({ type: fc.constant('exit'), code: fc.nat() }),
);
const time = fc.nat(3000).map((microseconds) => (1_798_700_000_000_000 + microseconds) / 1000);

test('events are read as they were appended: from the file, and from memory while it cannot be written', () => {
  const property = fc.property(
    fc.array(fc.tuple(body, time), { minLength: 1 }),
    fc.boolean(),
    (given, works) => {
      let isWritable = works;
      const { file, stored } = open(() => isWritable);
      const events = given.map(([each, at], seq) => ({ ...each, seq, time: at }));
      for (const event of events) file.append(event);
      expect(events.map(({ seq }) => file.read(seq))).toEqual(events);
      expect(file.readFrom(0, 2 ** 30)).toEqual(events);
      expect([file.read(events.length), file.backlog > 0]).toEqual([undefined, !works]);
      isWritable = true;
      expect(stored()).toEqual(events);
    },
  );
  fc.assert(property, { seed: 24, numRuns: 60 });
});

test('a long text is read in pieces, none of which ends within a character', () => {
  const { file, stored } = open();
  const event = { seq: 0, time: 1, type: 'message', dir: 'in', text: '"🌏\n日'.repeat(300_000) };
  file.append(event);
  const pieces = [...file.longText(0)];
  expect(pieces.length).toBeGreaterThan(10);
  expect(Buffer.concat(pieces.map((piece) => Buffer.from(piece))).toString() === event.text).toBe(true);
  expect(file.readClipped(0).clipped).toBe(true);
  expect(stored()[0].text === event.text).toBe(true);
});
