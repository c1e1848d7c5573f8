// The bars at the top of a list or a file.

import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef } from 'react';
import { CopyButton } from './copy-button.tsx';
import { TextInput } from './inputs.tsx';
import { isComposing, isEnter } from './keys.ts';
import { useShortcut } from './shortcuts.ts';

interface FilterBarProps {
  label: string;
  placeholder?: string;
  query: string;
  onChange: (query: string) => void;
  /** Gets the keys that move through the list. */
  onKeyDown: (event: KeyboardEvent) => void;
  children: ReactNode;
}

export function FilterBar(props: FilterBarProps): ReactNode {
  const { label, placeholder = label, query, onChange, onKeyDown, children } = props;
  const input = useRef<HTMLInputElement>(null);
  useShortcut('filter', () => input.current?.focus());
  return (
    <div className="flex h-9 shrink-0 items-center gap-1.5 border-b pr-1.5 pl-3.5 has-[[type=text]:focus]:border-accent">
      <Search aria-hidden size={13} className="shrink-0 text-muted" />
      <input
        ref={input}
        type="text"
        aria-label={label}
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) =>
          event.key === 'Escape' && !isComposing(event) ? onChange('') : onKeyDown(event)
        }
        className="h-full min-w-0 flex-1 outline-none placeholder:text-muted"
      />
      {children}
    </div>
  );
}

interface FileBarProps {
  path: string;
  onChoose: (path: string) => void;
  fullPath: string | undefined;
  /** Does the same in CI. */
  command: string | (() => Promise<string>) | undefined;
  /** Before the path. */
  leading?: ReactNode;
}

export function FileBar({ path, onChoose, fullPath, command, leading }: FileBarProps): ReactNode {
  const id = useId();
  return (
    <div className="flex h-10 shrink-0 items-center gap-2 border-b pr-1.5 pl-3">
      {leading}
      <label htmlFor={id}>File</label>
      <TextInput
        key={path}
        id={id}
        mono
        className="w-64"
        defaultValue={path}
        onBlur={({ target }) => onChoose(target.value)}
        onKeyDown={(event) => isEnter(event) && onChoose(event.currentTarget.value)}
      />
      <p className="min-w-0 flex-1 truncate text-sm text-muted" title={fullPath}>
        {fullPath !== path && fullPath}
      </p>
      {command && <CopyButton label="Copy the command for CI" text={command} />}
    </div>
  );
}
