import { InspectorError } from '@inspector/errors/error';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODES } from '../modes/modes.ts';
import { ONLY_FOR_INSPECTOR, UNAVAILABLE } from '../official/options.ts';
import { optionsOf } from './mode.ts';
import { splitArguments } from './split.ts';

function split(argv) {
  const { mode, flags, target } = splitArguments(typeof argv === 'string' ? argv.split(' ') : argv);
  return {
    mode: mode.flag.slice(2),
    target,
    flags: Object.fromEntries(flags.names.map((name) => [name, flags.all(name)])),
  };
}

function errorFor(line) {
  try {
    split(line);
  } catch (error) {
    return `${error.message} ${error.hint}`;
  }
  throw new Error(`${line} was accepted`);
}

describe('where the command ends', () => {
  const list = { '--method': ['tools/list'] };
  test.each([
    ['docker run -i -e K=v img', 'docker run -i -e K=v img', {}],
    ['uv run s.py --transport http --help --strict', 'uv run s.py --transport http --help --strict', {}],
    ['--web -e K=v -eA=1 node s.js', 'node s.js', { '-e': ['K=v', 'A=1'] }],
    ['-e K=v -- node s.js --verbose -- x', 'node s.js --verbose -- x', { '-e': ['K=v'] }],
    ['node s.js -- --verbose -- x', 'node s.js --verbose -- x', {}],
    ['--watch node s.js', 'node s.js', { '--watch': [] }],
    ['--watch=src node --watch s.js', 'node --watch s.js', { '--watch': ['src'] }],
    ['http://h/mcp --header A:b', 'http://h/mcp', { '--header': ['A:b'] }],
    ['--cli npx -y pkg --method tools/list', 'npx -y pkg', list],
    ['--cli --method=tools/list npx -y pkg', 'npx -y pkg', list],
    ['--cli node --watch s.js --port 1 --method tools/list', 'node --watch s.js --port 1', list],
    ['--cli node s.js --config x -- --method tools/list', 'node s.js --config x', list],
    ['--cli --method tools/list -- node s.js --config x -- y', 'node s.js --config x -- y', list],
    ['--cli -q node s.js --strict -- --method tools/list', 'node s.js --strict', { ...list, '--quiet': [] }],
    [
      '--cli --tool-arg a=1 b= c=d=e node s.js x=1',
      'node s.js x=1',
      { '--tool-arg': ['a=1', 'b=', 'c=d=e'] },
    ],
    ['--cli --tool-arg a=1 --format=json n', 'n', { '--tool-arg': ['a=1'], '--format': ['json'] }],
    ['--cli --tool-arg a=http://x http://h/?b=1', 'http://h/?b=1', { '--tool-arg': ['a=http://x'] }],
    ['--cli --header A:1 B:2 http://h/mcp', 'http://h/mcp', { '--header': ['A:1', 'B:2'] }],
    [String.raw`--cli --header A:1 C:\s.exe`, String.raw`C:\s.exe`, { '--header': ['A:1'] }],
    ['--cli --root a --root b node', 'node', { '--root': ['a', 'b'] }],
    [
      '--cli ./srv -transport stdio --url u --secure --boot',
      './srv -transport stdio --url u --secure --boot',
      {},
    ],
    ['--check -- node s.js --snapshots f', 'node s.js --snapshots f', {}],
    ['--check node s.js --snapshots f -- -q', 'node s.js --snapshots f', { '--quiet': [] }],
    ['--test a.yaml -- b.yaml', 'b.yaml', {}],
    ['--test a.yaml node s.js b.yaml', 'node s.js b.yaml', {}],
    ['node s.js --snapshots --heder', 'node s.js --snapshots --heder', {}],
    ['--cli --cursor -1 node', 'node', { '--cursor': ['-1'] }],
  ])('%s', (line, command, flags) => {
    const got = split(line);
    expect(got.target).toEqual(command.split(' '));
    expect(got.flags).toEqual(flags);
  });

  test.each([
    ['--cli docker run -e K=v img --method ping', /'img'.*after --/],
    ['--cli node s.js --method ping --verbose', /'--verbose'.*after --/],
    ['--cli --metod ping node', /Did you mean '--method'/],
    ['--check node s.js --snapshots f.json', /Did you mean '--snapshot'.*after --/],
    ['--check node s.js --snapshto=f.json -q', /Did you mean '--snapshot'/],
    ['--check node s.js -snapshot f.json', /Did you mean '--snapshot'/],
    ['--check node s.js —probe', /Did you mean '--probe'/],
    ['--check node s.js －－ｈｏｓｔ cursor', /Did you mean '--host'/],
    ['--check node s.js --failOn warning', /Did you mean '--fail-on'/],
    ['--test a.yaml node s.js --onyl x', /Did you mean '--only'/],
    ['--test a.yaml node s.js --snapshot f', /option of --check, not of --test/],
    ['--cli node --method', /--method needs a value/],
    ['--cli node --tool-name --method ping', /--tool-name needs a value/],
    ['--cli node --format jsno', /text, json.*Did you mean 'json'/],
    ['--cli node --insecure=false', /takes no value/],
    ['--method ping node', /option of --cli/],
    ['-e K=v --cli node', /must be the first/],
    ['--sample node', /takes no target/],
  ])('%s is refused', (line, message) => {
    expect(errorFor(line)).toMatch(message);
  });

  test.each([...UNAVAILABLE.keys()])('%s is refused by name, and never reaches the server', (flag) => {
    for (const line of [
      `${flag} node s.js`,
      `--cli node s.js ${flag} --method ping`,
      `--cli node ${flag}=1`,
    ]) {
      expect(errorFor(line)).toContain(`${flag} is not available`);
    }
  });
});

