import { chanceAtMost, chanceUnder, type Measured } from '../../geometry/measured';
import type { GapStep } from './gap-motion';

/*
 * The gap filter believes its model of motion, in which a gap that holds steady is a touch. Real bases also stall, jam
 * and run in step. So a touch needs proof of its own: readings that leave no room for a gap, or a blow.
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

/** What the gap read while the bases were at their closest. There must be a reading. */
export function closestOf(readings: readonly Measured[]): Measured {
  const sorted = readings.toSorted((a, b) => a.value - b.value);
  const [lowest] = sorted;
  return sorted[sorted.findLastIndex(({ value }) => value <= lowest.value + CLOSEST_SIGMAS * lowest.sigma) >> 1];
}

/** How far the model's belief in a touch can be trusted, given the closest reading and the chance of a blow. */
export const proofOfTouch = (closest: Measured, blow: number, allowanceMm = 0): number =>
  1 - UNMODELED * (1 - blow) * (1 - chanceAtMost(closest, PLAIN_GAP_MM + allowanceMm));

/** How far the model's belief in a miss can be trusted. */
export const proofOfMiss = (closest: Measured): number => 1 - UNPROVED_MISS * chanceAtMost(closest, 0);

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
