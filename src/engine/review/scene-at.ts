import { frameNearest, SAME_TIME_S, timesOf } from '../../geometry/frame-times';
import type { Frame } from '../../rules/core/play';
import type { PlayRecord } from '../record/types';

/** The record's nearest frame to a picture. Outlines and gaps are shown only where it is that picture's own. */
export type SceneAt = { readonly field: PlayRecord; readonly frame: Frame; readonly isMeasured: boolean };

export function sceneAt(record: PlayRecord, time: number): SceneAt {
  const frame = record.frames[frameNearest(timesOf(record), time)];
  const camera = record.cameraMoves?.findLast((move) => move.time <= time + SAME_TIME_S)?.camera ?? record.camera;
  return { field: { ...record, camera }, frame, isMeasured: Math.abs(frame.time - time) <= SAME_TIME_S };
}
