import type { ComponentProps, ReactNode } from 'react';

type Props = {
  readonly label: string;
  readonly detail?: string;
  readonly primary?: boolean;
} & ComponentProps<'button'>;

/** A button that a clicker can reach. `data-step` is what is spoken when it gets there. */
export function StepButton({ label, detail, primary, className = '', ...button }: Props): ReactNode {
  return (
    <button
      type="button"
      {...button}
      className={`button step ${primary ? 'primary' : ''} ${className}`}
      data-step={label}
    >
      <span>{label}</span>
      {detail && <small>{detail}</small>}
    </button>
  );
}
