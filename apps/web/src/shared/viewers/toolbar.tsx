import type { ReactNode } from 'react';

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex h-8 shrink-0 items-center gap-1 border-b px-2">{children}</div>;
}
