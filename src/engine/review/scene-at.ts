import type { Frame } from '../../rules/core/play';
import type { PlayRecord } from '../record/types';
import { frameNearest, SAME_TIME_S } from './frame-times';

/** The record's nearest frame to a picture. Outlines and gaps are shown only where it is that picture's own. */
export type SceneAt = { readonly field: PlayRecord; readonly frame: Frame; readonly isMeasured: boolean };

export const timesOf = ({ frames }: PlayRecord): number[] => frames.map(({ time }) => time);

export function sceneAt(record: PlayRecord, time: number): SceneAt {
  const frame = record.frames[frameNearest(timesOf(record), time)];
  const camera = record.cameraMoves?.findLast((move) => move.time <= time + SAME_TIME_S)?.camera ?? record.camera;
  return { field: { ...record, camera }, frame, isMeasured: Math.abs(frame.time - time) <= SAME_TIME_S };
}
