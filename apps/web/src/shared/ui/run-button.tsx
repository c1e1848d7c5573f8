import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

interface RunButtonProps {
  isRunning: boolean;
  canRun: boolean;
  onRun: () => void;
  onStop: () => void;
  title?: string;
  className?: string;
  children: ReactNode;
}

/** Becomes Stop while what it started is running. */
export function RunButton({
  isRunning,
  canRun,
  onRun,
  onStop,
  title,
  className,
  children,
}: RunButtonProps): ReactNode {
  return isRunning ? (
    <Button size="sm" icon={Square} className={className} onClick={onStop}>
      Stop
    </Button>
  ) : (
    <Button
      size="sm"
      variant="primary"
      icon={Play}
      className={className}
      disabled={!canRun}
      title={title}
      onClick={onRun}
    >
      {children}
    </Button>
  );
}
