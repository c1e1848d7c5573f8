// Scripted endpoints with known pass rates, through `--test`.

import { describe, expect, test } from 'vitest';
import { perSuite } from '../support/lifetime.ts';
import { refuses, says, streams } from '../support/model.ts';
import { byName, callOf, evalProject, ISSUE_FILE } from './support.ts';

const NOW = { 'retry-after': '0' };

test('a rate at the threshold passes, with its interval, after the ceiling is stated', async () => {
  const { run, on, model } = await evalProject(ISSUE_FILE, byName);
  const { code, stdout, stderr } = await run(on('8'));
  expect(stdout).toContain(
    'pass  closes the right issue [8]: 8/10 passed, 80% (95% interval 49–94%), 80% required',
  );
  expect(stdout).toContain('inspector.tests.yaml:9: delete_issue was called. (2 runs)');
  expect(stderr).toMatch(/^1 prompt on 1 model: 10 runs, and at most 140 model requests with retries\./);
  expect(stderr).toContain('[progress] 0/10 runs');
  expect([code, model.requests.length]).toEqual([0, 10]);
});

test('one prompt below its rate exits 6, however well the others do', async () => {
  const good = '  - { name: greets, prompt: Hello, runs: 40, expect: [{ noTools: true }] }\n';
  const { run, on } = await evalProject(ISSUE_FILE + good, (asked) =>
    asked.prompt === 'Hello' ? says('Hi') : byName(asked),
  );
  const { code, result, error } = await run([...on('7'), '--format', 'json']);
  expect(result).toMatchObject({ version: 1, passed: 1, failed: 1, requests: { made: 50, ceiling: 700 } });
  expect(result.prompts).toMatchObject([
    {
      status: 'failed',
      rate: 0.7,
      interval: [expect.closeTo(0.3968, 4), expect.closeTo(0.8922, 4)],
      choices: expect.arrayContaining([{ expected: 'close_issue', chosen: 'delete_issue', runs: 3 }]),
    },
    { status: 'passed', passed: 40, interval: [expect.closeTo(0.9124, 4), 1] },
  ]);
  expect([code, error.code]).toEqual([6, 'check_failed']);
});

test('several models are side by side, each at its own endpoint, and a key goes only to its own', async () => {
  const { run, on, read, model } = await evalProject(ISSUE_FILE, byName);
  const other = await evalProject('', byName);
  const elsewhere = `3@${other.model.baseUrl}`;
  const args = [
    ...on('10', elsewhere),
    '--api-key-env',
    'KEY',
    '--format',
    'junit',
    '--output',
    'report.xml',
  ];
  const { code, stdout } = await run(args, { env: { KEY: 'sk-planted-0123456789' } });
  expect(stdout).toMatch(/^closes the right issue +pass 10\/10 \(72–100%\) +FAIL 3\/10 \(11–60%\)$/m);
  expect(read('report.xml')).toMatch(
    /tests="2" failures="1"[^]*<failure message="3\/10 passed, 30% [^"]*" type="pass-rate"/,
  );
  expect([model, other.model].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    'Bearer sk-planted-0123456789',
    undefined,
  ]);
  expect(code).toBe(6);
});

describe('--baseline', () => {
  const measured = perSuite(async () => {
    const made = await evalProject(ISSUE_FILE.replace('0.8', '0.1'), byName);
    const { stdout } = await made.run([...made.on('9'), '--format', 'json']);
    // A prompt is known by what it asks, whatever its name.
    made.write(
      'inspector.tests.yaml',
      made.read('inspector.tests.yaml').replace('the right issue', 'the right one'),
    );
    // As Windows PowerShell redirects it.
    made.write('before.json', Buffer.from(`\ufeff${stdout}`, 'utf16le'));
    return made;
  });

  test.each([
    [
      '3',
      6,
      'REGRESSION  closes the right one [3]: 3/10 passed, 30% (95% interval 11–60%), 10% required\n      baseline: regression, from 9/10 (60–98%) on 9 to 3/10.',
    ],
    [
      '7',
      0,
      'too few runs to tell, from 9/10 (60–98%) on 9 to 7/10. If both rates hold, 40 runs of each would tell: 30 more now, and 30 more before.',
    ],
    ['9', 0, 'baseline: same rate, from 9/10 (60–98%) to 9/10.'],
  ])('from 9 in 10 to %s exits %i', async (name, status, text) => {
    const { run, on } = await measured();
    const { code, stdout } = await run([...on(name), '--baseline', 'before.json']);
    expect(stdout).toContain(text);
    expect(code).toBe(status);
  });

  test('a report that cannot be compared is refused before any request', async () => {
    const { run, on, write, model } = await evalProject(ISSUE_FILE.replace('id: 7', 'id: 3'), byName);
    write(
      'other.json',
      JSON.stringify(JSON.parse((await measured()).read('before.json').replaceAll(/[\0\ufffd]/g, ''))),
    );
    write('junit.xml', '<testsuites/>');
    write('calls.json', '{"version":1,"calls":[]}');
    write('newer.json', '{"version":2}');
    const messages = [];
    for (const file of ['other.json', 'junit.xml', 'calls.json', 'newer.json'])
      messages.push((await run([...on('9'), '--baseline', file])).error.message);
    expect(messages).toEqual(
      ['nothing could be compared', 'is not valid JSON', 'has no results of prompts', 'has version 2'].map(
        (text) => expect.stringContaining(text),
      ),
    );
    expect(model.requests).toEqual([]);
  });
});

