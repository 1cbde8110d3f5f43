import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps } from 'react-aria-components';
import './Button.css';
import { classes } from './classes.ts';

interface Props extends Omit<ButtonProps, 'className' | 'children'> {
  look?: 'outline' | 'quiet' | 'primary' | 'danger';
  icon?: LucideIcon;
  /** The name of a button that shows only its icon, always or on a phone. */
  label?: string;
  opens?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Button({ look = 'outline', icon: Icon, label, opens, className, children, ...props }: Props) {
  return (
    <AriaButton
      {...props}
      {...(label && { 'aria-label': label, ref: (button) => button?.setAttribute('title', label) })}
      className={classes('button', look, className)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {opens && <ChevronDown aria-hidden />}
    </AriaButton>
  );
}
