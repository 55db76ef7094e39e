import { frameNearest, SAME_TIME_S, timesOf } from '../../geometry';
import type { Frame } from '../../rules/core';
import type { Finding } from './finding';
import { gapIn, gapWords, type GapWords, type Pair } from './gaps';

/** The record's nearest frame to a picture. Outlines and gaps are shown only where it is that picture's own. */
export type SceneAt = { readonly field: Finding; readonly frame: Frame; readonly isMeasured: boolean };

export function sceneAt(record: Finding, time: number): SceneAt {
  const frame = record.frames[frameNearest(timesOf(record), time)];
  const camera = record.cameraMoves?.findLast((move) => move.time <= time + SAME_TIME_S)?.camera ?? record.camera;
  return { field: { ...record, camera }, frame, isMeasured: Math.abs(frame.time - time) <= SAME_TIME_S };
}

export const gapWordsAt = ({ field, frame, isMeasured }: SceneAt, pair: Pair): GapWords =>
  gapWords(isMeasured ? gapIn(field, frame, pair) : undefined, pair);
