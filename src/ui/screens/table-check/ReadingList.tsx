import type { ReactNode } from 'react';
import { readingOf, type GapReading } from '../../../engine/table-check/check';
import { isSameStep, PLACES, STAGES, type CheckStep } from '../../../engine/table-check/steps';
import { millimeters, STAGE_NAMES } from '../../../engine/table-check/words';
import styles from './table-check.module.css';

type Props = {
  readonly readings: readonly GapReading[];
  readonly step?: CheckStep;
  readonly shown?: GapReading;
  readonly onShow: (reading: GapReading) => void;
};

/** Every step of the check, with what it read. */
export function ReadingList({ readings, step, shown, onShow }: Props): ReactNode {
  function cell(each: CheckStep): ReactNode {
    const reading = readingOf(readings, each);
    const isDue = step !== undefined && isSameStep(step, each);
    const text = reading ? `${millimeters(reading.gapMm)} mm` : isDue ? 'next' : '–';
    return (
      <button
        key={each.stage}
        className={isDue ? styles.due : ''}
        disabled={!reading}
        aria-pressed={reading !== undefined && reading === shown}
        aria-label={`${PLACES[each.place].name}, ${STAGE_NAMES[each.stage]}: ${text}`}
        onClick={() => reading && onShow(reading)}
      >
        {text}
      </button>
    );
  }
  return (
    <section className={`panel ${styles.list}`} aria-label="Readings">
      <div aria-hidden>
        <span className="eyebrow">As read</span>
        {STAGES.map((stage) => (
          <span key={stage} className="eyebrow">
            {STAGE_NAMES[stage]}
          </span>
        ))}
      </div>
      {PLACES.map(({ name }, place) => (
        <div key={name}>
          <span className="eyebrow">{name}</span>
          {STAGES.map((stage) => cell({ place, stage }))}
        </div>
      ))}
    </section>
  );
}
