import { InspectorError } from '@inspector/errors/error';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { visible } from './visible.ts';

interface EmptyStateProps {
  title: string;
  icon?: LucideIcon;
  /** The next step, in a sentence. */
  children?: ReactNode;
  action?: ReactNode;
}

/** Fills its parent. */
export function EmptyState({ title, icon: Icon, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex h-full min-h-0 flex-1 flex-col items-center justify-center-safe gap-1 overflow-hidden p-4 text-center">
      {Icon && <Icon aria-hidden size={22} strokeWidth={1.5} className="mb-1 shrink-0 text-muted" />}
      <p className="max-w-full font-medium wrap-anywhere">{title}</p>
      {children && <div className="max-w-96 text-balance wrap-anywhere text-muted">{children}</div>}
      {action && <div className="mt-2 flex items-center gap-2">{action}</div>}
    </div>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle aria-hidden size={13} className="shrink-0 motion-safe:animate-spin" />;
}

/** Fills its parent, and shows only after a moment, so that a quick load does not flash. */
export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p className="flex h-full flex-1 animate-appear items-center justify-center gap-2 p-4 text-muted">
      <Spinner />
      {children}
    </p>
  );
}

/** In place of data that is still loading, or that could not be loaded. */
export function NotLoaded({ error, action }: { error: Error | null; action?: ReactNode }): ReactNode {
  if (!error) return <Loading />;
  const hint = error instanceof InspectorError ? error.hint : undefined;
  return (
    <EmptyState title={visible(error.message)} action={action}>
      {hint && visible(hint)}
    </EmptyState>
  );
}
