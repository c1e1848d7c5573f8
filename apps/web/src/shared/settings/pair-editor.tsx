import { X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { TextInput } from '../ui/text-input.tsx';
import type { Pair } from './draft.ts';
import { GrowingInput } from '../ui/fields.tsx';
import { SecretStoreNote } from './secret-store-note.tsx';
import { isSecretPair, SecretToggle, veil } from './secret-toggle.tsx';

const KINDS = {
  Variable: {
    title: 'Environment variables',
    line: /^(?:export\s+)?([^\s=]+)\s*=\s*(.*)$/,
    name: 'NAME',
    value: 'value',
  },
  Header: { title: 'Headers', line: /^([^\s:]+)\s*:\s*(.*)$/, name: 'Name', value: 'value' },
  Parameter: {
    title: 'Extra authorization parameters',
    line: /^([^\s=]+)=(.*)$/,
    name: 'name',
    value: 'value',
  },
  Root: {
    title: 'Roots',
    line: /^()((?:file:|[a-z]:\\|[/\\"]).*)$/i,
    name: 'Name (optional)',
    value: 'Folder or file:// URI',
  },
};

interface PairEditorProps {
  kind: keyof typeof KINDS;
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
export function PairEditor({ kind, pairs, onChange }: PairEditorProps): ReactNode {
  const holdsSecrets = kind === 'Variable' || kind === 'Header';
  const { title, line, name: placeholder, value: hint } = KINDS[kind];
  const rows: Pair[] = [...pairs, ['', '']];
  const put = (index: number, ...given: Pair[]): void => onChange(pairs.toSpliced(index, 1, ...given));
  const paste = (index: number, event: ClipboardEvent): void => {
    const pasted = pastedPairs(event.clipboardData.getData('text'), line);
    if (pasted.length === 0) return;
    event.preventDefault();
    put(index, ...pasted);
  };
  return (
    <fieldset className="flex min-w-0 flex-col gap-1">
      <legend className="mb-1 text-sm font-medium">{title}</legend>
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
              label={`Delete ${kind.toLowerCase()} ${index + 1}`}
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
