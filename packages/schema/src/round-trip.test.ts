import { entriesOf, kindAt, objectText } from '@inspector/json/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { controlOf } from './control.ts';
import { draftText, jsonViewText, typedDraft } from './draft.ts';
import { editAsJson, setValue, typeInto } from './edit.ts';
import { childrenOf, formFor, one, order, tree } from './form.test-support.js';

describe('any JSON value survives JSON → form → JSON', () => {
  const key = fc.oneof(
    fc.constantFrom(
      'a',
      'ship',
      'zip',
      'items',
      'pay',
      'kind',
      'root',
      'children',
      'extras',
      'gift',
      '',
      '0',
      '__proto__',
    ),
    fc.string(),
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        'null',
        'true',
        '1.10',
        '-0',
        '1e400',
        '9007199254740993',
        '"card"',
        '"2"',
        '"a\\r\\nb"',
        '"\\ud800"',
        '""',
      ),
      fc.string({ unit: 'binary' }).map((text) => JSON.stringify(text)),
      fc.array(tie('json'), { maxLength: 4 }).map((items) => `[${items.join(',')}]`),
      tie('object'),
    ),
    object: fc.array(fc.tuple(key, tie('json')), { maxLength: 5 }).map(objectText),
  }));
  const awkward = one(
    {
      anyOf: [
        { type: 'number' },
        { enum: ['2', true] },
        { prefixItems: [{ type: 'string' }], items: { $ref: '#' } },
      ],
    },
    { additionalProperties: { $ref: '#' } },
  );
  const schema = fc.constantFrom(order, tree, awkward, undefined, 'false', '{"type":"object"}');

  /** The value as somebody would copy it down from the controls alone. */
  function readOff(slot) {
    const control = controlOf(slot);
    if (slot.text === undefined || (slot.text === 'null' && control.kind !== 'json')) return slot.text;
    if (control.kind === 'choice') return control.chosen.text;
    if (control.kind === 'string') return JSON.stringify(control.typed);
    if (control.kind !== 'fields') return control.typed;
    const entries = childrenOf(slot).map((child) => [child.path.at(-1), readOff(child)]);
    return control.shape.kind === 'object'
      ? objectText(entries)
      : `[${entries.flatMap(([, text]) => text ?? []).join(',')}]`;
  }

  /** The form lists declared keys first, so only that order is set aside. */
  function canonical(text) {
    if (kindAt(text) !== 'object' && kindAt(text) !== 'array') return text;
    const entries = entriesOf(text).map(([name, value]) => `${JSON.stringify(name)}:${canonical(value)}`);
    return `${kindAt(text)}(${entries.toSorted().join()})`;
  }

  test('the controls show all of it', () => {
    fc.assert(
      fc.property(schema, json, (given, text) => {
        expect(canonical(readOff(formFor(given, text).slot('')))).toBe(canonical(text));
      }),
      { seed: 4, numRuns: 1000 },
    );
  });

  test('entering what each control shows, as itself or as JSON, changes nothing', () => {
    fc.assert(
      fc.property(schema, json, fc.boolean(), (given, text, asJson) => {
        const form = formFor(given, text);
        for (const { id } of form
          .slots()
          .filter((slot) => slot.text !== undefined)
          .toReversed()) {
          const find = () => form.slots().find((slot) => slot.id === id);
          if (asJson) form.draft = editAsJson(form.draft, find(), true);
          const [slot, control] = [find(), controlOf(find())];
          if (control.kind === 'choice') form.draft = setValue(form.draft, slot, control.chosen.text);
          else if ('typed' in control && slot.text !== 'null')
            form.draft = typeInto(form.draft, slot, control, control.typed);
        }
        expect(form.sent()).toBe(text);
        expect(draftText(typedDraft(jsonViewText(form.draft)))).toEqual({ text });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
