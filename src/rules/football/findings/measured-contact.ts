import { chanceAtMost, cheapest, clamp, FASTEST_MM_PER_SECOND, type Measured } from '../../../geometry';
import { HAIR_MM, isCertain, likelier, type Likely } from '../shared/certainty';
import { leastGap, TOUCH_MM, type Field } from '../shared/field';
import { isSamePose, type Moment } from '../shared/motion';
import { GapFilter, type FirstTouch } from './gap-filter';
import { MOST_SHORT_MM, type GapStep } from './gap-motion';
import { gapStepOf, readGap, zeroed, type MoverPair } from './gap-step';
import { chanceOfAny } from './outcomes';
import { chanceOfBlock, chanceOfBlow, closestOf, narrowest, proofOfMiss, proofOfTouch } from './touch-proof';

/** When something first happened, and the chance that it did then. */
type Timing = { readonly time: number; readonly chance: number };

const MEETING_SIGMAS = 3.5;
/** Whether bases touch at the stop is judged from this much of their past. */
export const RESTING_SECONDS = 0.9;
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
/** The proof of a touch is sought in a meeting's latest steps, and that of touching at the stop in fewer. */
const KEPT_STEPS = 120;
const RESTING_STEPS = 12;

/** A reading beyond this is no touch. */
export const meetingBand = (sigmaMm: number): number => MOST_SHORT_MM + MEETING_SIGMAS * sigmaMm;

const isClose = ({ value, sigma }: Measured): boolean => value < meetingBand(sigma);

/** Whether the bases came close in a step, or were on course to. */
const mayTouch = (step: GapStep): boolean =>
  Math.min(narrowest(step).value, step.before.value - step.dip.mm) <
  meetingBand(Math.max(step.before.sigma, step.gap.sigma));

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

type Meeting = {
  readonly filter: GapFilter;
  readonly first: Measured;
  readonly since: number;
  readonly steps: GapStep[];
};

const meetingFrom = (first: Measured, time: number, counts: number): Meeting => ({
  filter: new GapFilter(first, time, counts),
  first,
  since: time,
  steps: [],
});

/** Follows two measured bases through the frames that show both, one meeting after another. */
export class Meetings {
  private readonly field: Field;
  private was: MoverPair | undefined;
  private meeting: Meeting | undefined;
  private past: Timing[] = [];
  private readonly letsBrushesGo: boolean;
  private readonly pastBrushes: Timing[][] = [];

  /** With `letsBrushesGo`, a meeting is a touch only if that is certain. */
  constructor(field: Field, letsBrushesGo = false) {
    this.field = field;
    this.letsBrushesGo = letsBrushesGo;
  }

  /** `counts` gives the chance that a touch now would be one that matters. */
  see(now: MoverPair, moment: Moment, zero: Measured, counts: () => number): void {
    const { field, was } = this;
    const [{ player: a }, { player: b }] = now;
    // Two poses that only repeat are no evidence. On a running board they are stale, and not even the time is theirs.
    const repeats = was && isSamePose(was[0].player, a) && isSamePose(was[1].player, b);
    if (!repeats || moment.running < 0.5) this.was = now;
    if (repeats) return;
    const closingMm = was ? FASTEST_MM_PER_SECOND * (moment.time - was[0].time) : 0;
    const bandMm = meetingBand((a.sigmaMm ?? 0) + (b.sigmaMm ?? 0)) + zero.value;
    if (!this.meeting && leastGap(field, a, b) > bandMm + closingMm) return;
    const gap = zeroed(readGap(field, a, b), zero);
    if (!this.meeting && !isClose({ value: gap.value - closingMm, sigma: gap.sigma })) return;
    if (!was) {
      this.meeting = meetingFrom(gap, moment.time, counts());
      return;
    }
    const step = gapStepOf(field, was, now, moment, zero);
    if (!this.meeting && !mayTouch(step)) return;
    this.meeting ??= meetingFrom(step.before, was[0].time, 0);
    this.meeting.filter.see(step, counts());
    this.meeting.steps.push(step);
    if (this.meeting.steps.length > KEPT_STEPS) this.meeting.steps.shift();
    if (isClose(step.gap)) return;
    this.pastBrushes.push(...this.presentBrush());
    this.past = this.firstTouches();
    this.meeting = undefined;
  }

  firstTouches(): Timing[] {
    return this.presentBrush().length > 0 ? this.past : this.withPresentMeeting();
  }

  /** The meetings that were let go, each with its chances of having been a touch. */
  brushes(): Timing[][] {
    return [...this.pastBrushes, ...this.presentBrush()];
  }

  private presentBrush(): Timing[][] {
    if (!this.letsBrushesGo || !this.meeting) return [];
    const timings = this.withPresentMeeting();
    return isCertain(chanceOfAny(timings)) ? [] : [timings];
  }

  private withPresentMeeting(): Timing[] {
    const { meeting, past } = this;
    if (!meeting) return past;
    const { filter, first, steps } = meeting;
    const closest = closestOf([first, ...steps.map(narrowest)]);
    const untouched = 1 - chanceOfAny(past);
    const touches = filter.firstTouches;
    const share = untouched * proofOfTouch(closest, Math.max(0, ...steps.map(chanceOfBlow)));
    const proved = touches.map(({ time, step, chance }) => ({ time, step, chance: share * chance }));
    const unprovedMiss = untouched * (1 - chanceOfAny(touches)) * (1 - proofOfMiss(closest, steps));
    const nearest = cheapest(steps, (step) => narrowest(step).value);
    return [...past, ...proved.flatMap(timingsOf), { time: nearest?.time ?? meeting.since, chance: unprovedMiss }];
  }

  /** Whether they touch in the latest frame. */
  touching(): Likely {
    if (!this.meeting) return { likely: false, chance: 1 };
    const { filter, first, steps } = this.meeting;
    const readings = [first, ...steps.map(({ gap }) => gap)].slice(-RESTING_STEPS);
    const yes =
      filter.chanceWithin(TOUCH_MM + HAIR_MM) * proofOfTouch(closestOf(readings), chanceOfBlock(steps), HAIR_MM);
    const no = (1 - filter.chanceWithin(TOUCH_MM)) * proofOfMiss(readings[readings.length - 1], []);
    return { likely: yes > no, chance: Math.max(yes, no) };
  }
}

/** Whether two measured bases touch in the last of these frames, given how they came there. */
export function touchingAtLast(
  field: Field,
  moments: readonly Moment[],
  ids: readonly string[],
  zero: Measured,
): Likely {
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
export const contactAllowance = (sigmaMm: number): number =>
  sigmaMm > 0 ? likelyBand(sigmaMm) + 1.2 * sigmaMm : TOUCH_MM;

/** Whether one frame alone shows two measured bases touching. */
export const touchingInFrame = ({ value, sigma }: Measured): Likely =>
  likelier(chanceAtMost({ value, sigma: IN_FRAME_SIGMAS * sigma }, likelyBand(sigma)));