describe("an endpoint's failure", () => {
  const right = () => callOf('close_issue', { id: 7 });

  test('is retried with back-off, and is no mistake of the model', async () => {
    const cut = streams(
      [{ tool_calls: [{ index: 0, id: 'a', function: { name: 'delete_issue', arguments: '{"id":7}' } }] }],
      'cut',
    );
    const failures = [refuses(503, 'Busy'), refuses(429, 'Slow down', NOW), cut];
    const { json } = await evalProject(ISSUE_FILE, () => failures.shift() ?? right());
    const { code, first } = await json();
    expect(first).toMatchObject({
      passed: 10,
      failed: 0,
      unscored: 0,
      counts: { retries: 3, requests: 13, calls: 10 },
    });
    expect(code).toBe(0);
  });

  test.each([
    [2, 'passed', 0],
    [3, 'incomplete', 1],
  ])('in %i of 10 runs leaves a prompt that needs 8 %s', async (count, status, exit) => {
    const { json } = await evalProject(ISSUE_FILE, ({ run }) =>
      run < count ? refuses(400, 'Too long') : right(),
    );
    const { code, first } = await json();
    expect(first).toMatchObject({
      status,
      passed: 10 - count,
      failed: 0,
      unscored: count,
      counts: { retries: 0 },
    });
    expect(code).toBe(exit);
  });

  test('that lasts is an error in JUnit, and ends the requests', async () => {
    const { run, on, model } = await evalProject(ISSUE_FILE, () => refuses(500, 'Broken', NOW));
    const { code, stdout, error } = await run([...on('m'), '--concurrency', '1', '--format', 'junit']);
    expect(stdout).toMatch(
      /failures="0" errors="1"[^]*3 runs not scored \(endpoint\): The endpoint answered 500 Broken/,
    );
    expect([code, model.requests.length, error.hint]).toEqual([1, 15, 'The endpoint answered 500 Broken']);
  });

  test('of one model leaves the other its results', async () => {
    const { run, on, model } = await evalProject(ISSUE_FILE, (asked) =>
      asked.model === 'typo' ? refuses(404, 'No such model') : byName(asked),
    );
    const { code, result } = await run([...on('typo', '9'), '--concurrency', '1', '--format', 'json']);
    expect(result.prompts).toMatchObject([{ status: 'incomplete', unscored: 10 }, { status: 'passed' }]);
    expect([code, model.requests.length]).toEqual([1, 11]);
  });

  test('never passes a prompt that requires nothing', async () => {
    const { json } = await evalProject(ISSUE_FILE.replace('0.8', '0'), () => refuses(401, 'No key'));
    expect((await json()).first.status).toBe('incomplete');
  });
});

test('no more runs than --concurrency are under way, and no more requests than --max-requests are made', async () => {
  const waiting = [];
  let most = 0;
  const { json, model } = await evalProject(
    ISSUE_FILE,
    () =>
      new Promise((resolve) => {
        most = Math.max(most, waiting.push(resolve));
        // It answers only when three wait, so runs that took turns would hang.
        if (waiting.length === 3)
          for (const answer of waiting.splice(0)) answer(callOf('close_issue', { id: 7 }));
      }),
  );
  const { first, stderr } = await json(['--concurrency', '3', '--max-requests', '6', '--runs', '20']);
  expect(stderr).toContain('20 runs, and at most 6 model requests');
  expect([most, model.requests.length]).toEqual([3, 6]);
  expect(first).toMatchObject({ passed: 6, unscored: 14, status: 'incomplete' });
  expect(first.runs.filter(({ error }) => error?.cause === 'limit')).toHaveLength(14);
});

test('Ctrl-C keeps the runs that have ended', async () => {
  const { launch, on, model, read } = await evalProject(ISSUE_FILE, (asked) =>
    asked.run < 2 ? byName(asked) : says('Hm', 'hang'),
  );
  const running = launch([...on('10'), '--concurrency', '1', '--format', 'json', '--output', 'report.json']);
  await expect.poll(() => model.requests.length).toBe(3);
  running.child.kill('SIGINT');
  expect((await running.done).code).toBe(130);
  expect(JSON.parse(read('report.json')).prompts).toMatchObject([
    { status: 'incomplete', passed: 2, failed: 0, unscored: 8 },
  ]);
});
