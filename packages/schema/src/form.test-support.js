import { readFileSync } from 'node:fs';
import { textAt } from '@inspector/json/text';
import { controlOf } from './control.ts';
import { draftFrom, draftText } from './draft.ts';
import { addChild, chooseVariant, typeInto } from './edit.ts';
import { rootField } from './field.ts';
import { childSlots, rootSlot } from './slot.ts';

const shop = readFileSync(new URL('../../../test/fixtures/shop-tools.json', import.meta.url), 'utf8');
export const [order, tree] = [0, 1].map((index) => textAt(shop, ['tools', index, 'inputSchema']));
export const one = (schema, rest = {}) =>
  JSON.stringify({ type: 'object', properties: { a: schema }, ...rest });

export function childrenOf(slot) {
  const control = controlOf(slot);
  if (control.kind !== 'fields') return [];
  const { keys, at } = childSlots(slot, control.shape);
  return keys.map((_, index) => at(index));
}

const everySlot = (slot) => [slot, ...childrenOf(slot).flatMap(everySlot)];

/** Works a form by the paths of its slots, as a person would by their labels. */
export function formFor(schema, text = '{}') {
  const field = rootField(schema);
  const form = {
    draft: draftFrom(text),
    slots: () => everySlot(rootSlot(field, form.draft.text, form.draft.notes)),
    slot: (path) => form.slots().find((slot) => slot.path.join('.') === path),
    control: (path) => controlOf(form.slot(path)),
    apply(edit, path, ...rest) {
      form.draft = JSON.parse(JSON.stringify(edit(form.draft, form.slot(path), ...rest)));
      return form;
    },
    type: (path, typed) => form.apply(typeInto, path, form.control(path), typed),
    add: (path) => form.apply(addChild, path, form.control(path).shape),
    pick: (path, index) =>
      form.apply(chooseVariant, path, form.control(path).shape, form.slot(path).field.variants[index]),
    sent: () => draftText(form.draft).text ?? draftText(form.draft),
  };
  return form;
}
