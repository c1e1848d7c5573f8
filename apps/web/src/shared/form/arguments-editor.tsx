import { plural } from '@inspector/display/format';
import { pathText } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { controlOf } from '@inspector/schema/control';
import { type Draft, draftFrom, draftValue, jsonViewText, typedDraft } from '@inspector/schema/draft';
import { type Field, rootField, type Shape } from '@inspector/schema/field';
import { rootSlot, type Slot } from '@inspector/schema/slot';
import { Eraser, Undo2, WandSparkles } from 'lucide-react';
import { type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { showError } from '../ui/toast.tsx';
import { VariantPicker } from './choice-controls.tsx';
import { EditContext, useEdit } from './editing.ts';
import { FieldList } from './field-list.tsx';
import { FieldRow } from './field-row.tsx';
import { FormButton, Message, Warnings } from './form-parts.tsx';
import { JsonDocument } from './json-editor.tsx';
import { isMissing, useValidation, validate, type Violations } from './use-validation.ts';

interface RootFieldsProps {
  slot: Slot;
  shape: Shape;
  violations: Violations;
}

/** What is still to be filled in is summed up in one line, so that a new form does not open in amber. */
function RootFields({ slot, shape, violations }: RootFieldsProps): ReactNode {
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

interface FormBarProps {
  schema: string | undefined;
  field: Field;
  draft: Draft;
  validation: Validation & { isCurrent: boolean };
  children: ReactNode;
}

function verdict({ violations, unchecked, isCurrent }: FormBarProps['validation']): string {
  if (violations.length === 0) return isCurrent && !unchecked ? 'Matches the schema' : '';
  return violations.every(isMissing)
    ? `${plural(violations.length, 'required field')} not set`
    : plural(violations.length, 'warning');
}

/** What acts on the whole draft. */
function FormBar({ schema, field, draft, validation, children }: FormBarProps): ReactNode {
  const edit = use(EditContext);

  const searches = useRef(0);
  // An example that arrives after the user has typed on, or has left for another tool, is dropped.
  useEffect(
    () => () => {
      searches.current++;
    },
    [field, draft.text],
  );

  // The field may be collapsed or on another page.
  const broken = draft.notes.find((note) => note.broken);
  const words = broken ? `${pathText(broken.path)} is not JSON` : verdict(validation);
  const replaceWith = (text: string): void => edit(() => draftFrom(text), { discards: true });

  async function fill(known: string): Promise<void> {
    const search = ++searches.current;
    const { findExample } = await import('@inspector/schema/example');
    const example = await findExample(field, (value) => validate({ schema: known, value }));
    if (search === searches.current) replaceWith(example);
  }

  return (
    <div className="flex shrink-0 items-center gap-x-1 border-t px-2.5 py-0.5">
      {schema !== undefined && (
        <FormButton icon={WandSparkles} onClick={() => void fill(schema).catch(showError)}>
          Fill <span className="@max-sm:sr-only">with an example</span>
        </FormButton>
      )}
      <FormButton icon={Eraser} disabled={draft.text === '{}'} onClick={() => replaceWith('{}')}>
        Clear
      </FormButton>

      {children}
      <span title={words} className={`ml-auto truncate pr-1 text-sm ${broken ? 'text-bad' : 'text-muted'}`}>
        {words}
      </span>
    </div>
  );
}

interface Props {
  /** The exact text of a JSON Schema. */
  schema: string | undefined;
  draft: Draft;
  onChange: (draft: Draft) => void;
  mode: 'form' | 'json';
  /** Present while the draft is one that was put in place of the user's from outside. */
  onUndo?: () => void;
}

/** Fills its parent, and scrolls above its own bar. */
export function ArgumentsEditor({ schema, draft, onChange, mode, onUndo }: Props): ReactNode {
  const { edit, undo = onUndo } = useEdit(draft, onChange);
  const field = useMemo(() => rootField(schema), [schema]);
  const root = useMemo(() => {
    const value = draftValue(draft);
    return 'text' in value ? rootSlot(field, value.text, draft.notes) : undefined;
  }, [field, draft]);
  const validation = useValidation(schema, root?.text);
  const control = root && controlOf(root);
  const shape = control?.kind === 'fields' ? control.shape : undefined;

  // Text that the form cannot show is fixed as JSON. The editor must not vanish at the key that fixes it.
  const [editedAsJson, setEditedAsJson] = useState<string>();
  if (mode === 'json' && editedAsJson !== undefined) setEditedAsJson(undefined);
  const showsForm = mode === 'form' && editedAsJson !== draft.text;
  const problem = field.problem ?? validation.unchecked;

  return (
    <EditContext value={edit}>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <div className="form-body">
          {root && shape && showsForm ? (
            <RootFields slot={root} shape={shape} violations={validation.violations} />
          ) : (
            <JsonDocument
              label="Arguments"
              value={jsonViewText(draft)}
              field={field}
              violations={validation.violations}
              onChange={(text) => {
                if (mode === 'form') setEditedAsJson(text);
                edit(() => typedDraft(text));
              }}
            />
          )}
          {problem && <Message>Not checked. {problem}</Message>}
        </div>
        <FormBar schema={schema} field={field} draft={draft} validation={validation}>
          {undo && (
            <FormButton icon={Undo2} onClick={undo}>
              Undo
            </FormButton>
          )}
          {mode === 'form' && shape && !showsForm && (
            <FormButton className="text-accent" onClick={() => setEditedAsJson(undefined)}>
              Show the form
            </FormButton>
          )}
        </FormBar>
      </div>
    </EditContext>
  );
}
