import type { Shape } from '@inspector/schema/field';
import type { Slot } from '@inspector/schema/slot';
import { pathText } from '@inspector/json/text';
import type { ReactNode } from 'react';
import { FieldList } from './field-list.tsx';
import { FieldRow } from './field-row.tsx';
import { Message, Warnings } from './messages.tsx';
import { isMissing, type Violations } from './use-validation.ts';
import { VariantPicker } from './variant-picker.tsx';

interface Props {
  slot: Slot;
  shape: Shape;
  violations: Violations;
}

/** What is still to be filled in is summed up in one line, so that a new form does not open in amber. */
export function RootFields({ slot, shape, violations }: Props): ReactNode {
  const missing = violations.filter(isMissing);
  const others = violations.filter((violation) => !isMissing(violation));
  return (
    <>
      {slot.field.variants.length > 1 && (
        <div className="form-row" style={{ '--depth': 0 }}>
          <span className="form-name py-[3px] text-sm text-muted">Variant</span>
          <div className="form-value">
            <VariantPicker slot={slot} shape={shape} label="Variant" />
          </div>
        </div>
      )}
      <FieldList
        key={slot.field.variants.indexOf(shape)}
        slot={slot}
        shape={shape}
        violations={others}
        Row={FieldRow}
      />
      <Warnings violations={others.filter(({ path }) => path.length === 0)} depth={0} />
      {missing.length > 0 && slot.text !== '{}' && (
        <Message>
          Required but not set: <code>{missing.map(({ path }) => pathText(path)).join(', ')}</code>
        </Message>
      )}
    </>
  );
}
