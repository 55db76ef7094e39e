import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp, type Pixel } from '../../../geometry';
import { BoardFrame, pixelUnder } from './BoardFrame';
import { useCanvas } from './use-canvas';
import styles from './corner-editor.module.css';

type Props = {
  readonly picture: OffscreenCanvas;
  /** In the order of `Table.goalLineCornersPx`. */
  readonly corners: readonly Pixel[];
  readonly onChange: (corners: Pixel[]) => void;
};

const NAMES = {
  across: ['Left goal line, top', 'Right goal line, top', 'Right goal line, bottom', 'Left goal line, bottom'],
  upright: ['Top goal line, right', 'Bottom goal line, right', 'Bottom goal line, left', 'Top goal line, left'],
};
const KEY_STEPS: Record<string, Pixel> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The part of the picture's longer side that the loupe shows. */
const LOUPE_SHARE = 0.05;

function Loupe({ picture, at: [x, y] }: { readonly picture: OffscreenCanvas; readonly at: Pixel }): ReactNode {
  const canvas = useCanvas((context, ratio) => {
    const side = context.canvas.width;
    const span = LOUPE_SHARE * Math.max(picture.width, picture.height);
    context.drawImage(picture, x + 0.5 - span / 2, y + 0.5 - span / 2, span, span, 0, 0, side, side);
    context.fillStyle = '#ff3df0';
    context.fillRect(side / 2 - ratio / 2, 0, ratio, side);
    context.fillRect(0, side / 2 - ratio / 2, side, ratio);
  });
  // In the middle of the field, where no corner and no finger is.
  return (
    <div className={styles.loupe}>
      <canvas ref={canvas} role="img" aria-label="The corner, magnified" />
    </div>
  );
}

/** A still picture with four named corners to drag. */
export function CornerEditor({ picture, corners, onChange }: Props): ReactNode {
  const { width, height } = picture;
  const [active, setActive] = useState(0);
  /** From the finger to the corner, so that taking hold does not move it. */
  const grip = useRef<Pixel>([0, 0]);
  const canvas = useCanvas((context) => context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height));
  const isUpright = Math.abs(corners[1][1] - corners[0][1]) > Math.abs(corners[1][0] - corners[0][0]);

  const move = (index: number, [x, y]: Pixel, [byX, byY]: Pixel): void =>
    onChange(corners.with(index, [clamp(x + byX, 0, width - 1), clamp(y + byY, 0, height - 1)]));

  function takeHold(index: number, event: PointerEvent): void {
    const [x, y] = pixelUnder(picture, event);
    grip.current = [corners[index][0] - x, corners[index][1] - y];
    event.currentTarget.setPointerCapture(event.pointerId);
    setActive(index);
  }

  function nudge(index: number, event: KeyboardEvent): void {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    const [x, y] = KEY_STEPS[event.key];
    const step = event.shiftKey ? 20 : 2;
    move(index, corners[index], [x * step, y * step]);
  }

  return (
    <BoardFrame size={picture}>
      <canvas ref={canvas} role="img" aria-label="The board" />
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden>
        <polygon className={styles.outline} points={corners.join(' ')} />
      </svg>
      <Loupe picture={picture} at={corners[active]} />
      {corners.map(([x, y], index) => (
        <button
          key={index}
          className={`plain ${styles.corner} ${x < width / 2 ? styles.left : styles.right} ${y < height / 2 ? styles.top : styles.bottom}`}
          style={{ left: `${(100 * (x + 0.5)) / width}%`, top: `${(100 * (y + 0.5)) / height}%` }}
          aria-current={index === active}
          onFocus={() => setActive(index)}
          onKeyDown={(event) => nudge(index, event)}
          onPointerDown={(event) => takeHold(index, event)}
          onPointerMove={(event) => {
            if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
            move(index, pixelUnder(picture, event), grip.current);
          }}
        >
          <span>{NAMES[isUpright ? 'upright' : 'across'][index]}</span>
        </button>
      ))}
    </BoardFrame>
  );
}
