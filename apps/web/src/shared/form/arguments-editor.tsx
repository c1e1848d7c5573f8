import { controlOf } from '@inspector/schema/control';
import { draftValue, jsonViewText, typedDraft, type Draft } from '@inspector/schema/draft';
import { rootField } from '@inspector/schema/field';
import { rootSlot } from '@inspector/schema/slot';
import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { EditContext, useEdit } from './edit-context.ts';
import { FormBar } from './form-bar.tsx';
import { FormButton } from './form-button.tsx';
import { JsonDocument } from './json-editor.tsx';
import { Message } from './messages.tsx';
import { RootFields } from './root-fields.tsx';
import { useValidation } from './use-validation.ts';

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

  // Text that the form cannot show is mended as JSON. The editor must not vanish at the key that mends it.
  const [mending, setMending] = useState<string>();
  if (mode === 'json' && mending !== undefined) setMending(undefined);
  const showsForm = mode === 'form' && mending !== draft.text;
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
                if (mode === 'form') setMending(text);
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
            <FormButton className="text-accent" onClick={() => setMending(undefined)}>
              Show the form
            </FormButton>
          )}
        </FormBar>
      </div>
    </EditContext>
  );
}