describe('properties', () => {
  const settings = { seed: 3, numRuns: 400 };
  const ours = [
    ...new Set(MODES.flatMap((mode) => [mode.flag, ...optionsOf(mode).keys()])),
    ...UNAVAILABLE.keys(),
  ];
  const anyWord = fc.oneof(
    fc.constantFrom(...ours),
    fc.constantFrom(
      '--',
      '-',
      '',
      'a=b',
      'A: b',
      'http://h/mcp',
      '--x=y',
      '日本語',
      String.raw`C:\My Dir`,
      '__proto__',
    ),
    fc.string({ unit: 'grapheme' }),
  );
  const program = fc.constantFrom('node', 'npx', './サーバー', String.raw`C:\Program Files\s.exe`);
  const commandOf = (words) => fc.tuple(program, fc.array(words)).map(([first, rest]) => [first, ...rest]);
  const notSeparator = anyWord.filter((word) => word !== '--');
  const foreign = notSeparator.filter((word) => !ours.includes(word.split('=')[0]) && !word.startsWith('-e'));
  const pair = fc.string().map((value) => `k=${value}`);
  const targetOptions = [
    fc.tuple(fc.constant('-e'), pair),
    fc.tuple(fc.constantFrom('--cwd', '--root'), foreign),
    fc.constant(['--insecure']),
  ];
  const listOption = fc.array(pair, { minLength: 1 }).map((pairs) => ['--tool-arg', ...pairs]);
  const webOptions = fc.array(fc.oneof(...targetOptions));
  const cliOptions = fc.array(fc.oneof(...targetOptions, listOption));

  function expected(mode, target, options) {
    const flags = {};
    for (const [flag, ...values] of options) (flags[flag] ??= []).push(...values);
    return { mode, target, flags };
  }

  test('after --, any command arrives untouched', () => {
    fc.assert(
      fc.property(fc.constantFrom('web', 'cli'), webOptions, commandOf(anyWord), (mode, options, command) => {
        expect(split([`--${mode}`, ...options.flat(), '--', ...command])).toEqual(
          expected(mode, command, options),
        );
      }),
      settings,
    );
  });

  test("in the web mode, all after the command is the server's", () => {
    fc.assert(
      fc.property(
        webOptions,
        commandOf(notSeparator.filter((word) => !ONLY_FOR_INSPECTOR.test(word))),
        (options, command) => {
          expect(split([...options.flat(), ...command])).toEqual(expected('web', command, options));
        },
      ),
      settings,
    );
  });

  test('with --cli, a command that comes first runs up to --', () => {
    fc.assert(
      fc.property(cliOptions, commandOf(notSeparator), (options, command) => {
        expect(split(['--cli', ...command, '--', ...options.flat()])).toEqual(
          expected('cli', command, options),
        );
      }),
      settings,
    );
  });

  test('with --cli, options mean the same on either side of the command', () => {
    fc.assert(
      fc.property(cliOptions, commandOf(foreign), cliOptions, (before, command, after) => {
        const argv = ['--cli', ...before.flat(), ...command, ...after.flat()];
        expect(split(argv)).toEqual(expected('cli', command, [...before, ...after]));
      }),
      settings,
    );
  });

  test('any words are split or refused with a usage error, and none is made up', () => {
    fc.assert(
      fc.property(fc.constantFrom(...MODES), fc.array(anyWord), (mode, words) => {
        let outcome;
        try {
          outcome = split([mode.flag, ...words]).target.every((word) => words.includes(word));
        } catch (error) {
          outcome = error instanceof InspectorError;
        }
        expect(outcome).toBe(true);
      }),
      { ...settings, numRuns: 2000 },
    );
  });
});
