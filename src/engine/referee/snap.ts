import { distance, median } from '../../geometry';
import type { Frame } from '../../rules/core';

const STIRRED_MM = 0.15;

/** The one rule for the snap: the frames from the last one before the board started, out of frames that end with it running. */
export function sinceLastStill(frames: readonly Frame[]): readonly Frame[] {
  const stir = (from: Frame, to: Frame): number =>
    median(to.bases.flatMap((base) => from.bases.filter(({ id }) => id === base.id).map((was) => distance(was, base))));
  const steps = frames.slice(1).map((frame, index) => stir(frames[index], frame));
  const calm = Math.min(STIRRED_MM, 2 * Math.min(...steps.filter((step) => step >= 0)) + 0.03);
  return frames.slice(steps.findLastIndex((step) => step <= calm) + 1);
}
