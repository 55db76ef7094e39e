import {
  cheapest,
  distance,
  gapBetween,
  median,
  outlineOf,
  pointAlong,
  withoutConflicts,
  type Pose,
} from '../../geometry';
import { combined, VARIANTS, type Guess, type PoseReading } from '../pose/reading';
import { DETECTION } from '../track/constants';
import { merit } from '../track/merit';
import type { Detection, Scene } from '../track/scene';
import type { Track } from '../track/track';
import type { Effort, Scheduled } from './schedule';

/** One track's best reading so far in this frame, and the guess that gave it. */
type Trial = { readonly track: Track; readonly readings: number; guess: Guess; reading: PoseReading };

export const isSameBase = (a: Guess, b: Guess): boolean =>
  distance(a.pose, b.pose) < a.shape.lengthMm &&
  gapBetween(outlineOf(a.pose, a.shape), outlineOf(b.pose, b.shape)) < -DETECTION.deepestOverlapMm;

/** The pose itself moved ahead, behind and to each side. */
export const posesAround = (pose: Pose, mm: number): Pose[] =>
  [0, 180, 90, 270].map((turn) => ({ ...pose, ...pointAlong(pose, pose.heading + turn, mm) }));

function isBelievable({ track, reading }: Trial): boolean {
  // A fallen base has no outline to measure.
  if (reading.fallen > 0) return reading.present > DETECTION.keptOdds && (track.fallen || !track.hidden);
  return reading.present > track.leastOdds && reading.sigmaMm < DETECTION.worstSigmaMm;
}

/** Reads from other starts, and takes each reading whose merit beats its trial's by `byOdds`. */
function readAgain(scene: Scene, starts: readonly { trial: Trial; pose: Pose }[], byOdds: number): void {
  if (starts.length === 0) return;
  const guesses = starts.map(({ trial, pose }) => ({ ...trial.guess, pose }));
  for (const [index, reading] of scene.read(guesses).entries()) {
    const { trial } = starts[index];
    if (merit(reading) < merit(trial.reading) + byOdds) continue;
    trial.guess = guesses[index];
    trial.reading = reading;
  }
}

function retryMissing(scene: Scene, trials: readonly Trial[], weightOf: Effort['weightOf']): void {
  const missing = trials
    .filter((trial) => !isBelievable(trial) && !trial.track.hidden && !trial.track.fallen && trial.reading.covered < 0)
    .sort((a, b) => weightOf(b.track) - weightOf(a.track))
    .slice(0, DETECTION.mostRetried);
  // He may have been stopped dead.
  const startsOf = ({ track, guess }: Trial): Pose[] => [track.pose, ...posesAround(guess.pose, DETECTION.retryMm)];
  readAgain(
    scene,
    missing.flatMap((trial) => startsOf(trial).map((pose) => ({ trial, pose }))),
    0,
  );
}

/** A track can settle crosswise on a base that is hard to see, and would stay so. The most doubtful is tried the other way. */
function retryCrosswise(scene: Scene, trials: readonly Trial[], usualMerit: number): void {
  const least = usualMerit - DETECTION.doubtfulOdds;
  const due = trials.filter(
    ({ track, reading }) =>
      track.timesRead % DETECTION.crosswiseEveryReadings === 1 && reading.fallen < 0 && merit(reading) < least,
  );
  const trial = cheapest(due, ({ reading }) => merit(reading));
  if (!trial) return;
  const crosswise = { ...trial.reading.pose, heading: trial.reading.pose.heading + 90 };
  const starts = posesAround(crosswise, DETECTION.retryMm).map((pose) => ({ trial, pose }));
  readAgain(scene, starts, DETECTION.crosswiseOdds);
}

function rereadDistant(scene: Scene, trials: readonly Trial[]): void {
  const far = trials.filter(
    ({ reading }) => reading.correctionMm > DETECTION.goodStartMm && reading.present > DETECTION.addedByUserOdds,
  );
  readAgain(
    scene,
    far.map((trial) => ({ trial, pose: trial.reading.pose })),
    -Infinity,
  );
}

function readOtherVariants(scene: Scene, trials: readonly Trial[]): void {
  const wanted = trials
    .filter(({ reading }) => reading.fallen < 0)
    .flatMap((trial) => VARIANTS.slice(1, trial.readings).map((further) => ({ trial, further })));
  const readings = scene.read(
    wanted.map(({ trial: { guess, reading }, further }) => ({
      ...guess,
      pose: reading.pose,
      variant: ((guess.variant ?? 0) + further) % VARIANTS.length,
    })),
  );
  for (const trial of new Set(wanted.map((each) => each.trial)))
    trial.reading = combined([trial.reading, ...readings.filter((_, index) => wanted[index].trial === trial)]);
}

/** The best of each group of detections that are one base. A fallen player may lie across a standing one. */
export function distinctBases<Seen extends Detection>(detections: readonly Seen[]): Seen[] {
  const bestFirst = detections.toSorted((a, b) => merit(b) - merit(a));
  return withoutConflicts(bestFirst, (a, b) => a.fallen > 0 === b.fallen > 0 && isSameBase(a, b));
}

/** The bases that are found by reading the tracks that are due. Association with tracks comes later. */
export function detectNear(scene: Scene, schedule: readonly Scheduled[], { weightOf }: Effort): Detection[] {
  const due = schedule.filter(({ readings }) => readings > 0);
  const guesses = due.map(({ track, start }): Guess => ({
    pose: start,
    shape: track.shape,
    variant: track.timesRead % VARIANTS.length,
  }));
  const trials = scene.read(guesses).map((reading, index): Trial => {
    const { track, readings } = due[index];
    return { track, readings, guess: guesses[index], reading };
  });
  retryMissing(scene, trials, weightOf);
  retryCrosswise(scene, trials, median(schedule.map(({ track }) => merit(track.lastReading))));
  rereadDistant(scene, trials);
  const found = trials.filter(isBelievable);
  readOtherVariants(scene, found);
  return distinctBases(
    found.map(({ guess: { shape }, reading }) => ({
      ...reading,
      shape,
      jersey: scene.jerseyAt({ pose: reading.pose, shape }),
    })),
  );
}
