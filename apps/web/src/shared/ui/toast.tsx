import { InspectorError, messageOf } from '@inspector/errors/error';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { IconButton } from './button.tsx';
import { createStore, useStore } from './store.ts';
import { visible } from './visible.ts';

const SUCCESS_SHOWN_MS = 3000;
const latest = createStore<{ message: string; isError: boolean } | undefined>(undefined);

/** An error as the page shows it: what happened, then what to do about it. */
export function errorText(error: unknown): string {
  const hint = error instanceof InspectorError ? error.hint : undefined;
  return visible(hint ? `${messageOf(error)} ${hint}` : messageOf(error));
}

export function showSuccess(message: string): void {
  latest.set({ message, isError: false });
}

/** For an action that has no place of its own to fail in: `promise.catch(showError)`. Stays until dismissed. */
export function showError(error: unknown): void {
  latest.set({ message: errorText(error), isError: true });
}

export function Toaster(): ReactNode {
  const toast = useStore(latest);
  useEffect(() => {
    const timer =
      toast?.isError === false ? setTimeout(() => latest.set(undefined), SUCCESS_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast]);
  const Icon = toast?.isError ? CircleAlert : CircleCheck;
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center">
      {toast && (
        <div className="pointer-events-auto flex max-w-160 items-start gap-2 rounded-lg border border-edge bg-canvas py-1.5 pr-1.5 pl-3 shadow-lg">
          <Icon
            aria-hidden
            size={14}
            className={`mt-1.25 shrink-0 ${toast.isError ? 'text-bad' : 'text-good'}`}
          />
          <p className="line-clamp-6 py-0.5 wrap-anywhere">{toast.message}</p>
          <IconButton label="Dismiss" icon={X} onClick={() => latest.set(undefined)} />
        </div>
      )}
    </div>
  );
}
