import type { Control } from '@inspector/schema/control';
import { setValue, unset } from '@inspector/schema/edit';
import type { Slot } from '@inspector/schema/slot';
import { use, useState, type AriaAttributes, type ReactNode } from 'react';
import { EditContext } from './edit-context.ts';
import { FormSelect } from './form-select.tsx';
import { unsetText } from './value-state.ts';

/** A list that is long for its share of the form is drawn when it is first used: a page may repeat it fifty times. */
const eagerChoices = ({ room }: Slot): number => Math.max(300, room * 100);

interface Props {
  slot: Slot;
  control: Extract<Control, { kind: 'choice' }>;
  attributes: AriaAttributes;
}

export function ChoiceControl({ slot, control: { choices, chosen }, attributes }: Props): ReactNode {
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
