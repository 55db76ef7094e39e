import type { ReactNode } from 'react';
import type { CallCaption } from '../../../../engine/review/words';
import styles from './ruling.module.css';

type Props = CallCaption & {
  readonly certain: boolean;
  /** Marks the call that differs from the one that stands. */
  readonly isNew?: boolean;
  readonly onClick: () => void;
};

/** A call, as a button that goes to its deciding frame. */
export function CallButton({ status, headline, text, certain, isNew, onClick }: Props): ReactNode {
  return (
    <button className={`plain ${styles.callCard} ${isNew ? styles.new : ''}`} onClick={onClick}>
      <span className="eyebrow">{status}</span>
      <b>
        {headline}
        {!certain && '?'}
      </b>
      <span>{text}</span>
    </button>
  );
}
