import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { PictureSize } from '../../../geometry';
import { capitalized } from '../../../rules/core';
import { alongLine, type LinesInView } from '../../../vision/calibration/landmark';
import { endsOf, lineName, nearestLine } from './line-names';
import { yardNumber } from './scene';
import styles from './name-line.module.css';

type Props = {
  readonly size: PictureSize;
  readonly inView: LinesInView;
  /** Somebody has named a line. Until then, any numbers are only a suggestion. */
  readonly isNamed?: boolean;
  readonly picked?: number;
  readonly onPick: (at: number) => void;
};

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const inside = (share: number): string => `clamp(0.8em, ${100 * share}%, 100% - 0.8em)`;

/** The yard lines in view, with their numbers, to lie over a picture in a `BoardFrame`. A tap picks the nearest. */
export function LinePicker({ size, inView, isNamed, picked, onPick }: Props): ReactNode {
  const { width, height } = size;
  const { lines } = inView;
  const ends = endsOf(inView);

  // Offsets hold on a screen that is turned for the other side of the table.
  function tap({ currentTarget: { clientWidth, clientHeight }, nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    onPick(nearestLine(inView, [(offsetX * width) / clientWidth, (offsetY * height) / clientHeight]));
  }

  function step(event: KeyboardEvent, at: number): void {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.parentElement?.querySelectorAll('button')[at + KEY_STEPS[event.key]]?.focus();
  }

  return (
    <div className={`${styles.picker} ${isNamed ? styles.named : ''}`} data-lines>
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden>
        {lines.map((line, at) => (
          <polyline key={at} points={line.ends.join(' ')} className={at === picked ? styles.picked : undefined} />
        ))}
      </svg>
      {/* A button, for the guard against double taps. */}
      <button className={`plain ${styles.anywhere}`} tabIndex={-1} aria-hidden onClick={tap} />
      <div role="group" aria-label="Yard lines">
        {lines.map((line, at) => {
          const { yard } = line;
          // Staggered, for a small screen, and clear of the painted numbers near the sidelines.
          const [x, y] = alongLine(line, (yard === undefined ? at % 2 : yard % 10) ? 0.56 : 0.44);
          return (
            <button
              key={at}
              className={`plain ${styles.number}`}
              style={{ left: inside(x / width), top: inside(y / height) }}
              aria-label={yard === undefined ? `Line ${at + 1} from the ${ends[0]}` : capitalized(lineName(yard, ends))}
              aria-pressed={at === picked}
              onClick={() => onPick(at)}
              onKeyDown={(event) => step(event, at)}
            >
              {yard === undefined ? '?' : yardNumber(yard) || 'G'}
            </button>
          );
        })}
      </div>
    </div>
  );
}
