import { distance, median } from '../../geometry';
import type { Frame } from '../../rules/core';
import { REPEAT } from '../../vision/track/constants';

const STIRRED_MM = 0.15;

/** The one rule for the snap: the frames from the last one before the board started, out of frames that end with it running. */
export function sinceLastStill(frames: readonly Frame[]): readonly Frame[] {
  const stir = (from: Frame, to: Frame): number =>
    median(to.bases.flatMap((base) => from.bases.filter(({ id }) => id === base.id).map((was) => distance(was, base))));
  const steps = frames.slice(1).map((frame, index) => stir(frames[index], frame));
  const calm = Math.min(STIRRED_MM, 2 * Math.min(...steps.filter((step) => step >= 0)) + 0.03);
  const lastStillBefore = (end: number): number => steps.findLastIndex((step, at) => at < end && step <= calm) + 1;
  let still = lastStillBefore(steps.length);
  while (still > 0) {
    // A pause too short for a motor, just after a stir, is a picture that was shown again.
    const paused = steps.findLastIndex((step, at) => at < still && step > calm) + 1;
    const isRepeat = steps[paused - 1] > STIRRED_MM && frames[still].time - frames[paused].time < REPEAT.longestSeconds;
    if (!isRepeat) break;
    still = lastStillBefore(paused);
  }
  return frames.slice(still);
}
