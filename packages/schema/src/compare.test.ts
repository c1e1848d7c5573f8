import { expect, test } from 'vitest';
import { compareSchemas } from './compare.ts';

const says = (before, after) => compareSchemas(before, after).map((change) => change.says);
const union = (first, second) =>
  `{"oneOf":[${[first, second].map((tag) => `{"type":"object","properties":{"v":{"const":${tag}}}}`).join()}]}`;

test.each([
  ['{"type":"number","default":1.0}', '{"type":"number","default":1}'],
  ['{"type":"object","default":{"a":1,"b":"\\u8336"}}', '{"type":"object","default":{"b":"茶","a":1}}'],
  ['{"enum":[0.50,2.0]}', '{"enum":[2,0.5]}'],
  ['{"type":"number","multipleOf":1e-05}', '{"type":"number","multipleOf":0.00001}'],
  ['{"not":{"type":"string","maxLength":1}}', '{"not":{"maxLength":1,"type":"string"}}'],
  [union('1.0', '2.0'), union('2', '1')],
])('%s allows what %s does', (before, after) => {
  expect(says(before, after)).toEqual([]);
});

test.each([
  ['{"default":9007199254740993}', '{"default":9007199254740992}', ['now defaults to 9007199254740992']],
  ['{"enum":[1.0,2]}', '{"enum":["1.0",2]}', ['can no longer be 1.0', 'can now be "1.0"']],
  [
    '{"type":"number","multipleOf":0.10}',
    '{"type":"number","multipleOf":0.2}',
    ['had multipleOf 0.10, and now has 0.2'],
  ],
  [union('1.0', '2'), union('2', '3'), ['no longer has a variant (v 1.0)', 'has a new variant (v 3)']],
])('%s differs from %s, in the spelling of each', (before, after, expected) => {
  expect(says(before, after)).toEqual(expected);
});
