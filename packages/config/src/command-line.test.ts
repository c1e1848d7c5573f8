import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseTarget, quoteCommand, suggestName } from './command-line.ts';
import { targetWords } from './settings.ts';
import { splitCommand } from './command-words.ts';

const awkward = fc.string({
  unit: fc.constantFrom(...' \t\n"\'\\$`%&|;<>=^!#*~{}’“　aC:/日'.split('')),
  maxLength: 8,
});
const words = fc.array(awkward, { maxLength: 5 }).map((rest) => ['run', ...rest]);

describe('quoting', () => {
  test.each(['posix', 'windows'])('any words come back from their %s line', (platform) => {
    fc.assert(
      fc.property(words, (given) => {
        expect(splitCommand(quoteCommand(given, platform), platform)).toEqual(given);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test.skipIf(process.platform === 'win32')('a real shell reads the same words', () => {
    const given = fc.sample(awkward, { seed: 2, numRuns: 300 });
    const line = quoteCommand(['printf', String.raw`%s\0`, ...given], 'posix');
    expect(execFileSync('sh', ['-c', line], { encoding: 'utf8' }).split('\0').slice(0, -1)).toEqual(given);
  });

  test('PowerShell is given nothing that it would expand', () => {
    expect(quoteCommand(['a b', '$(calc)', "’$x'", '{"a":1}', '@x', 'C:\\a\\b'], 'windows')).toBe(
      `"a b" '$(calc)' '’’$x''' "{""a"":1}" "@x" C:\\a\\b`,
    );
  });
});

describe('the one box', () => {
  test.each([
    ['posix', String.raw`java -jar C:\a\b.jar`, ['java', '-jar', String.raw`C:\a\b.jar`]],
    ['posix', String.raw`node My\ Dir/s.js "a b" ''`, ['node', 'My Dir/s.js', 'a b', '']],
    ['posix', '$ npx -y \\\r\n  pkg\u00a0x\n', ['npx', '-y', 'pkg', 'x']],
    ['posix', 'python　サーバー　1.py', ['python', 'サーバー　1.py']],
    [
      'windows',
      String.raw`npx pkg "C:\My Dir\" \\host\share`,
      ['npx', 'pkg', 'C:\\My Dir\\', '\\\\host\\share'],
    ],
    [
      'windows',
      String.raw`C:\Program Files\nodejs\node.exe s.js`,
      [String.raw`C:\Program Files\nodejs\node.exe`, 's.js'],
    ],
    [
      'windows',
      String.raw`py C:\Users\O'Brien\s.py "{\"a\": \"b c\" }"`,
      ['py', String.raw`C:\Users\O'Brien\s.py`, '{"a": "b c" }'],
    ],
    ['windows', String.raw`& 'C:\My Tools\s.exe' -v`, [String.raw`C:\My Tools\s.exe`, '-v']],
  ])('%s: %s', (platform, line, [command, ...args]) => {
    expect(parseTarget(line, platform)).toEqual({ type: 'stdio', command, args, env: {} });
  });

  test('leading assignments are variables', () => {
    expect(parseTarget('A=1 B="x y" node s.js C=2', 'posix')).toMatchObject({
      env: { A: '1', B: 'x y' },
      args: ['s.js', 'C=2'],
    });
  });

  test.each([
    [' https://h.test/mcp?a=1&b=2 ', { type: 'http', url: 'https://h.test/mcp?a=1&b=2', sseFallback: true }],
    ['localhost:3000/sse/?k=1', { type: 'sse', url: 'http://localhost:3000/sse/?k=1' }],
    ['127.0.0.1:8000', { type: 'http', url: 'http://127.0.0.1:8000' }],
  ])('%s is a URL', (line, config) => {
    expect(parseTarget(line, 'posix')).toMatchObject(config);
  });

  test.each([
    ['cd x && node s.js', /No shell.*&&/],
    ['node "s.js', /never closed/],
    ['ws://h.test', /not to ws:/],
    ['http://', /not a valid/],
    ['http://h.test --header x', /nothing after a URL/],
    ['A=1', /Type a command/],
  ])('%s is refused', (line, message) => {
    expect(() => parseTarget(line, 'posix')).toThrow(message);
  });
});

test.each([
  ['npx -y @scope/server-github@1.2.0', 'server-github'],
  ['node /srv/weather/build/index.js', 'weather'],
  [String.raw`C:\Python\python.exe C:\天気\server.py`, '天気'],
  ['uv run --with mcp shop.py', 'shop'],
  ['docker run -i --rm -e TOKEN=abc ghcr.io/x/github:latest', 'github'],
  ['node --token abc build/index.js', 'server'],
  ['https://user:pw@h.test:8080/mcp', 'h.test:8080'],
])('%s is named %s', (line, name) => {
  expect(suggestName(parseTarget(line, 'posix'))).toBe(name);
});

test("a server's own flags are separated from ours", () => {
  const config = { ...parseTarget('A=1 node s.js --cwd x', 'posix'), requestTimeout: 0 };
  expect(targetWords(config).join(' ')).toBe('-e A=1 --request-timeout 0 -- node s.js --cwd x');
  const remote = { type: 'sse', url: 'http://h.test/events', headers: { A: 'b' } };
  expect(targetWords(remote)).toEqual(['--transport', 'sse', '--header', 'A: b', 'http://h.test/events']);
});
