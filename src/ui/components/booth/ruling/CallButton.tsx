import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { callSentence } from '../../../../engine/review/words';
import type { Ruling } from '../../../../rules/core';
import { callWords } from '../../../../rules/football/shared/words';
import styles from './ruling.module.css';

type Props = {
  readonly label: string;
  readonly record: PlayRecord;
  readonly ruling: Ruling;
  /** Marks the call that differs from the one that stands. */
  readonly isNew?: boolean;
  readonly onClick: () => void;
};

/** A call, as a button that goes to its deciding frame. */
export function CallButton({ label, record, ruling, isNew, onClick }: Props): ReactNode {
  const { headline } = callWords({ ...record, ruling });
  return (
    <button className={`plain ${styles.callCard} ${isNew ? styles.new : ''}`} onClick={onClick}>
      <span className="eyebrow">{label}</span>
      <b>
        {headline}
        {!ruling.certain && '?'}
      </b>
      <span>{callSentence(record, ruling)}</span>
    </button>
  );
}
