import { isSecretName, isSecretSetting } from '@inspector/secrets/names';
import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import type { Pair } from './draft.ts';

const isSecretByName = ([name, value]: Pair): boolean =>
  value === '' || value.includes('[masked:')
    ? isSecretName(name.trim())
    : isSecretSetting(name.trim(), value);

export const isSecretPair = (pair: Pair): boolean => pair[2] === true || isSecretByName(pair);

/** Classes that show dots for a secret just typed, except while it is being typed. */
export function veil(pair: Pair): string {
  return isSecretPair(pair) && !/\[masked:|\$\{/.test(pair[1])
    ? 'not-focus:[-webkit-text-security:disc]'
    : '';
}

interface SecretToggleProps {
  /** Such as "Header 2". */
  row: string;
  pair: Pair;
  onChange: (pair: Pair) => void;
}

export function SecretToggle({ row, pair, onChange }: SecretToggleProps): ReactNode {
  const [name, value, isMarked] = pair;
  const isByName = isSecretByName(pair);
  return (
    <IconButton
      label={`${row} is secret`}
      title={isByName ? 'Secret, by its name' : 'Secret: mask it, and keep it out of the catalog'}
      icon={isSecretPair(pair) ? Lock : LockOpen}
      pressed={isSecretPair(pair)}
      aria-disabled={isByName}
      onClick={() => isByName || onChange([name, value, !isMarked])}
      className="mt-0.5 aria-disabled:cursor-default"
    />
  );
}
