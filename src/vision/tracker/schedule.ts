import { cheapest, type Pose } from '../../geometry';
import { VARIANTS } from '../pose/reading';
import { DETECTION, SCHEDULE, TRACK } from '../track/constants';
import type { Aligned } from '../track/fusion';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { travelMm } from '../track/travel';

/** How a frame's time is spent. */
export type Effort = {
  /** How many crops the model reads. It reads more only where more bases than that must be read. */
  readonly readings: number;
  /** Whether a call may turn on this base at any moment, so that it is read in every frame. */
  readonly isCritical: (track: Track) => boolean;
  /** How many times as much its squared error matters as a bystander's. */
  readonly weightOf: (track: Track) => number;
  /** The base that the call turns on. Nothing is learned from its contacts, which are the judge's to weigh. */
  readonly judged?: Track;
};

/** A track's share of a frame. One with no `readings` is followed by its template alone. */
export type Scheduled = {
  readonly track: Track;
  /** Where the model should look. */
  readonly start: Pose;
  readonly aligned: Aligned | undefined;
  readings: number;
};

/** A template measures motion, but cannot tell a player from print, or see a fall or an occlusion. */
function needsReading({ id, lastReading, timesReadInView, readAt, fusion }: Track, time: number): boolean {
  const { fallen, covered, present, sigmaMm } = lastReading;
  // The variants err differently, so a newcomer is read once in each.
  const isNew = !id || timesReadInView < VARIANTS.length;
  const isInDoubt = fallen > TRACK.standingOdds || covered > 0 || present < DETECTION.regainedOdds;
  const isRough = sigmaMm > SCHEDULE.roughSigmaMm || fusion.disagreementMm > SCHEDULE.disagreementMm;
  return isNew || isInDoubt || isRough || time - readAt > SCHEDULE.longestSeconds;
}

const isSound = ({ pose, sigmaMm, misfit }: Aligned, expected: Pose): boolean =>
  misfit < SCHEDULE.worstMisfit && sigmaMm < SCHEDULE.worstSigmaMm && travelMm(expected, pose) < SCHEDULE.offCourseMm;

function leastFor(scene: Scene, track: Track, { isCritical }: Effort): Scheduled {
  const { pose: expected } = track.predictor.predict(scene.time);
  const aligned = track.hasTemplate ? track.fusion.align(scene, expected) : undefined;
  if (!aligned || !isSound(aligned, expected)) return { track, start: expected, aligned: undefined, readings: 1 };
  const mustBeRead = isCritical(track) || needsReading(track, scene.time) || scene.isUnderHand(aligned.pose);
  return { track, start: aligned.pose, aligned, readings: mustBeRead ? 1 : 0 };
}

/**
 * Aligns every track's template, which is cheap, and shares out the model's readings, which are not: first to the
 * bases that must have one, and then each to the track whose weighted variance it cuts most.
 */
export function scheduleReadings(scene: Scene, tracks: readonly Track[], effort: Effort): Scheduled[] {
  const schedule = tracks.map((track) => leastFor(scene, track, effort));
  const worthOfNext = ({ track, aligned, readings }: Scheduled): number => {
    if (readings === VARIANTS.length) return -Infinity;
    const { fusion, lastReading } = track;
    const before = fusion.varianceAfter(aligned, readings, lastReading);
    return effort.weightOf(track) * (before - fusion.varianceAfter(aligned, readings + 1, lastReading));
  };
  const bids = schedule.map((scheduled) => ({ scheduled, worth: worthOfNext(scheduled) }));
  for (let spent = schedule.filter(({ readings }) => readings > 0).length; spent < effort.readings; spent++) {
    const best = cheapest(bids, ({ worth }) => -worth);
    if (!best) break;
    best.scheduled.readings++;
    best.worth = worthOfNext(best.scheduled);
  }
  return schedule;
}
