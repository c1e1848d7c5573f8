import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

/** The look of a control's box, for a textarea or an editor that should match. */
export const CONTROL =
  'min-w-0 rounded-md border border-edge bg-canvas px-2 text-ink placeholder:text-muted disabled:opacity-50 aria-invalid:border-bad';

interface TextInputProps extends ComponentProps<'input'> {
  /** For anything that goes on the wire. */
  mono?: boolean;
}

/** Give it its width with `className`. */
export function TextInput({ mono = false, className = '', ...rest }: TextInputProps): ReactNode {
  return (
    <input
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      className={`${CONTROL} h-7 ${mono ? 'font-mono text-sm' : ''} ${className}`}
      {...rest}
    />
  );
}

/** The browser's own select, with `option` children. `className` sizes it and sets its type. */
export function Select({ className = '', ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={`relative inline-flex min-w-0 items-center ${className}`}>
      <select className={`${CONTROL} h-7 w-full cursor-pointer appearance-none truncate pr-7`} {...rest} />
      <ChevronDown aria-hidden size={14} className="pointer-events-none absolute right-2 text-muted" />
    </span>
  );
}

interface SwitchProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  title?: string;
  children: ReactNode;
}

export function Switch({ checked, onChange, title, children }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      title={title}
      onClick={() => onChange(!checked)}
      className="group flex h-6 shrink-0 cursor-pointer items-center gap-1.5 rounded-md px-1.5 text-sm font-medium whitespace-nowrap text-muted hover:bg-hover hover:text-ink aria-checked:text-ink"
    >
      <span className="h-3.5 w-6 rounded-full bg-edge p-0.5 group-aria-checked:bg-accent">
        <span className="block size-2.5 rounded-full bg-canvas group-aria-checked:translate-x-2.5 motion-safe:transition-transform" />
      </span>
      {children}
    </button>
  );
}

interface SegmentedProps<T extends string> {
  label: string;
  options: readonly { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** A choice among a few views or modes. The browser's radio buttons give it its keys. */
export function Segmented<T extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<T>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex h-6 shrink-0 rounded-md bg-hover p-0.5">
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex items-center rounded px-2 text-sm font-medium whitespace-nowrap text-muted hover:text-ink has-checked:bg-canvas has-checked:text-ink has-checked:shadow-xs has-focus-visible:outline-2 has-focus-visible:outline-accent"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
