import { withoutConflicts } from '../../geometry/collections';
import { gapBetween, outlineOf, type Pose } from '../../geometry/outline';
import { distance, pointAlong } from '../../geometry/point';
import { cheapest, median } from '../../geometry/statistics';
import { combined, VARIANTS, type Guess, type PoseReading } from '../pose/reading';
import { DETECTION } from '../track/constants';
import { merit } from '../track/merit';
import type { Detection, TrackerInput } from '../track/scene';
import type { Track } from '../track/track';
import type { Effort, Scheduled } from './schedule';

type Candidate = { readonly track: Track; readonly readings: number; guess: Guess; reading: PoseReading };

export const isSameBase = (a: Guess, b: Guess): boolean =>
  distance(a.pose, b.pose) < a.shape.lengthMm &&
  gapBetween(outlineOf(a.pose, a.shape), outlineOf(b.pose, b.shape)) < -DETECTION.deepestOverlapMm;

/** The pose itself moved ahead, behind and to each side. */
export const posesAround = (pose: Pose, mm: number): Pose[] =>
  [0, 180, 90, 270].map((turn) => ({ ...pose, ...pointAlong(pose, pose.heading + turn, mm) }));

function isBelievable({ track, reading }: Candidate): boolean {
  const least = track.addedByUser
    ? DETECTION.addedByUserOdds
    : track.hidden
      ? DETECTION.regainedOdds
      : DETECTION.keptOdds;
  // A fallen base has no outline to measure.
  if (reading.fallen > 0) return reading.present > DETECTION.keptOdds && (track.fallen || !track.hidden);
  return reading.present > least && reading.sigmaMm < DETECTION.worstSigmaMm;
}

/** Reads from other starts, and takes each reading whose merit beats its candidate's by `byOdds`. */
function readAgain(scene: TrackerInput, starts: readonly { candidate: Candidate; pose: Pose }[], byOdds: number): void {
  if (starts.length === 0) return;
  const guesses = starts.map(({ candidate, pose }) => ({ ...candidate.guess, pose }));
  for (const [index, reading] of scene.read(guesses).entries()) {
    const { candidate } = starts[index];
    if (merit(reading) < merit(candidate.reading) + byOdds) continue;
    candidate.guess = guesses[index];
    candidate.reading = reading;
  }
}

function retryMissing(scene: TrackerInput, candidates: readonly Candidate[], weightOf: Effort['weightOf']): void {
  const missing = candidates
    .filter(
      (candidate) =>
        !isBelievable(candidate) && !candidate.track.hidden && !candidate.track.fallen && candidate.reading.covered < 0,
    )
    .sort((a, b) => weightOf(b.track) - weightOf(a.track))
    .slice(0, DETECTION.mostRetried);
  // He may have been stopped dead.
  const startsOf = ({ track, guess }: Candidate): Pose[] => [track.pose, ...posesAround(guess.pose, DETECTION.retryMm)];
  readAgain(
    scene,
    missing.flatMap((candidate) => startsOf(candidate).map((pose) => ({ candidate, pose }))),
    0,
  );
}

/** A track can settle crosswise on a base that is hard to see, and would stay so. The most doubtful is tried the other way. */
function retryCrosswise(scene: TrackerInput, candidates: readonly Candidate[], usualMerit: number): void {
  const least = usualMerit - DETECTION.doubtfulOdds;
  const due = candidates.filter(
    ({ track, reading }) =>
      track.timesRead % DETECTION.crosswiseEveryReadings === 1 && reading.fallen < 0 && merit(reading) < least,
  );
  const candidate = cheapest(due, ({ reading }) => merit(reading));
  if (!candidate) return;
  const crosswise = { ...candidate.reading.pose, heading: candidate.reading.pose.heading + 90 };
  const starts = posesAround(crosswise, DETECTION.retryMm).map((pose) => ({ candidate, pose }));
  readAgain(scene, starts, DETECTION.crosswiseOdds);
}

function rereadDistant(scene: TrackerInput, candidates: readonly Candidate[]): void {
  const far = candidates.filter(
    ({ reading }) => reading.correctionMm > DETECTION.goodStartMm && reading.present > DETECTION.addedByUserOdds,
  );
  readAgain(
    scene,
    far.map((candidate) => ({ candidate, pose: candidate.reading.pose })),
    -Infinity,
  );
}

function readOtherVariants(scene: TrackerInput, candidates: readonly Candidate[]): void {
  const wanted = candidates
    .filter(({ reading }) => reading.fallen < 0)
    .flatMap((candidate) => VARIANTS.slice(1, candidate.readings).map((further) => ({ candidate, further })));
  const readings = scene.read(
    wanted.map(({ candidate: { guess, reading }, further }) => ({
      ...guess,
      pose: reading.pose,
      variant: ((guess.variant ?? 0) + further) % VARIANTS.length,
    })),
  );
  for (const candidate of new Set(wanted.map((each) => each.candidate)))
    candidate.reading = combined([
      candidate.reading,
      ...readings.filter((_, index) => wanted[index].candidate === candidate),
    ]);
}

/** The best of each group of detections that are one base. A fallen player may lie across a standing one. */
export function distinctBases<Seen extends Detection>(detections: readonly Seen[]): Seen[] {
  const bestFirst = detections.toSorted((a, b) => merit(b) - merit(a));
  return withoutConflicts(bestFirst, (a, b) => a.fallen > 0 === b.fallen > 0 && isSameBase(a, b));
}

/** The bases that are found by reading the tracks that are due. Association with tracks comes later. */
export function detectNear(scene: TrackerInput, schedule: readonly Scheduled[], { weightOf }: Effort): Detection[] {
  const due = schedule.filter(({ readings }) => readings > 0);
  const guesses = due.map(({ track, start }): Guess => ({
    pose: start,
    shape: track.shape,
    variant: track.timesRead % VARIANTS.length,
  }));
  const candidates = scene.read(guesses).map((reading, index): Candidate => {
    const { track, readings } = due[index];
    return { track, readings, guess: guesses[index], reading };
  });
  retryMissing(scene, candidates, weightOf);
  retryCrosswise(scene, candidates, median(schedule.map(({ track }) => merit(track.lastReading))));
  rereadDistant(scene, candidates);
  const found = candidates.filter(isBelievable);
  readOtherVariants(scene, found);
  return distinctBases(
    found.map(({ guess: { shape }, reading }) => ({
      ...reading,
      shape,
      jersey: scene.jerseyAt({ pose: reading.pose, shape }),
    })),
  );
}
