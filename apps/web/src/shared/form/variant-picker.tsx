import { variantNames } from '@inspector/schema/describe';
import { chooseVariant } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import type { Slot } from '@inspector/schema/slot';
import { use, useMemo, type ReactNode } from 'react';
import { EditContext } from './edit-context.ts';
import { FormSelect } from './form-select.tsx';
import { stateOf, vacancyText } from './value-state.ts';

interface Props {
  slot: Slot;
  /** The variant in use. */
  shape: Shape | undefined;
  label: string;
}

export function VariantPicker({ slot, shape, label }: Props): ReactNode {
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
      {!shape && <option value="">{vacancyText(slot) ?? 'another type'}</option>}
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </FormSelect>
  );
}
