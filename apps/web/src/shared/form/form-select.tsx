import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

/** A select at the height of a form's rows. `className` sizes it. */
export function FormSelect({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={`relative flex min-w-0 items-center ${className}`}>
      <select className="form-input" {...rest} />
      <ChevronDown aria-hidden className="pointer-events-none absolute right-1.5 size-3.5 text-muted" />
    </span>
  );
}
