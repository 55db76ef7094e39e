import { withoutConflicts } from '../../geometry/collections';
import { gapBetween, outlineOf, type Pose } from '../../geometry/outline';
import { distance, pointAlong } from '../../geometry/point';
import { cheapest, median } from '../../geometry/statistics';
import { combined, VARIANTS, type Guess, type Reading } from '../pose/reading';
import { DETECTION } from '../track/constants';
import { merit } from '../track/merit';
import type { Detection, Scene } from '../track/scene';
import type { Track } from '../track/track';
import type { Effort, Scheduled } from './schedule';

type Look = { readonly track: Track; readonly readings: number; guess: Guess; reading: Reading };

export const isSameBase = (a: Guess, b: Guess): boolean =>
  distance(a.pose, b.pose) < a.shape.lengthMm &&
  gapBetween(outlineOf(a.pose, a.shape), outlineOf(b.pose, b.shape)) < -DETECTION.deepestOverlapMm;

/** The pose itself moved ahead, behind and to each side. */
export const posesAround = (pose: Pose, mm: number): Pose[] =>
  [0, 180, 90, 270].map((turn) => ({ ...pose, ...pointAlong(pose, pose.heading + turn, mm) }));

function isBelievable({ track, reading }: Look): boolean {
  const least = track.vouchedFor ? DETECTION.vouchedOdds : track.hidden ? DETECTION.regainedOdds : DETECTION.keptOdds;
  // A fallen base has no outline to measure.
  if (reading.fallen > 0) return reading.present > DETECTION.keptOdds && (track.fallen || !track.hidden);
  return reading.present > least && reading.sigmaMm < DETECTION.worstSigmaMm;
}

/** Reads from other starts, and takes each reading whose merit beats its look's by `byOdds`. */
function readAgain(scene: Scene, starts: readonly { look: Look; pose: Pose }[], byOdds: number): void {
  if (starts.length === 0) return;
  const guesses = starts.map(({ look, pose }) => ({ ...look.guess, pose }));
  for (const [index, reading] of scene.read(guesses).entries()) {
    const { look } = starts[index];
    if (merit(reading) < merit(look.reading) + byOdds) continue;
    look.guess = guesses[index];
    look.reading = reading;
  }
}

function retryMissing(scene: Scene, looks: readonly Look[], weightOf: Effort['weightOf']): void {
  const missing = looks
    .filter((look) => !isBelievable(look) && !look.track.hidden && !look.track.fallen && look.reading.covered < 0)
    .sort((a, b) => weightOf(b.track) - weightOf(a.track))
    .slice(0, DETECTION.mostRetried);
  // He may have been stopped dead.
  const startsOf = ({ track, guess }: Look): Pose[] => [track.pose, ...posesAround(guess.pose, DETECTION.retryMm)];
  readAgain(
    scene,
    missing.flatMap((look) => startsOf(look).map((pose) => ({ look, pose }))),
    0,
  );
}

/** A track can settle crosswise on a base that is hard to see, and would stay so. The most doubtful is tried the other way. */
function challenge(scene: Scene, looks: readonly Look[], usualMerit: number): void {
  const least = usualMerit - DETECTION.doubtfulOdds;
  const due = looks.filter(
    ({ track, reading }) =>
      track.timesRead % DETECTION.challengeEveryReadings === 1 && reading.fallen < 0 && merit(reading) < least,
  );
  const look = cheapest(due, ({ reading }) => merit(reading));
  if (!look) return;
  const crosswise = { ...look.reading.pose, heading: look.reading.pose.heading + 90 };
  const starts = posesAround(crosswise, DETECTION.retryMm).map((pose) => ({ look, pose }));
  readAgain(scene, starts, DETECTION.challengeOdds);
}

function closeIn(scene: Scene, looks: readonly Look[]): void {
  const far = looks.filter(
    ({ reading }) => reading.correctionMm > DETECTION.goodStartMm && reading.present > DETECTION.vouchedOdds,
  );
  readAgain(
    scene,
    far.map((look) => ({ look, pose: look.reading.pose })),
    -Infinity,
  );
}

function readOtherVariants(scene: Scene, looks: readonly Look[]): void {
  const wanted = looks
    .filter(({ reading }) => reading.fallen < 0)
    .flatMap((look) => VARIANTS.slice(1, look.readings).map((further) => ({ look, further })));
  const readings = scene.read(
    wanted.map(({ look: { guess, reading }, further }) => ({
      ...guess,
      pose: reading.pose,
      variant: ((guess.variant ?? 0) + further) % VARIANTS.length,
    })),
  );
  for (const look of new Set(wanted.map((each) => each.look)))
    look.reading = combined([look.reading, ...readings.filter((_, index) => wanted[index].look === look)]);
}

/** The best of each group of detections that are one base. A fallen player may lie across a standing one. */
export function distinctBases<Seen extends Detection>(detections: readonly Seen[]): Seen[] {
  const bestFirst = detections.toSorted((a, b) => merit(b) - merit(a));
  return withoutConflicts(bestFirst, (a, b) => a.fallen > 0 === b.fallen > 0 && isSameBase(a, b));
}

/** The bases that are found by reading the tracks that are due. Which is whose is left to the assignment. */
export function detectNear(scene: Scene, schedule: readonly Scheduled[], { weightOf }: Effort): Detection[] {
  const due = schedule.filter(({ readings }) => readings > 0);
  const guesses = due.map(({ track, start }): Guess => ({
    pose: start,
    shape: track.shape,
    variant: track.timesRead % VARIANTS.length,
  }));
  const looks = scene.read(guesses).map((reading, index): Look => {
    const { track, readings } = due[index];
    return { track, readings, guess: guesses[index], reading };
  });
  retryMissing(scene, looks, weightOf);
  challenge(scene, looks, median(schedule.map(({ track }) => merit(track.lastReading))));
  closeIn(scene, looks);
  const found = looks.filter(isBelievable);
  readOtherVariants(scene, found);
  return distinctBases(
    found.map(({ guess: { shape }, reading }) => ({
      ...reading,
      shape,
      jersey: scene.jerseyAt({ pose: reading.pose, shape }),
    })),
  );
}
