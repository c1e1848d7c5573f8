import type { ReactNode } from 'react';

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
