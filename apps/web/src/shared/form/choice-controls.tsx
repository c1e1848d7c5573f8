import type { Control } from '@inspector/schema/control';
import { variantNames } from '@inspector/schema/describe';
import { chooseVariant, setValue, unset } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import type { Slot } from '@inspector/schema/slot';
import { type AriaAttributes, type ReactNode, use, useMemo, useState } from 'react';
import { EditContext } from './editing.ts';
import { FormSelect, placeholderOf, stateOf, unsetText } from './form-parts.tsx';

/** A list that is long for its share of the form is drawn when it is first used: a page may repeat it fifty times. */
const eagerChoices = ({ room }: Slot): number => Math.max(300, room * 100);

interface ChoiceControlProps {
  slot: Slot;
  control: Extract<Control, { kind: 'choice' }>;
  attributes: AriaAttributes;
}

export function ChoiceControl({
  slot,
  control: { choices, chosen },
  attributes,
}: ChoiceControlProps): ReactNode {
  const edit = use(EditContext);
  const [isUsed, setUsed] = useState(false);
  const isListed = isUsed || choices.length <= eagerChoices(slot);
  const listed = isListed ? choices : choices.filter((choice) => choice === chosen);
  return (
    <FormSelect
      {...attributes}
      className="flex-1"
      value={chosen?.label ?? ''}
      onFocus={() => setUsed(true)}
      onPointerDown={() => setUsed(true)}
      onChange={({ target }) => {
        const choice = choices.find(({ label }) => label === target.value);
        edit((draft) => (choice ? setValue(draft, slot, choice.text) : unset(draft, slot)));
      }}
    >
      {(slot.role === 'property' || !chosen) && <option value="">{unsetText(slot)}</option>}
      {listed.map(({ label, title }) => (
        <option key={label} value={label}>
          {title && title !== label ? `${label} (${title})` : label}
        </option>
      ))}
    </FormSelect>
  );
}

interface VariantPickerProps {
  slot: Slot;
  /** The variant in use. */
  shape: Shape | undefined;
  label: string;
}

export function VariantPicker({ slot, shape, label }: VariantPickerProps): ReactNode {
  const edit = use(EditContext);
  const { field } = slot;
  const names = useMemo(() => variantNames(field), [field]);
  return (
    <FormSelect
      aria-label={label}
      className="max-w-[60%] shrink-0 only:max-w-none only:flex-1"
      data-state={shape ? undefined : stateOf(slot)}
      value={(shape && names[field.variants.indexOf(shape)]) ?? ''}
      onChange={({ target }) => {
        const next = field.variants[names.indexOf(target.value)];
        if (next) edit((draft) => chooseVariant(draft, slot, shape, next));
      }}
    >
      {!shape && <option value="">{placeholderOf(slot) ?? 'another type'}</option>}
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </FormSelect>
  );
}
