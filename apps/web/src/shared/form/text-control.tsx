import { plural } from '@inspector/display/format';
import type { TypedControl } from '@inspector/schema/control';
import { fileEncoding, formatOf } from '@inspector/schema/describe';
import { editAsJson, typeInto, unset } from '@inspector/schema/edit';
import type { Slot } from '@inspector/schema/slot';
import { Calendar, Clock, Paperclip } from 'lucide-react';
import {
  type AriaAttributes,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
  use,
  useRef,
} from 'react';
import { isComposing, isEnter, isModEnter } from '../ui/keys.ts';
import { showError } from '../ui/toast.tsx';
import { EditContext, SubmitContext } from './editing.ts';
import { FormButton, placeholderOf } from './form-parts.tsx';
import { type Picker, PICKERS } from './formats.ts';
import { SuggestingBox } from './suggestions.tsx';

const MAX_FILE_MIB = 32;

type Encoding = 'base64' | 'base64url' | 'data-url';

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(typeof reader.result === 'string' ? reader.result : ''));
    reader.addEventListener('error', () => reject(new Error(`${file.name} could not be read.`)));
    reader.readAsDataURL(file);
  });
}

async function encoded(file: File, encoding: Encoding): Promise<string> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is larger than the limit of ${MAX_FILE_MIB} MiB.`);
  }
  const url = await dataUrlOf(file);
  if (encoding === 'data-url') return url;
  const base64 = file.size === 0 ? '' : url.slice(url.indexOf(',') + 1);
  return encoding === 'base64'
    ? base64
    : base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

interface FileButtonProps {
  name: string;
  encoding: Encoding;
  onRead: (text: string) => void;
}

function FileButton({ name, encoding, onRead }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, after editing it, would be no change.
          target.value = '';

          if (file) encoded(file, encoding).then(onRead, showError);
        }}
      />
      <FormButton
        icon={Paperclip}
        name={`Choose a file for ${name}`}
        onClick={() => input.current?.click()}
      />
    </>
  );
}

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
        onChange={({ target }) => target.value && onPick(picker.toValue(target.value, text))}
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
  const submit = use(SubmitContext);
  const { kind, typed, shape } = control;
  const write = (text: string): void => edit((draft) => typeInto(draft, slot, control, text));

  function onKeyDown(event: KeyboardEvent): void {
    if (submit && isEnter(event) && !isModEnter(event)) {
      event.preventDefault();
      return submit();
    }
    const isDeliberate = event.key === 'Backspace' && !event.repeat && !isComposing(event);
    if (isDeliberate && typed === '' && slot.role === 'property' && slot.text !== undefined) {
      edit((draft) => unset(draft, slot));
    }
  }

  const common = {
    ...attributes,
    className: 'form-input',
    value: typed,
    placeholder: placeholderOf(slot),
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
          enterKeyHint={submit && 'go'}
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
