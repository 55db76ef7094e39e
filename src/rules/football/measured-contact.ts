import { chanceAtMost, type Measured } from '../../geometry/measured';
import { FASTEST_MM_PER_SECOND } from '../../geometry/outline';
import { clamp } from '../../geometry/point';
import { sum } from '../../geometry/statistics';
import { HAIR_MM, likelier, type Likely } from './certainty';
import { leastGap, TOUCH_MM, type Field } from './field';
import { GapFilter, type FirstTouch } from './gap-filter';
import { MOST_SHORT_MM, type GapStep } from './gap-motion';
import { gapStepOf, readGap, zeroed, type Pair } from './gap-step';
import { isSamePose, type Moment } from './motion';

/** When something first happened, and the chance that it did then. */
export type Timing = { readonly time: number; readonly chance: number };

const MEETING_SIGMAS = 3.5;
/** Whether bases touch at the stop is judged from this much of their past. */
const RESTING_SECONDS = 0.9;
/** A bell curve as five points: standard deviations, and the chance of each. */
const SPREAD = [
  [-2.4, 0.03],
  [-1.2, 0.23],
  [0, 0.48],
  [1.2, 0.23],
  [2.4, 0.03],
] as const;
/** Blocked bases read nearer zero than their errors alone would have it, which sharpens what one frame can tell. */
const IN_FRAME_SIGMAS = 0.6;
/** Once a touch is this nearly certain, and this old, later frames change nothing. */
const SETTLED_CHANCE = 0.9999;
const SETTLED_SECONDS = 0.15;

/** A reading beyond this is no touch. */
export const meetingBand = (sigmaMm: number): number => MOST_SHORT_MM + MEETING_SIGMAS * sigmaMm;

const isClose = ({ value, sigma }: Measured): boolean => value < meetingBand(sigma);

/** Whether the bases came close in a step, or were on course to. */
const mayTouch = ({ before, gap, dip, sag }: GapStep): boolean =>
  Math.min(gap.value, before.value - dip.mm, before.value + sag.share * (gap.value - before.value) - sag.mm) <
  meetingBand(Math.max(before.sigma, gap.sigma));

/** Places a touch between two frames by the course that led to it. */
function timingsOf({ time, chance, step }: FirstTouch): Timing[] {
  if (!step) return [{ time, chance }];
  const { seconds, before, gap, dip, course } = step;
  // Where they came to rest is this pair's zero, whatever its error.
  const toGoMm = before.value - clamp(gap.value, -before.sigma, before.sigma) / 2;
  const isOnCourse = dip.mm > course.sigma;
  const share = isOnCourse ? dip.share * clamp(toGoMm / dip.mm, 0.05, 0.95) : 0.5;
  const sigma = Math.min(0.25, isOnCourse ? Math.hypot(before.sigma, course.sigma) / dip.mm : Infinity);
  return SPREAD.map(([sigmas, weight]) => ({
    time: time - seconds * (1 - clamp(share + sigmas * sigma, 0, 1)),
    chance: weight * chance,
  }));
}

/** Follows two measured bases through the frames that show both, one meeting after another. */
export class Meetings {
  private readonly field: Field;
  private was: Pair | undefined;
  private filter: GapFilter | undefined;
  private past: Timing[] = [];
  private untouched = 1;

  constructor(field: Field) {
    this.field = field;
  }

  private close(): void {
    this.past = this.firstTouches();
    this.untouched = 1 - sum(this.past.map(({ chance }) => chance));
    this.filter = undefined;
  }

  /** `counts` gives the chance that a touch now would be one that matters. */
  see(now: Pair, moment: Moment, zero: Measured, counts: () => number): void {
    const { field, was } = this;
    const [a, b] = [now[0].player, now[1].player];
    this.was = now;
    if (this.untouched < 1 - SETTLED_CHANCE) return;
    // Two poses that only repeat are no evidence. On a running board they are stale, and not even the time is theirs.
    if (was && isSamePose(was[0].player, a) && isSamePose(was[1].player, b)) {
      if (moment.running > 0.5) this.was = was;
      return;
    }
    const closingMm = was ? FASTEST_MM_PER_SECOND * (moment.time - was[0].time) : 0;
    const bandMm = meetingBand((a.sigmaMm ?? 0) + (b.sigmaMm ?? 0)) + zero.value;
    if (!this.filter && leastGap(field, a, b) > bandMm + closingMm) return;
    const gap = zeroed(readGap(field, a, b), zero);
    if (!was) {
      if (isClose(gap)) this.filter = new GapFilter(gap, moment.time, counts());
      return;
    }
    if (!this.filter && !isClose({ ...gap, value: gap.value - closingMm })) return;
    const step = gapStepOf(field, was, now, moment, zero);
    if (!this.filter && !mayTouch(step)) return;
    this.filter ??= new GapFilter(step.before, was[0].time, 0);
    this.filter.see(step, moment.time, counts());
    const old = this.filter.firstTouches.filter(({ time }) => moment.time - time > SETTLED_SECONDS);
    if (!isClose(step.gap) || sum(old.map(({ chance }) => chance)) > SETTLED_CHANCE) this.close();
  }

  firstTouches(): Timing[] {
    if (!this.filter) return this.past;
    const open = this.filter.firstTouches.map((touch) => ({ ...touch, chance: this.untouched * touch.chance }));
    return [...this.past, ...open.flatMap(timingsOf)];
  }

  /** Whether they touch in the latest frame. */
  touching(): Likely {
    const within = (mm: number): number => this.filter?.chanceWithin(mm) ?? 0;
    const [yes, no] = [within(TOUCH_MM + HAIR_MM), 1 - within(TOUCH_MM)];
    return { likely: yes > no, chance: Math.max(yes, no) };
  }
}

/** Whether two measured bases touch in the last of these frames, given how they came there. */
export function touchingAtLast(field: Field, moments: readonly Moment[], ids: readonly string[], zero: Measured): Likely {
  const meetings = new Meetings(field);
  const end = moments[moments.length - 1].time;
  for (const moment of moments.slice(moments.findLastIndex(({ time }) => end - time > RESTING_SECONDS) + 1)) {
    const [a, b] = ids.map((id) => moment.movers.get(id));
    if (a && b) meetings.see([a, b], moment, zero, () => 0);
  }
  return meetings.touching();
}

/** A reading under this is more likely a touch than not: bases that read so close are more often blocked than apart. */
const likelyBand = (sigmaMm: number): number => HAIR_MM + sigmaMm;
/** One frame alone makes a reading over this a sure gap. */
export const closeBand = (sigmaMm: number): number => likelyBand(sigmaMm) + 1.2 * sigmaMm;

/** Whether one frame alone shows two measured bases touching. */
export const touchingInFrame = ({ value, sigma }: Measured): Likely =>
  likelier(chanceAtMost({ value, sigma: IN_FRAME_SIGMAS * sigma }, likelyBand(sigma)));
