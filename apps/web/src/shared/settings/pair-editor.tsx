import type { Setting } from '@inspector/config/settings';
import { isSecretName, isSecretSetting } from '@inspector/secrets/names';
import { Lock, LockOpen, X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { TextInput } from '../ui/inputs.tsx';
import type { Pair } from './draft.ts';
import { GrowingInput } from '../ui/fields.tsx';
import { SecretStoreNote } from './secret-store-note.tsx';

const isSecretByName = ([name, value]: Pair): boolean =>
  value === '' || value.includes('[masked:')
    ? isSecretName(name.trim())
    : isSecretSetting(name.trim(), value);

const isSecretPair = (pair: Pair): boolean => pair[2] === true || isSecretByName(pair);

/** Classes that show dots for a secret just typed, except while it is being typed. */
function veil(pair: Pair): string {
  return isSecretPair(pair) && !/\[masked:|\$\{/.test(pair[1])
    ? 'not-focus:[-webkit-text-security:disc]'
    : '';
}

interface SecretToggleProps {
  /** Such as "Header 2". */
  row: string;
  pair: Pair;
  onChange: (pair: Pair) => void;
}

function SecretToggle({ row, pair, onChange }: SecretToggleProps): ReactNode {
  const [name, value, isMarked] = pair;
  const isByName = isSecretByName(pair);
  return (
    <IconButton
      label={`${row} is secret`}
      title={isByName ? 'Secret, by its name' : 'Secret: mask it, and keep it out of the catalog'}
      icon={isSecretPair(pair) ? Lock : LockOpen}
      pressed={isSecretPair(pair)}
      aria-disabled={isByName}
      onClick={() => isByName || onChange([name, value, !isMarked])}
      className="mt-0.5 aria-disabled:cursor-default"
    />
  );
}

const ROOT = {
  item: 'root',
  line: /^()((?:file:|[a-z]:\\|[/\\"]).*)$/i,
  name: 'Name (optional)',
  value: 'Folder or file:// URI',
};

function rowsOf({ kind, item = 'entry', separator }: Setting): typeof ROOT {
  if (kind === 'roots') return ROOT;
  const line = separator ? /^([^\s:]+)\s*:\s*(.*)$/ : /^(?:export\s+)?([^\s=]+)\s*=\s*(.*)$/;
  return { item, line, name: 'Name', value: 'value' };
}

interface PairEditorProps {
  setting: Setting;
  pairs: Pair[];
  onChange: (pairs: Pair[]) => void;
}

/** The pairs of pasted lines, if every line is one. */
function pastedPairs(text: string, line: RegExp): Pair[] {
  const lines = text.split('\n').map((each) => each.trim());
  const matches = lines.filter((each) => each !== '' && !each.startsWith('#')).map((each) => line.exec(each));
  if (matches.includes(null)) return [];
  return matches.map((match) => [match?.[1] ?? '', (match?.[2] ?? '').replace(/^(["'])(.*)\1$/, '$2')]);
}

/** Names and values, with an empty row always ready at the end. */
export function PairEditor({ setting, pairs, onChange }: PairEditorProps): ReactNode {
  const holdsSecrets = setting.key === 'env' || setting.key === 'headers';
  const { item, line, name: placeholder, value: hint } = rowsOf(setting);
  const kind = item.replace(/^./, (first) => first.toUpperCase());
  const rows: Pair[] = [...pairs, ['', '']];
  const put = (index: number, ...given: Pair[]): void => onChange(pairs.toSpliced(index, 1, ...given));
  const paste = (index: number, event: ClipboardEvent): void => {
    const pasted = pastedPairs(event.clipboardData.getData('text'), line);
    if (pasted.length === 0) return;
    event.preventDefault();
    put(index, ...pasted);
  };
  return (
    <fieldset className="col-span-2 flex min-w-0 flex-col gap-1">
      <legend className="mb-1 text-sm font-medium">{setting.label}</legend>
      {rows.map(([name, value, isMarked], index) => (
        <div key={index} className="flex items-start gap-1">
          <TextInput
            mono
            aria-label={`${kind} ${index + 1} key`}
            placeholder={placeholder}
            value={name}
            onChange={(event) => put(index, [event.target.value, value, isMarked])}
            onPaste={(event) => paste(index, event)}
            className="w-44 shrink-0"
          />
          <GrowingInput
            aria-label={`${kind} ${index + 1} value`}
            placeholder={hint}
            value={value}
            onChange={(event) => put(index, [name, event.target.value, isMarked])}
            className={`flex-1 ${holdsSecrets ? veil([name, value, isMarked]) : ''}`}
          />
          {holdsSecrets && (
            <SecretToggle
              row={`${kind} ${index + 1}`}
              pair={[name, value, isMarked]}
              onChange={(pair) => put(index, pair)}
            />
          )}
          {index === pairs.length ? (
            index > 0 && <span className="w-6 shrink-0" />
          ) : (
            <IconButton
              label={`Delete ${item} ${index + 1}`}
              icon={X}
              onClick={() => put(index)}
              className="mt-0.5"
            />
          )}
        </div>
      ))}
      {holdsSecrets && pairs.some(isSecretPair) && <SecretStoreNote className="mb-1 text-sm" />}
    </fieldset>
  );
}
