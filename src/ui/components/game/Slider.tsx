import type { ReactNode } from 'react';
import { clamp, roundTo } from '../../../geometry';
import { StepButton } from './StepButton';
import styles from './controls.module.css';

type Props = {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step: number;
  readonly text: string;
  readonly detail?: string;
  readonly confirm: string;
  readonly onChange: (value: number) => void;
  readonly onConfirm: () => void;
};

/** A number by drag, by nudge or by clicker, whose keys press the buttons marked for them. */
export function Slider({
  label,
  value,
  least,
  most,
  step,
  text,
  detail,
  confirm,
  onChange,
  onConfirm,
}: Props): ReactNode {
  const moveTo = (next: number): void => onChange(clamp(roundTo(next, 1), least, most));
  const spoken = detail ? `${text}, ${detail}` : text;
  return (
    <div className={styles.slider}>
      <button data-repeats data-key="previous" aria-label="One less" onClick={() => moveTo(value - 1)}>
        −
      </button>
      <output data-cue={spoken}>
        {text}
        {detail && <small>{detail}</small>}
      </output>
      <button data-repeats data-key="next" aria-label="One more" onClick={() => moveTo(value + 1)}>
        +
      </button>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={spoken}
        min={Math.floor(least)}
        max={Math.ceil(most)}
        step={step}
        value={value}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <StepButton label={confirm} primary onClick={onConfirm} />
    </div>
  );
}
