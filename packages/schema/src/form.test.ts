import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { suggestionsAt, tokenAt } from './completion.ts';
import { controlOf } from './control.ts';
import { constraintsOf, defaultOf, descriptionOf, typeName, variantNames } from './describe.ts';
import { draftText, jsonViewText, typedDraft } from './draft.ts';
import { renameKey, unset } from './edit.ts';
import { findExample } from './example.ts';
import { rootField } from './field.ts';
import { formFor, one, order, tree } from './form.test-support.js';
import { validateValue } from './validate.ts';

describe('fields', () => {
  test.each([
    [{ type: ['null', 'string'] }, 'string | null'],
    [{ type: 'string', nullable: true }, 'string | null'],
    [{ oneOf: [{ const: null }, { type: 'string' }] }, 'string | null'],
    [{ enum: ['a', 'b', null] }, 'enum | null'],
    [{ oneOf: [{ const: 'a' }, { const: 'b' }] }, 'enum'],
    [{ type: 'null' }, 'null'],
    [{ allOf: [{ type: 'number' }, { type: ['integer', 'string'] }] }, 'integer'],
    [{ items: [{ type: 'string' }] }, 'tuple'],
    [{ prefixItems: [{ type: 'string' }] }, 'tuple'],
    [{ additionalProperties: { type: 'string' } }, 'map'],
    [{ $ref: '#/definitions/a~1b%20c' }, 'boolean'],
    [{ $ref: '#flag' }, 'boolean'],
    [{ $ref: 'urn:x:root#/definitions/a~1b%20c' }, 'boolean'],
    [{ $ref: '#' }, 'object'],
    [{ $ref: '#/properties/a' }, 'any'],
    [{ type: 7, properties: 7, required: true, enum: 7, allOf: 7 }, 'object'],
  ])('%j is %s', (schema, name) => {
    const rest = { $id: 'urn:x:root', definitions: { 'a/b c': { $anchor: 'flag', type: 'boolean' } } };
    expect(typeName(formFor(one(schema, rest)).slot('a').field)).toBe(name);
  });

  test("the description of one of an enum's values is not the field's", () => {
    const Speed = {
      description: 'How fast.',
      oneOf: [
        { const: 'standard', description: 'Within a week' },
        { const: 'express', description: 'By tomorrow\n\nCosts more.' },
      ],
    };
    const formOf = (definition) =>
      formFor(
        one({ anyOf: [{ $ref: '#/$defs/Speed' }, { type: 'null' }] }, { $defs: { Speed: definition } }),
      );
    const about = (form) => descriptionOf(form.slot('a').field, form.control('a').shape, 'a');
    expect(
      formOf(Speed)
        .control('a')
        .choices.map(({ title }) => title),
    ).toEqual(['Within a week', 'By tomorrow', undefined]);
    expect(about(formOf(Speed))).toBe('How fast.');
    expect(about(formOf({ oneOf: Speed.oneOf }))).toBeUndefined();
  });

  test('order and digits are as written', () => {
    const form = formFor(
      '{"properties":{"b":{"default":1.10,"maximum":9007199254740993},"2":{"enum":[9007199254740993]},"__proto__":{}}}',
    );
    expect(form.slots().map(({ name }) => name)).toEqual(['Arguments', 'b', '2', '__proto__']);
    expect(defaultOf(form.slot('b').field)).toBe('1.10');
    expect(constraintsOf(form.control('b').shape)).toEqual(['≤ 9007199254740993']);
    expect(form.control('2').choices[0].text).toBe('9007199254740993');
  });

  test.each([
    [{ type: 'integer', minimum: 1, maximum: 10 }, '1 to 10'],
    [{ type: 'integer', exclusiveMinimum: 0, maximum: Number.MAX_SAFE_INTEGER }, '> 0'],
    [{ format: 'email', minLength: 3 }, 'email, length ≥ 3'],
    [{ items: {}, minItems: 2, maxItems: 2, uniqueItems: true }, 'items = 2, unique'],
  ])('%j reads as %s', (schema, words) => {
    expect(constraintsOf(formFor(one(schema)).control('a').shape).join(', ')).toBe(words);
  });

  test('a remote $ref gives that field JSON, and says why', () => {
    const form = formFor(one({ $ref: 'https://example.test/a' }));
    expect(form.control('a').kind).toBe('json');
    expect(form.slot('a').field.problem).toContain('https://example.test/a');
  });

  test.each([
    ['allOf', (next) => ({ allOf: [next, next] })],
    ['anyOf', (next) => ({ anyOf: [next, next] })],
    ['required', (next) => ({ properties: { x: next, y: next }, required: ['x', 'y'] })],
  ])('a schema that doubles 60 times through %s gives a small form', (_, double) => {
    const $defs = Array.from({ length: 60 }, (_item, index) =>
      double({ $ref: `#/$defs/${(index + 1) % 60}` }),
    );
    expect(formFor(one({ $ref: '#/$defs/0' }, { $defs, required: ['a'] })).slots().length).toBeLessThan(1000);
  });

  test('a recursive schema unfolds as it is filled', () => {
    const form = formFor(tree)
      .add('root.children')
      .add('root.children.0.children')
      .type('root.children.0.children.0.name', 'leaf');
    expect(form.sent()).toBe('{"root":{"children":[{"children":[{"name":"leaf"}]}]}}');
  });
});

