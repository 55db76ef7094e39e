import type { ReactNode } from 'react';
import type { GapReading } from '../../../engine/table-check/check';
import { PLACES } from '../../../engine/table-check/steps';
import { millimeters, STAGE_NAMES } from '../../../engine/table-check/words';
import { PairCloseUp } from './PairCloseUp';
import styles from './table-check.module.css';

type Props = {
  readonly reading: GapReading;
  readonly still?: Blob;
  readonly counts: boolean;
  /** The check's correction, once it has one. */
  readonly zeroMm?: number;
  readonly onRetake?: () => void;
};

export function ReadingCard({ reading, still, counts, zeroMm, onRetake }: Props): ReactNode {
  const { place, stage, gapMm, trueGapMm, doubt } = reading;
  return (
    <section className={`panel ${styles.reading}`} aria-label="The reading">
      <PairCloseUp reading={reading} still={still} />
      <div className="stack">
        <p className="eyebrow">
          {PLACES[place].name}: {STAGE_NAMES[stage]}
        </p>
        <p className={styles.figure}>{millimeters(gapMm)} mm</p>
        <p className="muted fine-print">
          {zeroMm !== undefined && `Corrected: ${millimeters(gapMm - zeroMm)} mm. `}
          Truly {trueGapMm} mm.
          {counts ? doubt && ' It looked wrong twice, so it counts as the camera’s error.' : ' Set aside.'}
        </p>
        {onRetake && <button onClick={onRetake}>Retake</button>}
      </div>
    </section>
  );
}
