import type { ReactNode } from 'react';

export function Kbd({ keys }: { keys: readonly string[] }): ReactNode {
  return (
    <span className="inline-flex gap-0.5 align-[1px]">
      {keys.map((key) => (
        <kbd
          key={key}
          className="min-w-4.5 rounded border bg-panel px-1 text-center font-sans text-xs text-muted"
        >
          {key}
        </kbd>
      ))}
    </span>
  );
}
