import { useRef, type PointerEvent, type ReactNode } from 'react';
import type { Reel } from './reel';
import styles from './transport.module.css';

const PIXELS_A_FRAME = 14;

/** A ribbed wheel to roll with a finger, a frame to each rib. The step buttons do the same for a keyboard. */
export function Jog({ reel, index }: { readonly reel: Reel; readonly index: number }): ReactNode {
  const heldAt = useRef(0);
  const grip = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    heldAt.current = event.clientX;
  };
  const roll = (event: PointerEvent): void => {
    const frames = Math.trunc((event.clientX - heldAt.current) / PIXELS_A_FRAME);
    if (frames === 0 || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    heldAt.current += frames * PIXELS_A_FRAME;
    reel.step(frames);
  };
  return (
    <div
      className={styles.jog}
      style={{ backgroundPositionX: 5 * index }}
      aria-hidden
      onPointerDown={grip}
      onPointerMove={roll}
    >
      <span>‹ Jog ›</span>
    </div>
  );
}
