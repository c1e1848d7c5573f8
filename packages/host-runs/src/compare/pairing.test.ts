import { expect, test } from 'vitest';
import { pairTools } from './pairing.ts';

const tools = (texts) => texts.map((text) => ({ name: text.split(' ')[0], description: text.split(' ')[1] }));

test('of two names that become one, the parameters tell which was kept', () => {
  const tool = (name, key) => ({ name, inputSchema: `{"properties":{"${key}":{}}}` });
  const listed = [tool('a.b', 'x'), tool('a_b', 'z')];
  expect([...pairTools(listed, [tool('a_b', 'x')]).keys()]).toEqual([listed[0]]);
});

test.each([
  ['two names that become one', ['a.b one', 'a_b two'], ['a_b one'], [0, undefined]],
  [
    'names of underscores, by their descriptions',
    ['検索 find', '取得 get'],
    ['___9f get', '___1c find'],
    [1, 0],
  ],
  [
    'names that are cut in the middle',
    ['list_all_open_issues', 'list_all_open_pulls'],
    ['list_all...pulls', 'list_all...issues'],
    [1, 0],
  ],
  [
    'a description that is changed',
    ['read Reads.', 'read_all Reads.'],
    ['read_all Also.Reads.'],
    [undefined, 0],
  ],
  ['one description, changed in one tool', ['a same', 'b same'], ['b Also.same'], [undefined, 0]],
  ['a tool of another origin', ['list_users Users.'], ['list_resources Resources.'], [undefined]],
  ['a name that is listed twice', ['a one', 'a two'], ['a two'], [undefined, 0]],
])('%s', (_, listed, sent, expected) => {
  const own = tools(listed);
  const pairs = pairTools(own, tools(sent));
  expect(own.map((tool) => pairs.get(tool))).toEqual(expected);
});
