import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compactJson, formatJson } from './format.ts';
import {
  childrenOf,
  depthOf,
  entriesOf,
  kindAt,
  objectText,
  parseJson,
  pathText,
  textAt,
  unquote,
  valueEnd,
  MAX_JSON_DEPTH,
} from './text.ts';

const settings = { seed: 7, numRuns: 300 };

const space = fc.constantFrom('', '', ' ', '\n\t', '\r\n  ');
const literal = fc
  .array(fc.constantFrom(...Array.from('a日🌏{}[],: '), '\\"', '\\\\', '\\n', '\\/', '\\u0022', '\\ud800'), {
    maxLength: 5,
  })
  .map((parts) => `"${parts.join('')}"`);
const scalar = fc.oneof(
  literal,
  fc.constantFrom('9007199254740993', '1.10', '-0', '1E+400', '0.0e-0', 'true', 'false', 'null'),
);

/** A value that knows its text as written, its text without white space, and its children. */
const { node } = fc.letrec((tie) => {
  const container = (open, close, key: fc.Arbitrary<string>) =>
    fc.tuple(fc.array(fc.tuple(key, tie('node'), space), { maxLength: 4 }), space).map(([members, inner]) => {
      const written = members.map(
        ([name, { text }, gap]) => gap + (name && `${name}${gap}:${gap}`) + text + gap,
      );
      return {
        text: open + written.join(',') + inner + close,
        compact:
          open + members.map(([name, { compact }]) => (name && `${name}:`) + compact).join(',') + close,
        children: members.map(([name, child], index) => [name ? JSON.parse(name) : index, child]),
        depth: 1 + Math.max(0, ...members.map(([, { depth }]) => depth)),
      };
    });
  return {
    node: fc.oneof(
      { maxDepth: 4 },
      scalar.map((text) => ({ text, compact: text, children: [], depth: 0 })),
      container('{', '}', fc.oneof(literal, fc.constantFrom('"2"', '"1"', '"__proto__"'))),
      container('[', ']', fc.constant('')),
    ),
  };
});

/** Every path that `JSON.parse` would keep, with the text that stands there. */
function pathsOf({ text, children }) {
  const below = [...new Map(children)].flatMap(([key, child]) =>
    pathsOf(child).map(([path, found]) => [[key, ...path], found]),
  );
  return [[[], text], ...below];
}

const forAnyJson = (check) =>
  fc.assert(
    fc.property(node, space, (value, gap) => check(gap + value.text + gap, value)),
    settings,
  );

describe('any JSON, however it is spelt', () => {
  test('each path gives the text as written', () => {
    forAnyJson((text, value) => {
      for (const [path, found] of pathsOf(value)) expect(textAt(text, path)).toBe(found);
    });
  });

  test('children come in written order, repeated keys included', () => {
    forAnyJson((text, { children }) => {
      expect(entriesOf(text)).toEqual(children.map(([key, child]) => [key, child.text]));
    });
  });

  test('its kind and depth are known', () => {
    forAnyJson((text, { depth }) => {
      const parsed = JSON.parse(text);
      const kind = parsed === null ? 'null' : Array.isArray(parsed) ? 'array' : typeof parsed;
      expect([kindAt(text), depthOf(text)]).toEqual([kind, depth]);
    });
  });

  test('laying it out changes only white space', () => {
    forAnyJson((text, { compact }) => {
      expect(compactJson(text)).toBe(compact);
      expect(compactJson(formatJson(text))).toBe(compact);
    });
  });

  test('a value that is cut off anywhere ends within the text', () => {
    forAnyJson((_, { text }) => {
      for (let length = 1; length <= text.length; length++) {
        expect(valueEnd(text.slice(0, length), 0)).toBe(length);
      }
    });
  });
});

test('the layout is that of JSON.stringify', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.constantFrom(0, 2, 4), (value, indent) => {
      expect(formatJson(JSON.stringify(value, null, '\t'), { indent })).toBe(
        JSON.stringify(value, null, indent),
      );
    }),
    settings,
  );
});

test('strings and keys can be rewritten, and nothing else', () => {
  const rewriteString = (text) => text.toUpperCase();
  expect(formatJson('{"a": ["b", true, 1e3]}', { indent: 0, rewriteString })).toBe('{"A":["B",true,1e3]}');
});

test('half a surrogate pair keeps its meaning', () => {
  expect(compactJson('["\ud800", "🌏"]')).toBe('["\\ud800","🌏"]');
});

test.each([[['b']], [['a', 1]], [['a', '0']], [['a', 0, 0]], [['a', 0, 'x', 'y']], [[0]]])(
  'nothing stands at %j',
  (path) => {
    expect(textAt('{"a":["text"],"0":1}', path)).toBeUndefined();
  },
);

test('a child knows where its key begins', () => {
  expect(childrenOf('{ "a" : 1 }')).toEqual([{ key: 'a', from: 2, start: 8, end: 9 }]);
});

test('depth costs no stack, and past the limit there is no indentation', () => {
  const nested = (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`;
  expect(formatJson(nested(MAX_JSON_DEPTH)).split('\n')).toHaveLength(2 * MAX_JSON_DEPTH + 1);
  expect(formatJson(nested(MAX_JSON_DEPTH + 1))).toBe(nested(MAX_JSON_DEPTH + 1));
  expect(textAt(nested(200_000), [0, 0])).toBe(nested(199_998));
});

test('an object is written from exact texts, without its unset members', () => {
  const members = [
    ['b"', '1.10'],
    ['unset', undefined],
    [1, 'null'],
  ];
  expect(objectText(members)).toBe('{"b\\"":1.10,"1":null}');
});

test('text that is not JSON has no value, and null has one', () => {
  expect(['', '{a:1}', 'NaN', '\uFEFF1', 'null'].map(parseJson)).toEqual([
    ...Array.from({ length: 4 }),
    null,
  ]);
});

test('a literal is unquoted', () => {
  fc.assert(
    fc.property(literal, (text) => unquote(text) === JSON.parse(text)),
    settings,
  );
});

test.each([
  [['result', 'tools', 1, 'inputSchema'], 'result.tools[1].inputSchema'],
  [['a', 'b c', '1', '住所'], 'a["b c"]["1"].住所'],
  [[0, ''], '[0][""]'],
])('%j reads as %s', (path, text) => {
  expect(pathText(path)).toBe(text);
});
