import { partsOf } from '@inspector/display/result-parts';
import { pathText, spanAt } from '@inspector/json/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare } from './diff-lines.ts';
import { findMatches, MAX_MATCHES } from './search.ts';
import { TextRows } from './text-rows.ts';
import { JsonTree } from './tree-model.ts';
import { visible } from '../ui/visible.ts';
import { geometryOf, rangeAt } from '../ui/window-geometry.ts';

const settings = { seed: 2, numRuns: 200 };

test('the last of a million rows is reached within the height that browsers allow', () => {
  const { height, scale } = geometryOf(1_000_000, 22, 600);
  expect(height).toBeLessThan(17_000_000);
  const { first, end } = rangeAt((height - 600) * scale, 1_000_000, 22, 600);
  expect(end).toBe(1_000_000);
  expect(end - first).toBeLessThan(50);
});

test('rows of text lose nothing, split no character or line break, and are found by position', () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', 'bcdefgh', '\n', '\r\n', '𠮷'),
    maxLength: 400,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 12 }), (text, columns) => {
      const rows = new TextRows(text, columns);
      const spans = Array.from({ length: rows.count }, (_, row) => rows.span(row));
      const pieces = spans.map(({ start, end }) => text.slice(start, end));
      expect(pieces.join('')).toBe(text);
      expect(
        pieces.filter((piece) => /\p{Cs}|\n[^]|\r$|^$/u.test(piece) || piece.length > columns + 2),
      ).toEqual([]);
      expect(spans.map(({ end }) => rows.rowAt(end - 1))).toEqual([...spans.keys()]);
    }),
    settings,
  );
});

test('control characters get a face, and line breaks and emoji stay', () => {
  expect(visible('\u001B[1m\0\r|\r\n\t\u202E\u009B\uD800👨‍👩‍👧')).toBe('␛[1m␀␍|\r\n\t\\u202e\\u009b\\ud800👨‍👩‍👧');
});

describe('search', () => {
  const find = (texts: string[], query: string) => {
    const work = findMatches(texts, query);
    for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
  };

  test('finds a word in any case, and as JSON escapes it', () => {
    expect(find(['(A) 日', 'no', '"(a) \\u65E5"'], '(a) 日')).toEqual([
      { text: 0, start: 0, end: 5 },
      { text: 2, start: 1, end: 11 },
    ]);
  });

  test('finds a word once where it spans two slices, and stops at the limit', () => {
    const text = `${'x'.repeat(999_998)}needle needle`;
    expect(find([text], 'needle').map(({ start }) => start)).toEqual([999_998, 1_000_005]);
    expect(find([text], 'x')).toHaveLength(MAX_MATCHES);
  });
});

describe('tree', () => {
  const pathOf = (tree: JsonTree, index: number): (string | number)[] => {
    const row = tree.row(index);
    if (row.kind === 'line' || tree.isBare) return [];
    return [...(row.depth === 0 ? [] : pathOf(tree, row.parentRow)), row.key];
  };

  test('keeps digits, the order of keys and repeated keys', () => {
    const tree = new JsonTree(' { "2" : 1.10 , "1" : [ 9007199254740993, {} ], "2": null } ');
    const shown = Array.from({ length: tree.count }, (_, index) => {
      const row = tree.row(index);
      return row.kind === 'line' || row.branch
        ? ''
        : `${pathText(pathOf(tree, index))}=${tree.text.slice(row.start, row.end)}`;
    });
    expect(shown).toEqual(['["2"]=1.10', '', '["1"][0]=9007199254740993', '["1"][1]={}', '["2"]=null']);
  });

  test('each row is the value at its path, whatever is opened and closed', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 3 }), fc.array(fc.nat()), (text, toggles) => {
        const tree = new JsonTree(text);
        for (const toggle of toggles) {
          const row = tree.row(toggle % tree.count);
          if (row.kind !== 'line') tree.toggle(row);
        }
        for (let index = 0; index < tree.count; index++) {
          expect(tree.row(index)).toMatchObject({ ...spanAt(text, pathOf(tree, index)) });
        }
      }),
      settings,
    );
  });

  test('reveals a match in a closed item, and in a long string', () => {
    const items = Array.from({ length: 100_000 }, (_, id) => ({ name: `item ${id}` }));
    const tree = new JsonTree(JSON.stringify({ items, log: `${'"a"\n'.repeat(500)}needle` }));
    const reveal = (word: string) =>
      tree.reveal({ start: tree.text.indexOf(word), end: tree.text.indexOf(word) + word.length });
    expect(pathOf(tree, reveal('item 99999').row)).toEqual(['items', 99_999, 'name']);
    const { row, inLines } = reveal('needle');
    expect(tree.row(row)).toMatchObject({ kind: 'line', index: 500 });
    expect(inLines).toEqual({ start: 2000, end: 2006 });
  });
});

