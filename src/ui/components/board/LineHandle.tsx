import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { clamp, xOfYard, yardAt, type Board, type Pixel } from '../../../geometry';
import { yardNumber } from './scene';
import { seenAlong, type View } from './view';
import styles from './board.module.css';

type Props = {
  readonly label: string;
  readonly yard: number;
  readonly board: Board;
  readonly view: View;
  readonly pixelUnder: (event: PointerEvent) => Pixel;
  readonly onChange: (yard: number) => void;
};

export const LINE_NAMES = { scrimmageYard: 'Line of scrimmage', spotYard: 'Spot of the ball' } as const;

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

export const toHalfYard = (yard: number): number => clamp(Math.round(2 * yard) / 2, 0.5, 99.5);

/** The grip of a yard line that can be dragged, at the near sideline or as near to it as the picture goes. */
export function LineHandle({ label, yard, board, view, pixelUnder, onChange }: Props): ReactNode {
  const [x, y] =
    seenAlong(view, board, yard).at(-1) ?? view.pixelOf({ x: xOfYard(board, yard), y: board.fieldWidthMm / 2 });
  const place = (fraction: number): string => `clamp(24px, ${100 * fraction}%, 100% - 24px)`;
  const drag = (event: PointerEvent<HTMLElement>): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) {
      onChange(toHalfYard(yardAt(board, view.pointAt(pixelUnder(event)).x)));
    }
  };
  const nudge = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    onChange(toHalfYard(yard + KEY_STEPS[event.key] * (event.shiftKey ? 0.5 : 1)));
  };
  const number = Number(yardNumber(yard).toFixed(1));
  return (
    <div
      className={styles.lineHandle}
      style={{ left: place(x / view.width), top: place(y / view.height) }}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={yard}
      aria-valuetext={yard === 50 ? 'Midfield' : `The ${yard < 50 ? 'left' : 'right'} ${number}`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    >
      {number}
    </div>
  );
}
