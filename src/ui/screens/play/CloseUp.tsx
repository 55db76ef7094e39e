import type { ReactNode } from 'react';
import { centroid } from '../../../geometry';
import { callMarks, drawScene, boardViewOf } from '../../components/board/draw-scene';
import { useCanvas } from '../../components/board/use-canvas';
import type { FrozenFrame } from '../../platform/referee/referee-messages';
import styles from './play.module.css';

/** How many base lengths the picture shows across. */
const SPAN = 4;

/** The bases of a call, magnified. */
export function CloseUp({ frozen: { table, bases, picture, ruling } }: { readonly frozen: FrozenFrame }): ReactNode {
  const canvas = useCanvas((context, ratio) => {
    const called = bases.filter(({ id }) => ruling.bases.includes(id));
    if (called.length === 0) return;
    const center = centroid(called);
    const view = boardViewOf(table);
    const [x, y] = view.pixelOf(center, table.base.heightMm);
    const [farX, farY] = view.pixelOf({ ...center, x: center.x + table.base.lengthMm }, table.base.heightMm);
    const { width, height } = context.canvas;
    const scale = width / (SPAN * Math.hypot(farX - x, farY - y));
    context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
    context.drawImage(picture, 0, 0);
    drawScene(context, { field: table, bases, marks: callMarks(ruling) }, ratio / scale);
  });
  return <canvas ref={canvas} className={styles.closeUp} role="img" aria-label="The bases of the call, magnified" />;
}
