import { chanceAtMost, chanceUnder, sum, type Measured } from '../../../geometry';
import { MISSED_BETWEEN_FRAMES, SLOW_FRAME_SECONDS } from '../shared/motion';
import type { GapStep } from './gap-motion';

/*
 * The gap filter believes its model of motion, in which a gap that holds steady is a touch. Real bases also stall, jam
 * and run in step. So a touch needs proof of its own: readings that leave no room for a gap, a blow or a block.
 * A miss needs readings that are clear of zero.
 */

/** The chance that a meeting is one that the model does not describe. */
const UNMODELED = 0.09;
/** The chance that a miss is a touch after all, when the error of the readings is as large as the gap. */
const UNPROVED_MISS = 0.3;
/** A gap that a coach would plainly see. */
const PLAIN_GAP_MM = 0.5;
/** Readings this near the lowest are of the bases at their closest. */
const CLOSEST_SIGMAS = 2.5;
/** A blow checks the bases by this many standard deviations of their course. */
const BLOW_SIGMAS = 3;
/** A block shows in this many steps. */
const BLOCK_STEPS = 6;

/** What the gap read while the bases were at their closest. There must be a reading. */
export function closestOf(readings: readonly Measured[]): Measured {
  const sorted = readings.toSorted((a, b) => a.value - b.value);
  const [lowest] = sorted;
  return sorted[sorted.findLastIndex(({ value }) => value <= lowest.value + CLOSEST_SIGMAS * lowest.sigma) >> 1];
}

/** How far the model's belief in a touch can be trusted, given the closest reading and the chance of a blow or a block. */
export const proofOfTouch = (closest: Measured, blow: number, allowanceMm = 0): number =>
  1 - UNMODELED * (1 - blow) * (1 - chanceAtMost(closest, PLAIN_GAP_MM + allowanceMm));

/** How far the model's belief in a miss can be trusted. The closest reading may have been in a frame that is missing. */
export function proofOfMiss(closest: Measured, steps: readonly GapStep[]): number {
  const hasGap = steps.some(({ seconds, running }) => seconds > SLOW_FRAME_SECONDS && running > 0.5);
  return (1 - UNPROVED_MISS * chanceAtMost(closest, 0)) * (hasGap ? 1 - MISSED_BETWEEN_FRAMES : 1);
}

/** The chance that the two held each other up, with no third base near, until the board stopped. */
export function chanceOfBlock(steps: readonly GapStep[]): number {
  const last = steps.filter(({ running }) => running > 0.5).slice(-BLOCK_STEPS);
  return sum(last.map(({ blocked, jostled }) => (jostled ? 0 : blocked))) / BLOCK_STEPS;
}

/** The gap at its narrowest in a step, which may be between the frames. */
export function narrowest({ before, gap, sag }: GapStep): Measured {
  return {
    value: Math.min(gap.value, before.value + sag.share * (gap.value - before.value) - sag.mm),
    sigma: gap.sigma,
  };
}

/** The chance that a step shows a blow that no third base can have dealt. */
export function chanceOfBlow({ before, gap, course, jostled }: GapStep): number {
  const checkedMm = gap.value - before.value - course.value;
  return jostled ? 0 : chanceUnder(checkedMm / Math.hypot(course.sigma, gap.sigma / 2) - BLOW_SIGMAS);
}