describe('editing', () => {
  test('sends only what was entered, in the order of the schema', () => {
    const form = formFor(order).pick('pay', 1).type('ship.zip', '01234').type('ship.street', ' a\nb ');
    expect(form.sent()).toBe('{"ship":{"street":" a\\nb ","zip":"01234"},"pay":{"kind":"bank"}}');
  });

  test.each([
    ['1.10', '1.10'],
    ['9007199254740993', '9007199254740993'],
    ['"2"', '"2"'],
    ['1.', '"1."'],
    ['２', '"２"'],
    [' 2', '2'],
  ])('a number field keeps %s as typed and sends %s', (typed, sent) => {
    const form = formFor(one({ type: 'integer' })).type('a', typed);
    expect([form.control('a').typed, form.sent()]).toEqual([typed, `{"a":${sent}}`]);
    expect(form.type('a', '').sent()).toBe('{}');
  });

  test('half-typed JSON blocks, is named, and shows in both views', () => {
    const form = formFor(one({})).type('a', '{oops');
    expect(form.sent().error).toMatch(/^a is not valid JSON: line 1, column 2/);
    expect(form.control('a').typed).toBe('{oops');
    expect(jsonViewText(form.draft)).toBe('{\n  "a": {oops\n}');
    expect(form.type('a', '{ }').sent()).toBe('{"a":{}}');
  });

  test('a full-width space in JSON is named', () => {
    expect(draftText(typedDraft('{"a":\u30001}')).error).toContain('U+3000');
  });

  test('half-typed text follows its item when an earlier one is removed', () => {
    const form = formFor(one({ type: 'array' }), '{"a":[1,2,3]}')
      .type('a.2', '[')
      .apply(unset, 'a.0');
    expect([form.control('a.0').typed, form.control('a.1').typed]).toEqual(['2', '[']);
    expect(form.apply(unset, 'a.1').sent()).toBe('{"a":[2]}');
  });

  test('a key may pass through a declared or repeated name while it is typed', () => {
    const form = formFor(
      one({ type: 'string' }, { additionalProperties: { type: 'number' } }),
      '{"a":"x","b":1}',
    );
    form.type('b', '1.');
    for (const key of ['a', 'ab']) {
      form.draft = renameKey(form.draft, form.slots()[2], key);
      expect(
        form
          .slots()
          .slice(1)
          .map((slot) => [slot.name, controlOf(slot).typed]),
      ).toEqual([
        ['a', 'x'],
        [key, '1.'],
      ]);
    }
    expect(form.sent()).toBe('{"a":"x","ab":"1."}');
  });

  test('a value picks its variant, and a variant that is left comes back whole', () => {
    const form = formFor(order, '{"pay":{"iban":"DE1","kind":"bank"}}');
    expect(variantNames(form.slot('pay').field)).toEqual(['Card', 'Bank']);
    expect(form.control('pay.iban').typed).toBe('DE1');
    expect(form.pick('pay', 0).sent()).toBe('{"pay":{"kind":"card"}}');
    expect(form.pick('pay', 1).sent()).toBe('{"pay":{"iban":"DE1","kind":"bank"}}');
  });

  test('the variant holds still while its value is half typed', () => {
    const form = formFor(one({ type: ['string', 'number'] }))
      .pick('a', 1)
      .type('a', '-');
    expect(form.control('a').kind).toBe('number');
    expect(form.type('a', '-1').sent()).toBe('{"a":-1}');
  });

  test('undeclared, repeated and ill-typed members are shown and kept', () => {
    const form = formFor(one({ type: 'string' }), '{"a":"x","z":1.0,"a":[5]}');
    expect(
      form
        .slots()
        .slice(1)
        .map((slot) => [slot.name, slot.oddity, controlOf(slot).kind]),
    ).toEqual([
      ['a', undefined, 'json'],
      ['a', 'repeated', 'string'],
      ['z', 'undeclared', 'json'],
    ]);
    expect(form.type('a', '6').sent()).toBe('{"a":"x","z":1.0,"a":6}');
  });
});

