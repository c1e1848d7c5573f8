import { pathText } from '@inspector/json/text';
import { plainLabel } from '@inspector/schema/control';
import { defaultOf } from '@inspector/schema/describe';
import { noteOf, type Slot } from '@inspector/schema/slot';
import { ChevronDown, CircleX, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Violations } from './use-validation.ts';

interface FormButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /**
   * The whole accessible name. It is hidden text and not an `aria-label`, since a search by label
   * for a parameter's name must find its input and nothing else.
   */
  name?: string;
}

export function FormButton({
  icon: Icon,
  name,
  children,
  className = '',
  ...rest
}: FormButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={children ? undefined : name}
      className={`form-button ${className}`}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children && <span aria-hidden={name !== undefined}>{children}</span>}
      {name !== undefined && <span className="sr-only">{name}</span>}
    </button>
  );
}

/** A select at the height of a form's rows. `className` sizes it. */
export function FormSelect({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={`relative flex min-w-0 items-center ${className}`}>
      <select className="form-input" {...rest} />
      <ChevronDown aria-hidden className="pointer-events-none absolute right-1.5 size-3.5 text-muted" />
    </span>
  );
}

/** An error blocks Run; a warning never does. */
export function Message({ isError, children }: { isError?: boolean; children: ReactNode }): ReactNode {
  const Icon = isError ? CircleX : TriangleAlert;
  return (
    <p className={`flex gap-1 pt-0.5 text-sm ${isError ? 'text-bad' : 'text-warn'}`}>
      <Icon aria-hidden className="mt-[3px] size-3 shrink-0" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </p>
  );
}

/** `depth` is how much of each path goes without saying where they are shown. */
export function Warnings({ violations, depth }: { violations: Violations; depth: number }): ReactNode {
  return violations.map(({ path, message }) => (
    <Message key={`${pathText(path)} ${message}`}>
      {path.length > depth && <code>{pathText(path.slice(depth))} </code>}
      {path.length === 0 && 'The whole value '}
      {message}
    </Message>
  ));
}

const EMPTY_WORDS: Record<string, string> = {
  '""': 'empty string',
  '[]': 'empty array',
  '{}': 'empty object',
};

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export function stateOf(slot: Slot): 'unset' | 'null' | 'broken' | 'set' {
  if (noteOf(slot)?.broken) return 'broken';
  return slot.text === undefined ? 'unset' : slot.text === 'null' ? 'null' : 'set';
}

export function unsetText({ field }: Slot): string {
  const preset = defaultOf(field);
  return preset === undefined ? 'not set' : `not set · default ${clipped(plainLabel(preset), 60)}`;
}

/** What a control says while it has nothing to show. */
export function placeholderOf(slot: Slot): string | undefined {
  const { text } = slot;
  if (text === undefined) return unsetText(slot);
  return EMPTY_WORDS[text] ?? (text === 'null' || noteOf(slot)?.typed === '' ? text : undefined);
}
