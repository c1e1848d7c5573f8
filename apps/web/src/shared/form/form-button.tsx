import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  icon?: LucideIcon;
  /**
   * The whole accessible name. It is hidden text and not an `aria-label`, since a search by label
   * for a parameter's name must find its input and nothing else.
   */
  name?: string;
}

export function FormButton({ icon: Icon, name, children, className = '', ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      title={children ? undefined : name}
      className={`form-button ${className}`}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children && <span aria-hidden={name !== undefined}>{children}</span>}
      {name !== undefined && <span className="sr-only">{name}</span>}
    </button>
  );
}
