import { expect, test, vi } from 'vitest';
import { extensions, jsonLines } from '../support/extensions.ts';
import { perSuite } from '../support/lifetime.ts';
import { project } from './support.ts';

const open = perSuite(async () => {
  const place = project();
  await place.connect('@shop', extensions('good', 'digest', 'dynamic'), ['--protocol-era', 'modern']);
  return place;
});

test('skills are listed, browsed and verified', async () => {
  const { shop } = await open();
  expect((await shop('skills')).stdout).toMatch(
    /^skill:\/\/good\/SKILL.md \(3 files, 77 B\) {2}About good\n.*\n.*dynamic.*\n$/,
  );
  expect((await shop('skills', 'skill://dynamic/SKILL.md')).stdout).toMatch(
    '  skill://dynamic/references/guide.md\n',
  );
  const all = await shop('skills', '--verify');
  expect(all.code).toBe(7);
  expect(all.stdout).toMatch(
    /1 verified, 1 failed, 1 without digests.\nfailed {2}skill:\/\/digest.*\n.*skill-file-mismatch/,
  );
  const one = await shop(
    'skills',
    'skill://dynamic/SKILL.md',
    '--verify',
    '--require-digests',
    '--format',
    'json',
  );
  expect([one.code, JSON.parse(one.stdout).result.skills[0].outcome]).toEqual([9, 'unverifiable']);
});

test('events are listed and polled, and a replay is no duplicate', async () => {
  const { shop } = await open();
  expect((await shop('events')).stdout).toMatch(/^steady\(count, region\) \[poll, push\] {2}Events that/);
  for (let time = 0; time < 2; time++) {
    const { stdout, stderr } = await shop('poll', 'steady', 'count=1', '--cursor', '0', '--format', 'json');
    expect([JSON.parse(stdout).result.events.length, stderr]).toEqual([1, '']);
  }
  expect((await shop('poll', 'duplicate', '--cursor', '0')).stderr).toMatch('event-duplicate');
});

test('a stream prints events and findings, and ends with its command', async () => {
  const { shop } = await open();
  const { code, stdout, stderr } = await shop('stream', 'closing', '--max-events', '4');
  expect([code, jsonLines(stdout).map(({ eventId }) => eventId)]).toEqual([0, ['e1', 'e2', 'e2', 'e3']]);
  expect(stderr).toMatch(/Reconnecting from the last cursor[^]*event-redelivered/);
  await vi.waitFor(async () => expect((await shop('call', 'add_type')).stdout).toBe('0 open\n'), 20_000);
  expect(await shop('stream', 'terminated')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching('Access revoked'),
  });
});
