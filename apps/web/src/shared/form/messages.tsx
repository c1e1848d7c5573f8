import { pathText } from '@inspector/json/text';
import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Violations } from './use-validation.ts';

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
