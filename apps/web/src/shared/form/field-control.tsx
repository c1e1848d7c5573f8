import type { Control } from '@inspector/schema/control';
import { typeInto } from '@inspector/schema/edit';
import type { Shape } from '@inspector/schema/field';
import { childSlots, type Slot } from '@inspector/schema/slot';
import { blankOf, invitesMore, propertiesOf, tupleLength } from '@inspector/schema/structure';
import { isContainer } from '@inspector/schema/variant';
import { Plus } from 'lucide-react';
import { type ReactNode, use, useMemo } from 'react';
import { ChoiceControl, VariantPicker } from './choice-controls.tsx';
import { EditContext } from './editing.ts';
import { AddButton } from './field-list.tsx';
import { clipped, FormButton, placeholderOf, stateOf } from './form-parts.tsx';
import { CodeBox } from './json-editor.tsx';
import { TextControl } from './text-control.tsx';
import type { Violations } from './use-validation.ts';

interface Props {
  slot: Slot;
  control: Control;
  /** Whether its fields are shown below. */
  isOpen: boolean;
  describedBy: string;
  violations: Violations;
  onOpen: () => void;
  onAdd: () => void;
  onFill: (text: string) => void;
}

/** A summary of an object or an array: what it holds, and the way to start on it. */
function Summary({
  slot,
  control,
  isOpen,
  onOpen,
  onAdd,
  onFill,
  shape,
}: Props & { shape: Shape }): ReactNode {
  const isFolded = control.kind === 'folded';
  const hasFields = (shape.kind === 'array' ? tupleLength(shape) : propertiesOf(shape).size) > 0;
  const isBare = !hasFields && (isFolded || childSlots(slot, shape).keys.length === 0);
  const words = placeholderOf(slot) ?? (isOpen ? undefined : <code>{clipped(slot.text ?? '', 160)}</code>);
  if (!words) return null;
  return (
    <div
      className="form-input form-summary"
      data-state={stateOf(slot)}
      data-bare={(isOpen && hasFields) || undefined}
    >
      <span className="min-w-0 flex-1 truncate">{words}</span>
      {isBare && invitesMore(shape, 0) ? (
        <AddButton slot={slot} shape={shape} onClick={onAdd} />
      ) : isFolded ? (
        <FormButton
          icon={Plus}
          name={`Set ${slot.name}`}
          data-main-action
          onClick={() => onFill(blankOf(shape))}
        >
          {' '}
          Set{' '}
        </FormButton>
      ) : (
        !isOpen && (
          <FormButton name={`Show ${slot.name}`} tabIndex={-1} onClick={onOpen}>
            Show
          </FormButton>
        )
      )}
    </div>
  );
}

function ValueControl(props: Props): ReactNode {
  const { slot, control, describedBy, violations } = props;
  const edit = use(EditContext);
  const depth = slot.path.length;
  const inner = useMemo(
    () => violations.map(({ path, message }) => ({ path: path.slice(depth), message })),
    [violations, depth],
  );
  const attributes = {
    'aria-label': slot.name,
    'aria-describedby': describedBy,
    'aria-required': slot.required,
    'aria-invalid': violations.length > 0,
    'data-state': stateOf(slot),
  };
  switch (control.kind) {
    case 'fields':
    case 'folded':
      return control.shape && <Summary {...props} shape={control.shape} />;
    case 'choice':
      return <ChoiceControl slot={slot} control={control} attributes={attributes} />;
    case 'json':
      return (
        <div className="min-w-0 flex-1" data-state={stateOf(slot)}>
          <CodeBox
            label={slot.name}
            value={control.typed}
            field={slot.field}
            violations={inner}
            describedBy={describedBy}
            placeholder={
              control.typed === '' && stateOf(slot) !== 'broken' ? `${placeholderOf(slot)} · JSON` : 'JSON'
            }
            onChange={(typed) => edit((draft) => typeInto(draft, slot, control, typed))}
          />
        </div>
      );
    default:
      return <TextControl slot={slot} control={control} attributes={attributes} />;
  }
}

export function FieldControl(props: Props): ReactNode {
  const { slot, control } = props;
  const { variants } = slot.field;
  // The name goes to the picker only where no input of the field could claim it.
  const label = control.kind !== 'json' && variants.every(isContainer) ? slot.name : 'Variant';
  return (
    <>
      {variants.length > 1 && <VariantPicker slot={slot} shape={control.shape} label={label} />}
      <ValueControl {...props} />
    </>
  );
}
