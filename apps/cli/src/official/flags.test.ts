// Our flags against the official Inspector's. test/bench/official-flags.mjs checks and renews the fixture.

import { describe, expect, test } from 'vitest';
import official from '../../../../test/fixtures/official-flags.json' with { type: 'json' };
import { takesValue } from '../arguments/flags.ts';
import { optionsOf } from '../arguments/mode.ts';
import { modeOf, splitArguments } from '../arguments/split.ts';
import { ONLY_FOR_INSPECTOR, UNAVAILABLE } from './options.ts';

const COMMAND = ['node', 's.js'];
const ADDRESS = ['http://localhost/mcp'];

test.each(official.top)('%s chooses a mode, or is an option without one', (flag) => {
  const { mode, target } = splitArguments([flag]);
  expect([mode.flag === flag || optionsOf(mode).has(flag), target]).toEqual([true, []]);
});

describe.each(Object.entries(official.modes))('%s', (mode, flags) => {
  const options = optionsOf(modeOf([mode]));
  const isOneShot = mode === '--cli';
  /** Each place where a flag is Inspector's, with the target. */
  const linesWith = (...words) => [
    [[mode, ...words, '--', ...COMMAND], COMMAND],
    [[mode, ...ADDRESS, ...words], ADDRESS],
    ...(isOneShot ? [[[mode, ...COMMAND, ...words], COMMAND]] : []),
  ];

  test.each(flags.filter((flag) => options.has(flag)))('%s is an option', (flag) => {
    const option = options.get(flag);
    const value = takesValue(option) ? [option.choices?.[0] ?? '1'] : [];
    for (const [line, wanted] of linesWith(flag, ...value)) {
      const { flags: given, target } = splitArguments(line);
      expect([given.names, target]).toEqual([[option.flag], wanted]);
    }
  });

  test('every other flag is refused by name, with a hint', () => {
    const others = flags.filter((flag) => !options.has(flag));
    expect(others.filter((flag) => !UNAVAILABLE.get(flag))).toEqual([]);
    for (const flag of others) {
      const error = {
        message: expect.stringContaining(`${flag} is not available`),
        hint: expect.stringContaining(UNAVAILABLE.get(flag)),
      };
      for (const [line] of linesWith(flag, '1'))
        expect(() => splitArguments(line)).toThrow(expect.objectContaining(error));
    }
  });

  test.skipIf(isOneShot)('after a command, a flag that only an inspector has needs --', () => {
    for (const flag of flags.filter((each) => ONLY_FOR_INSPECTOR.test(each))) {
      expect(() => splitArguments([mode, ...COMMAND, `${flag}=1`])).toThrow(flag);
      expect(splitArguments([mode, ...COMMAND, '--', flag]).target).toEqual([...COMMAND, flag]);
    }
    expect(() => splitArguments([mode, ...COMMAND, '--protocol-era', 'modern'])).toThrow(
      'before the command',
    );
  });
});