test('completion offers keys and values in half-typed text', () => {
  const at = (text) =>
    suggestionsAt(rootField(order), text, text.length).map((suggestion) => suggestion.text);
  expect(at('{"pay":{"')).toEqual(['"kind"', '"number"', '"iban"']);
  expect(at('{"items":[{},{')).toEqual(['"sku"', '"quantity"']);
  expect(at('{"priority": ')).toEqual(['"low"', '"high"', 'null']);
});

test.each([
  ['{"sh|', '"sh'],
  ['{"sh|ip": 1}', '"ship"'],
  ['{"|"}', '""'],
  ['{"| "pay": 1}', '"'],
  ['{"sh|}', '"sh'],
  ['{\n  "a": tr|}', 'tr'],
  ['{"a": |}', ''],
  ['|', ''],
])('a suggestion at %j replaces %j', (marked, replaced) => {
  const text = marked.replace('|', '');
  const { from, to } = tokenAt(text, marked.indexOf('|'));
  expect(text.slice(from, to)).toBe(replaced);
});

test('any JSON at all, taken for a schema, gives a form and an example', async () => {
  const name = fc.constantFrom(
    ...'type properties items prefixItems required enum enumNames const anyOf oneOf allOf $ref'.split(' '),
    ...'default examples title description format pattern minimum minLength minItems a'.split(' '),
    ...'additionalProperties patternProperties propertyNames minProperties contains then'.split(' '),
  );
  const { schema } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        'object',
        'array',
        'string',
        'a',
        '#',
        '#/properties/a',
        '(',
        -1,
        2.5,
        null,
        true,
        false,
      ),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('schema'),
    ),
    schema: fc.dictionary(name, tie('value'), { maxKeys: 5 }),
  }));
  await fc.assert(
    fc.asyncProperty(schema, async (a) => {
      const text = one(a, { required: ['a'] });
      const check = (value) => validateValue(JSON.parse(text), JSON.parse(value));
      const example = await findExample(rootField(text), check);
      expect(formFor(text, example).sent()).toBe(example);
      for (const slot of [...formFor(text).slots(), ...formFor(text, example).slots()]) {
        const { shape } = controlOf(slot);
        const words = [typeName(slot.field), descriptionOf(slot.field, shape, 'a') ?? ''];
        words.push(...variantNames(slot.field), ...(shape ? constraintsOf(shape) : []));
        expect(words.filter((word) => typeof word !== 'string')).toEqual([]);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
