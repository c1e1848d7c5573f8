import { plural } from '@inspector/display/format';
import type { TypedControl } from '@inspector/schema/control';
import { fileEncoding, formatOf } from '@inspector/schema/describe';
import { editAsJson, typeInto, unset } from '@inspector/schema/edit';
import type { Slot } from '@inspector/schema/slot';
import { Calendar, Clock } from 'lucide-react';
import {
  use,
  useRef,
  type AriaAttributes,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { isComposing } from '../ui/keys.ts';
import { EditContext } from './edit-context.ts';
import { FileButton } from './file-button.tsx';
import { FormButton } from './form-button.tsx';
import { PICKERS, type Picker } from './formats.ts';
import { SuggestingBox } from './suggestions.tsx';
import { vacancyText } from './value-state.ts';

/** A text box lays out all of its text at every key. */
const MAX_TYPED_LENGTH = 100_000;

interface Props {
  slot: Slot;
  control: TypedControl;
  attributes: AriaAttributes;
}

function PickerButton(props: {
  picker: Picker;
  name: string;
  text: string;
  onPick: (text: string) => void;
}): ReactNode {
  const { picker, name, text, onPick } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <span className="relative flex">
      <input
        ref={input}
        type={picker.type}
        className="invisible absolute inset-0 w-full"
        value={picker.accepts.exec(text)?.[0] ?? ''}
        onChange={({ target }) => target.value && onPick(picker.toValue(target.value))}
      />
      <FormButton
        icon={picker.type === 'time' ? Clock : Calendar}
        name={`Pick ${name}`}
        onClick={() => input.current?.showPicker()}
      />
    </span>
  );
}

/** Numbers are typed as text too: the browser's number input rounds, clamps and refuses. */
export function TextControl({ slot, control, attributes }: Props): ReactNode {
  const edit = use(EditContext);
  const { kind, typed, shape } = control;
  const write = (text: string): void => edit((draft) => typeInto(draft, slot, control, text));

  function onKeyDown(event: KeyboardEvent): void {
    const isDeliberate = event.key === 'Backspace' && !event.repeat && !isComposing(event);
    if (isDeliberate && typed === '' && slot.role === 'property' && slot.text !== undefined) {
      edit((draft) => unset(draft, slot));
    }
  }

  const common = {
    ...attributes,
    className: 'form-input',
    value: typed,
    placeholder: vacancyText(slot),
    spellCheck: false,
    autoComplete: 'off',
    autoCorrect: 'off',
    autoCapitalize: 'off',
    onKeyDown,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => write(event.target.value),
  };
  if (kind === 'number') return <input type="text" {...common} />;

  const picker = shape && PICKERS.get(formatOf(shape) ?? '');
  const encoding = shape && fileEncoding(shape);
  return (
    <div className="form-text">
      {' '}
      {typed.length > MAX_TYPED_LENGTH ? (
        <LongText slot={slot} typed={typed} />
      ) : (
        <SuggestingBox
          argument={String(slot.path[0])}
          onAccept={write}
          rows={typed.split('\n', 12).length}
          {...common}
        />
      )}{' '}
      {(picker || encoding) && (
        <div className="form-helper">
          {picker ? (
            <PickerButton picker={picker} name={slot.name} text={typed} onPick={write} />
          ) : (
            encoding && <FileButton name={slot.name} encoding={encoding} onRead={write} />
          )}
        </div>
      )}{' '}
    </div>
  );
}

function LongText({ slot, typed }: { slot: Slot; typed: string }): ReactNode {
  const edit = use(EditContext);
  return (
    <div className="form-input form-summary">
      <span className="min-w-0 flex-1 truncate">
        {plural(typed.length, 'character')} <code>{typed.slice(0, 200)}</code>
      </span>
      <FormButton
        name={`Edit ${slot.name} as JSON`}

        data-main-action
        onClick={() => edit((draft) => editAsJson(draft, slot, true))}
      >
        Edit
      </FormButton>
    </div>
  );
}
