import type { ComponentProps, ReactNode } from 'react';

/** The look of a control's box, for a textarea or an editor that should match. */
export const CONTROL =
  'min-w-0 rounded-md border border-edge bg-canvas px-2 text-ink placeholder:text-muted disabled:opacity-50 aria-invalid:border-bad';

interface TextInputProps extends ComponentProps<'input'> {
  /** For anything that goes on the wire. */
  mono?: boolean;
}

/** Give it its width with `className`. */
export function TextInput({ mono = false, className = '', ...rest }: TextInputProps): ReactNode {
  return (
    <input
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      className={`${CONTROL} h-7 ${mono ? 'font-mono text-sm' : ''} ${className}`}
      {...rest}
    />
  );
}
