import type { ReactNode } from 'react';
import type { SetupCheck, SetupGrade } from '../../../vision/calibration/setup-grade';
import styles from './setup.module.css';

const NAMES: Record<SetupCheck['name'], string> = {
  resolution: 'Detail',
  focus: 'Focus',
  light: 'Light',
  angle: 'Angle',
  'named-line': 'Yard line',
  'field-size': 'Field size',
  'lens-height': 'Lens height',
  'base-size': 'Base size',
};

const TONES = { good: 'good', fair: 'warning', poor: 'error' } as const;

/** What so low a camera costs is said beside the picture, so only the remedy is given here. */
const RAISE_IT = 'Raise the camera to 45 degrees from overhead, or less.';

export function GradePanel({
  grade,
  isTooLow,
}: {
  readonly grade: SetupGrade;
  readonly isTooLow?: boolean;
}): ReactNode {
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>Set-up check</h2>
        <p>
          {grade.isChecked ? 'As checked, this table can' : 'By the picture, this table should'} tell a touch from a gap
          of about <strong>{grade.resolvableGapMm.toFixed(1)} mm</strong>.
        </p>
      </div>
      <ul className={styles.checks}>
        {grade.checks.map(({ name, grade, advice }) => (
          <li key={name}>
            <h3>{NAMES[name]}</h3>
            <span className={`badge ${TONES[grade]}`}>{grade}</span>
            <p className="muted fine-print">{isTooLow && name === 'angle' ? RAISE_IT : advice}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
