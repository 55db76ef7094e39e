import { useCallback, useRef, type ReactNode } from 'react';
import { drawSceneWith } from '../../components/board/draw-scene';
import { Pen } from '../../components/board/pen';
import { framedView } from '../../components/board/straighten';
import { useCanvas } from '../../components/board/use-canvas';
import { SPAN, type CloseUpFrame } from './close-up';
import styles from './call-stage.module.css';

/** A third of the speed of play, and a pause on the frame of the call. */
const STEP_MS = 100;
const PAUSE_MS = 1500;
/** In base lengths: the most that is shown across the shorter side. */
const SHORTER_SPAN = 4;

type Props = { readonly frames: readonly CloseUpFrame[]; readonly isSmall?: boolean };

/** Starts on the frame of the call, and then shows again and again how it came about. */
export function ContactLoop({ frames, isSmall }: Props): ReactNode {
  const framesBeforeCall = useRef(0);
  const watch = useCallback(
    (repaint: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      function show(before: number): void {
        framesBeforeCall.current = before;
        repaint();
        if (frames.length > 1) timer = setTimeout(show, before ? STEP_MS : PAUSE_MS, (before || frames.length) - 1);
      }
      show(0);
      return () => clearTimeout(timer);
    },
    [frames],
  );
  const canvas = useCanvas((context, ratio) => {
    const { picture, scene, plan, middle } = frames[Math.max(0, frames.length - 1 - framesBeforeCall.current)];
    const width = context.canvas.width / ratio;
    const height = context.canvas.height / ratio;
    const side = Math.max(width, height, (Math.min(width, height) * SPAN) / SHORTER_SPAN);
    context.scale(ratio, ratio);
    context.drawImage(picture, (width - side) / 2, (height - side) / 2, side, side);
    const view = framedView(plan, { ...middle, scale: side / (SPAN * scene.field.base.lengthMm) }, { width, height });
    const marks = { ...scene.marks, namesEnds: false, ...(isSmall && { spotYard: undefined }) };
    drawSceneWith(new Pen(context, view, isSmall ? 0.7 : 1.4), { ...scene, marks });
  }, watch);
  return (
    <canvas
      ref={canvas}
      className={isSmall ? styles.inset : styles.loop}
      role="img"
      aria-label="The contact, close up"
    />
  );
}
