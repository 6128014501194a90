import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'plain' | 'danger';
  /** Fills the width of its parent. */
  wide?: boolean;
}

export function Button({ variant = 'plain', wide, className = '', ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-variant={variant}
      data-wide={wide || undefined}
      {...rest}
    />
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  outlined?: boolean;
}

export function IconButton({ label, outlined, className = '', ...rest }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`${styles.button} ${styles.icon} ${className}`}
      data-variant={outlined ? 'plain' : 'bare'}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
