import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CONTROL } from './text-input.tsx';

/** The browser's own select, with `option` children. `className` sizes it and sets its type. */
export function Select({ className = '', ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={`relative inline-flex min-w-0 items-center ${className}`}>
      <select className={`${CONTROL} h-7 w-full cursor-pointer appearance-none truncate pr-7`} {...rest} />
      <ChevronDown aria-hidden size={14} className="pointer-events-none absolute right-2 text-muted" />
    </span>
  );
}
