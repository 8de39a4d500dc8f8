import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'outline' | 'primary' | 'ghost';
  readonly small?: boolean;
  readonly icon?: LucideIcon;
}

export function Button({
  variant = 'outline',
  small,
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${variant} ${small ? 'small' : ''} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly shortcut?: string;
}

export function IconButton({ label, shortcut, className = '', ...rest }: IconButtonProps): ReactElement {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return <Button variant="ghost" className={`icon-only ${className}`} aria-label={label} title={title} {...rest} />;
}