describe('parts of a result', () => {
  const shown = (method: string, members: string) => {
    const response = `{"jsonrpc":"2.0","id":1,${members}}`;
    return partsOf(method, response, JSON.parse(response)).map(
      ({ kind, label, text }) => `${kind}|${label}|${text}`,
    );
  };

  test('what is not understood is shown whole', () => {
    const content =
      '[{"type":"text","text":"a","x":1.10},{"type":"hologram","n":3},{"type":"text","text":5},7]';
    expect(
      shown('tools/call', `"result":{"content":${content},"structuredContent":[1e3],"y":0},"z":0`),
    ).toEqual([
      'text|text|a',
      'json|other fields of the text|{"x":1.10}',
      'json|hologram|{"type":"hologram","n":3}',
      'json|text|{"type":"text","text":5}',
      'json|content|7',
      'json|structured content|[1e3]',
      'json|other fields of the result|{"y":0}',
      'json|other fields of the response|{"z":0}',
    ]);
    expect(shown('tools/call', '"result":{"content":"a"}')).toEqual(['json|result|{"content":"a"}']);
  });

  test('a blob of text is decoded only if it is UTF-8', () => {
    const blob = (base64: string) => `{"uri":"a:b","mimeType":"text/plain","blob":"${base64}"}`;
    expect(shown('resources/read', `"result":{"contents":[${blob('5pel')},${blob('k/o=')}]}`)).toEqual([
      'text|resource|日',
      'binary|resource|',
    ]);
  });

  test('prompt messages have their role, and errors their name and data', () => {
    expect(
      shown('prompts/get', '"result":{"messages":[{"role":"user","content":{"type":"text","text":"hi"}}]}'),
    ).toEqual(['text|user · text|hi']);
    expect(shown('ping', '"error":{"code":-32601,"message":"no","data":1.0}')).toEqual([
      'text|error -32601 · Method not found|no',
      'json|data|1.0',
    ]);
  });

  test('a marked value is shown wherever in a result of any shape it stands', () => {
    const keys = fc.constantFrom(
      'content',
      'contents',
      'messages',
      'type',
      'text',
      'resource',
      'role',
      'isError',
      'x',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 5 },
        fc.constantFrom('text', 'resource', 'resource_link', 'image', 4711, null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(keys, tie('value'), { maxKeys: 4 }),
      ),
    }));
    fc.assert(
      fc.property(
        fc.constantFrom('tools/call', 'resources/read', 'prompts/get'),
        fc.dictionary(keys, value),
        (method, result) => {
          const text = JSON.stringify(result);
          expect(shown(method, `"result":${text}`).join('').split('4711')).toHaveLength(
            text.split('4711').length,
          );
        },
      ),
      settings,
    );
  });
});

describe('comparison', () => {
  const changed = (before: string, after: string) =>
    compare(before, after).hunks.flatMap(({ kind, lines }) =>
      kind === 'same' ? [] : lines.map((line) => `${kind} ${line.trim()}`),
    );

  test('tells apart numbers that parse the same, and not spellings of white space or escapes', () => {
    expect(changed('{"a":1.10}', '{"a":1.1}')).toEqual(['removed "a": 1.10', 'added "a": 1.1']);
    expect(changed('{"a": "\\u65e5"}', '{"a":"日"}')).toEqual([]);
  });

  test('finds the changed line inside a string, and folds the rest', () => {
    const text = (middle: string) => JSON.stringify(`${'same\n'.repeat(50)}${middle}\nend`);
    expect(changed(text('C:\\new'), text('two'))).toEqual([
      'gap ⋯ 47 unchanged lines',
      'removed C:\\\\new\\n',
      'added two\\n',
    ]);
  });

  test('lays out JSON that is inside a string, and does not take it for the same as bare JSON', () => {
    const text = (price: string) => JSON.stringify({ text: `{"tea": "\\u65e5", "price": ${price}}`, n: 1 });
    expect(compare(text('1.10'), text('1.1')).hunks.flatMap(({ lines }) => lines)).toEqual([
      '{',
      '  "text": "{',
      '    "tea": "日",',
      '    "price": 1.10',
      '    "price": 1.1',
      '  }",',
      '  "n": 1',
      '}',
    ]);
    expect(changed('{"a\\n":{"b":1}}', '{"a\\n":{"b":2}}')).toHaveLength(2);
    expect(changed('{"a":[1]}', '{"a":"[1]"}')).toContain('added "a": "[');
    expect(changed('["[1\\n2"]', '["[1\\n3"]')).toEqual(['removed 2"', 'added 3"']);
  });

  test('gives up aligning long texts in opposite orders, and still shows both', () => {
    const numbers = Array.from({ length: 100_000 }, (_, index) => index % 1000);
    const { hunks, coarse } = compare(JSON.stringify(numbers), JSON.stringify(numbers.toReversed()));
    expect(coarse).toBe(true);
    expect(hunks.map(({ lines }) => lines.length)).toEqual([1, 100_000, 100_000, 1]);
  });
});

test('a tree of a newer text is folded as the reader left the last', () => {
  const folds = new Map();
  const keysOf = (tree) => Array.from({ length: tree.count }, (_, index) => tree.row(index).key);
  const first = new JsonTree('{"a":[{"x":1}],"b":{"y":1},"_meta":{"z":1},"gone":[1]}', folds);
  for (const key of ['gone', '_meta', 0]) first.toggle(first.row(keysOf(first).indexOf(key)));
  const next = new JsonTree('{"new":1,"_meta":{"z":2},"a":[{"x":2}],"b":{"y":2}}', folds);
  expect(keysOf(next)).toEqual(['new', '_meta', 'z', 'a', 0, 'b', 'y']);
  for (const other of ['1', '[]', '[[1]]', '{"a":{"0":[1]}}'])
    expect(keysOf(new JsonTree(other, folds))).toEqual(keysOf(new JsonTree(other)));
});
