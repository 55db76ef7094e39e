import type { ComponentProps, PropsWithChildren, ReactNode } from 'react';
import styles from './controls.module.css';

type Props = {
  readonly label: string;
  readonly detail?: string;
  readonly primary?: boolean;
} & ComponentProps<'button'>;

/** A button that a clicker can reach. Its label is spoken when it gets there, unless it has a `data-spoken`. */
export function StepButton({ label, detail, primary, className = '', ...button }: Props): ReactNode {
  return (
    <button {...button} className={`${styles.step} ${primary ? 'primary' : ''} ${className}`} data-step={label}>
      <span>{label}</span>
      {detail && <small>{detail}</small>}
    </button>
  );
}

export const StepGrid = ({ narrow, children }: PropsWithChildren<{ readonly narrow?: boolean }>): ReactNode => (
  <div className={`${styles.stepGrid} ${narrow ? styles.narrow : ''}`}>{children}</div>
);
