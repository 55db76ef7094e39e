import { useState, type ReactNode } from 'react';
import { isCall } from '../../../engine/game/sheets';
import { LineNotes } from './Call';
import type { StepProps } from './NextStep';
import styles from './controls.module.css';

/** The log, latest first. Any line that stands can be opened and corrected. */
export function PlayList({ table: { game }, go }: StepProps): ReactNode {
  const [everyStep, setEveryStep] = useState(false);
  const lines = game.playByPlay.filter((line) => everyStep || isCall(line)).reverse();
  return (
    <>
      <label className="check">
        <input type="checkbox" checked={everyStep} onChange={({ target }) => setEveryStep(target.checked)} />
        Show every step
      </label>
      {lines.length === 0 && <p className="muted">No plays yet.</p>}
      <ol className={styles.playList}>
        {lines.map((line) => (
          <li key={line.id} data-status={line.status}>
            <button
              className="plain"
              data-step={line.text}
              disabled={line.status !== 'stands'}
              onClick={() => go({ at: 'call', entry: line.id })}
            >
              <small>{[line.period, line.situation, line.play].filter(Boolean).join(' · ')}</small>
              <span>{line.text}</span>
              <LineNotes line={line} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
