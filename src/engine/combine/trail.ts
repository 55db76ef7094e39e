import {
  cached,
  degrees,
  distance,
  FASTEST_MM_PER_SECOND,
  frameFrom,
  mean,
  poseBetween,
  projected,
  turnBetween,
  type Point,
  type Pose,
  type SeenBase,
} from '../../geometry';

export type SeenFrame = { readonly time: number; readonly bases: readonly SeenBase[] };
export type Sample = SeenBase & { readonly time: number };
/** One base, in the frames that show it. */
export type Trail = readonly Sample[];

/** A sample, with how far the base has run by then and which way it is going. `course` does not wrap at 180. */
export type Stride = Sample & { readonly runMm: number; readonly course: number; readonly courseAtMm: number };

/** No reading of a base that stands still wanders this far. */
export const MOVED_MM = 4;
/** A larger error is that of a base which is tipping, or half out of the picture. */
const WORST_SIGMA_MM = 1.5;
const LONGEST_UNSEEN_SECONDS = 0.3;
/** Of the mean step. */
const REPEAT_SHARE = 0.25;
/** A course is taken from this far behind to this far ahead, which is well beyond a base's shaking. */
const HALF_CHORD_MM = 6;

/** The part of a pose's error that changes as the base runs. */
export const ownSigmaMm = ({ sigmaMm = 0, calibrationSigmaMm = 0 }: SeenBase): number =>
  Math.sqrt(Math.max(0, sigmaMm ** 2 - calibrationSigmaMm ** 2));

export const isWellSeen = (base: SeenBase): boolean =>
  !base.hidden && !base.fallen && ownSigmaMm(base) <= WORST_SIGMA_MM;

export const courseBetween = (from: Point, to: Point): number => degrees(Math.atan2(to.y - from.y, to.x - from.x));

/** Whether a base may have been carried, or taken for another, between two samples. */
export function isBreak(from: Sample, to: Sample): boolean {
  const seconds = to.time - from.time;
  const reachMm = seconds > LONGEST_UNSEEN_SECONDS ? 0 : 2 * FASTEST_MM_PER_SECOND * seconds;
  return distance(from, to) > MOVED_MM + reachMm;
}

export const isLostBy = (trail: Trail, time: number): boolean =>
  time - (trail.at(-1)?.time ?? time) > LONGEST_UNSEEN_SECONDS;

export function trailsIn(frames: readonly SeenFrame[]): Map<string, Sample[]> {
  const trails = new Map<string, Sample[]>();
  for (const { time, bases } of frames)
    for (const base of bases.filter(isWellSeen)) cached(trails, base.id, () => []).push({ ...base, time });
  return trails;
}

export const sinceLastBreak = (trail: Trail): Trail =>
  trail.slice(trail.findLastIndex((sample, at) => at === 0 || isBreak(trail[at - 1], sample)));

export const hasMoved = (trail: Trail, mm = MOVED_MM): boolean =>
  trail.some((sample) => distance(trail[0], sample) >= mm);

/** In dim light a webcam shows a picture again, under a later time. That would make a running base seem late. */
export function withoutRepeats(trail: Trail): Trail {
  const steps = trail.map((sample, at) => distance(trail[at - 1] ?? sample, sample));
  const leastMm = REPEAT_SHARE * mean(steps);
  return trail.filter((_, at) => at === 0 || steps[at] >= leastMm);
}

/** Between two frames it is interpolated, and beyond the trail it is at the trail's end. */
export function poseAt(trail: Trail, time: number): Pose {
  const next = frameFrom(
    trail.map((sample) => sample.time),
    time,
  );
  const to = trail[next];
  const from = trail[next - 1];
  return from && time < to.time ? poseBetween(from, to, (time - from.time) / (to.time - from.time)) : to;
}

function chordEnd(trail: Trail, middle: number, step: 1 | -1): number {
  let end = middle;
  while (trail[end + step] && distance(trail[middle], trail[end]) < HALF_CHORD_MM) end += step;
  return end;
}

/** Only the part of each step that lies along the course counts, or shaking and noise would add to the distance. */
export function stridesOf(trail: Trail): Stride[] {
  const chords = trail.map((_, at) => [chordEnd(trail, at, -1), chordEnd(trail, at, 1)]);
  const courses: number[] = [];
  const runMm: number[] = [];
  for (const [at, [from, to]] of chords.entries()) {
    const course = courseBetween(trail[from], trail[to]);
    const before = courses.at(-1) ?? course;
    courses.push(before + turnBetween(before % 360, course));
    const { x, y } = trail[at - 1] ?? trail[at];
    const step = { x: trail[at].x - x, y: trail[at].y - y };
    runMm.push((runMm.at(-1) ?? 0) + projected(step, (before + courses[at]) / 2));
  }
  return chords.map(([from, to], at) => ({
    ...trail[at],
    runMm: runMm[at],
    course: courses[at],
    // On an arc, a chord points the way that the base went at the chord's middle.
    courseAtMm: (runMm[from] + runMm[to]) / 2,
  }));
}
