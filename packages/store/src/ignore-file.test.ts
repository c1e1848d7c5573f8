import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addIgnores, readIgnoreFile, removeIgnore } from './ignore-file.ts';

function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'inspector-ignores-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'ignores.json');
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

const WRITTEN = `// Ours.
{
\t"version": 1,
\t"ignores": [
\t\t// Until May.
\t\t{ "rule": "a", "reason": "理由" }, // Ask Mei.
\t\t{ "rule": "b", "tool": "t", "server": "s", "reason": "Fine." },
\t]
}
`.replaceAll('\n', '\r\n');

test.each(['utf8', 'utf16le'])('comments, CRLF and a byte order mark are read in %s', async (encoding) => {
  expect(await readIgnoreFile(fileWith(Buffer.from(`\uFEFF${WRITTEN}`, encoding)))).toEqual([
    { rule: 'a', reason: '理由', line: 6 },
    { rule: 'b', tool: 't', server: 's', reason: 'Fine.', line: 7 },
  ]);
});

const listOf = (item) => `{"version": 1, "ignores": [\n${item}]}`;

test.each([
  ['[]', 'line 1, column 1: it must be an object'],
  ['{"version": 2, "new": 1}', 'this is version 2'],
  ['{"ignores": []}', '"version" must be the number 1'],
  ['{"version": 1, "ignore": []}', '"ignore" is not a key here'],
  ['{"version": 1, "ignores": {}}', 'must be a list'],
  [listOf('"a"'), 'line 2, column 1: an ignore must be an object'],
  [listOf('{"rule": "a", "tools": ["t"], "reason": "r"}'), 'line 2, column 24: "tools" is not a key'],
  [listOf('{"rule": "a", "tool": "t", "tool": "u", "reason": "r"}'), '"tool" is written twice'],
  [listOf('{"rule": "a", "reason": " "}'), '"reason" must be text that is not empty'],
  [listOf('{"reason": "r"}'), 'has no "rule"'],
  [listOf('<<<<<<< HEAD'), 'merge conflict'],
])('%s is refused, and never written over', async (text, message) => {
  const path = fileWith(text);
  await expect(readIgnoreFile(path)).rejects.toThrow(message);
  await expect(addIgnores(path, [{ rule: 'a', reason: 'r' }])).rejects.toThrow(message);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a change leaves every other character as it is', async () => {
  const path = fileWith(WRITTEN);
  await addIgnores(path, [{ rule: 'c', reason: 'New.' }]);
  expect(readFileSync(path, 'utf8')).toContain('},\r\n\t\t{\r\n\t\t\t"rule": "c",');
  await removeIgnore(path, ({ rule }) => rule === 'c');
  expect(readFileSync(path, 'utf8')).toBe(WRITTEN);
  await removeIgnore(path, () => true);
  expect(await readIgnoreFile(path)).toEqual([]);
  expect(readFileSync(path, 'utf8')).toMatch(/Ours[^]*Until May[^]*Ask Mei/);
});

test.each([undefined, '', '// Soon', '{"version": 1}'])(
  'writers at the same moment lose and repeat nothing in %s',
  async (text) => {
    const path = fileWith(text);
    await Promise.all(['a', 'b', 'a', 'c'].map((rule) => addIgnores(path, [{ rule, reason: 'r' }])));
    expect((await readIgnoreFile(path)).map(({ rule }) => rule).toSorted()).toEqual(['a', 'b', 'c']);
    expect(readdirSync(dirname(path))).toEqual(['ignores.json']);
  },
);
