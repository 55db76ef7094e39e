import { useMemo, type PointerEvent, type ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { allowanceFor, gapSeries, isNudged, pairName, type Pair } from '../../../../engine/review/gaps';
import { frameNearest } from '../../../../geometry';
import { useCanvas } from '../../board/use-canvas';
import type { Reel } from '../transport/reel';
import { drawChart, timeAcross } from './draw-chart';
import styles from './evidence.module.css';

type Props = { readonly reel: Reel; readonly time: number; readonly record: PlayRecord; readonly pair: Pair };

/** The gap against time. Touching it moves the video; the timeline does the same for a keyboard. */
export function GapChart({ reel, time, record, pair }: Props): ReactNode {
  const series = useMemo(() => gapSeries(record, pair), [record, pair]);
  const span = { fromS: reel.times[0], toS: reel.times.at(-1)! };
  const canvas = useCanvas((context, ratio) => {
    const { width, height } = context.canvas;
    context.scale(ratio, ratio);
    const chart = { ...span, series, time, zeroS: record.frames[0].time, allowanceMm: allowanceFor(pair, series) };
    drawChart(context, { x: 0, y: 0, width: width / ratio, height: height / ratio }, chart);
  });
  const scrub = ({ currentTarget, clientX, pointerId, type }: PointerEvent): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    reel.seek(frameNearest(reel.times, timeAcross(currentTarget.getBoundingClientRect(), span, clientX)));
  };
  const least = Math.min(...series.map(({ gap }) => gap?.value ?? Infinity));
  const closest = Number.isFinite(least)
    ? `Closest: ${least.toFixed(2)} mm${isNudged(record, pair) ? ', by hand' : ''}`
    : 'Never measured';
  return (
    <canvas
      ref={canvas}
      className={`panel ${styles.chart}`}
      role="img"
      aria-label={`Chart of the gap against time. ${pairName(record, pair)}. ${closest}`}
      onPointerDown={scrub}
      onPointerMove={scrub}
    />
  );
}
