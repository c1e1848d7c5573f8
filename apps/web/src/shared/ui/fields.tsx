// The small parts that forms and summaries share.

import { type ComponentProps, type KeyboardEvent, type ReactNode, useId } from 'react';
import { SeverityIcon } from './finding-list.tsx';
import { isEnter } from './keys.ts';
import { CONTROL } from './inputs.tsx';
import { visible } from './visible.ts';

export function Field({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children(id)}
    </div>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

export function Checkbox({ onChange, className = '', children, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={`flex w-fit cursor-pointer items-center gap-2 has-disabled:opacity-50 ${className}`}>
      <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...rest} />
      {children}
    </label>
  );
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (!isEnter(event) || event.shiftKey) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Like a text input, but it wraps and keeps line breaks, which an input would drop without a word. */
export function GrowingInput({ className = '', ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      rows={1}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      onKeyDown={submitOnEnter}
      className={`${CONTROL} field-sizing-content max-h-32 min-h-7 resize-none py-1 font-mono text-sm wrap-anywhere ${className}`}
      {...rest}
    />
  );
}

export function Remark({
  severity,
  children,
}: {
  severity: 'error' | 'warning' | 'info';
  children: string;
}): ReactNode {
  return (
    <p
      role={severity === 'error' ? 'alert' : undefined}
      className={`flex gap-1.5 text-sm wrap-anywhere ${severity === 'error' ? 'text-bad' : 'text-muted'}`}
    >
      <SeverityIcon severity={severity} className="mt-[2.5px]" />
      <span className="min-w-0">{visible(children)}</span>
    </p>
  );
}

export function Chips({ label, words }: { label: string; words: string[] }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1">
      {words.map((word, index) => (
        <li
          key={index}
          className="max-w-full rounded bg-hover px-1.5 font-mono text-xs/4.5 whitespace-pre-wrap wrap-anywhere"
        >
          {visible(word) || '""'}
        </li>
      ))}
    </ul>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2 border-b px-4 py-3 last:border-b-0">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}

/** Names with their values. A name without one is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[8.5rem_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 text-sm">
      {facts
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([name, value], index) => (
          <div key={index} className="contents">
            <dt className="wrap-anywhere text-muted">{visible(name)}</dt>
            <dd className="font-mono whitespace-pre-wrap wrap-anywhere">
              {typeof value === 'string' ? visible(value) : value}
            </dd>
          </div>
        ))}
    </dl>
  );
}
