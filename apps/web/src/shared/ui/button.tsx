import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const BASE =
  'inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap select-none disabled:cursor-default disabled:opacity-50';
const QUIET = 'text-muted enabled:hover:bg-hover enabled:hover:text-ink aria-expanded:bg-hover';

const VARIANTS = {
  primary: 'bg-accent text-on-accent outline-offset-1 enabled:hover:brightness-110',
  secondary: 'border border-edge bg-canvas text-ink enabled:hover:bg-hover',
  ghost: QUIET,
  danger: 'bg-bad text-on-accent outline-offset-1 enabled:hover:brightness-110',
};
const SIZES = { sm: 'h-6 px-2 text-sm', md: 'h-7 px-2.5 text-base' };

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`${BASE} ${VARIANTS[variant]} ${SIZES[size]} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden size={size === 'sm' ? 13 : 14} className="shrink-0" />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  /** The accessible name and the tooltip. */
  label: string;
  icon: LucideIcon;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({
  label,
  icon: Icon,
  pressed,
  className = '',
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      className={`${BASE} ${QUIET} size-6 aria-pressed:bg-selected aria-pressed:text-accent ${className}`}
      {...rest}
    >
      <Icon aria-hidden size={14} />
    </button>
  );
}
