import { gapBetween, outlineOf, type Pose } from '../../geometry/outline';
import { distance, radians } from '../../geometry/point';
import { cheapest, median } from '../../geometry/statistics';
import { combined, VARIANTS, type Guess, type Reading } from '../pose/reading';
import { DETECTION } from './constants';
import { merit } from './merit';
import type { Detection, Scene } from './scene';
import type { Track } from './track';

/** How a frame's time is spent. */
export type Effort = {
  /** How many crops may be read beyond the one for each base. */
  readonly extraReadings: number;
  /** How much a closer reading of each track would be worth to a call, in millimeters of error. Zero is nothing. */
  readonly interest: (track: Track) => number;
  /** The base that the call turns on. Nothing is learned from its contacts, which are the judge's to weigh. */
  readonly judged?: Track;
};

type Look = { readonly track: Track; guess: Guess; reading: Reading };

export const isSameBase = (a: Guess, b: Guess): boolean =>
  distance(a.pose, b.pose) < a.shape.lengthMm &&
  gapBetween(outlineOf(a.pose, a.shape), outlineOf(b.pose, b.shape)) < -DETECTION.deepestOverlapMm;

/** The pose itself moved ahead, behind and to each side. */
export function posesAround(pose: Pose, mm: number): Pose[] {
  return [0, 180, 90, 270].map((turn) => ({
    ...pose,
    x: pose.x + mm * Math.cos(radians(pose.heading + turn)),
    y: pose.y + mm * Math.sin(radians(pose.heading + turn)),
  }));
}

function isBelievable({ track, reading }: Look): boolean {
  const least = track.vouchedFor ? DETECTION.vouchedOdds : track.hidden ? DETECTION.regainedOdds : DETECTION.keptOdds;
  // A fallen base has no outline to measure.
  if (reading.fallen > 0) return reading.present > DETECTION.keptOdds && (track.fallen || !track.hidden);
  return reading.present > least && reading.sigmaMm < DETECTION.worstSigmaMm;
}

/** Reads from other starts, and takes each reading whose merit beats its look's by `byOdds`. */
function readAgain(scene: Scene, starts: readonly { look: Look; pose: Pose }[], byOdds: number): void {
  const guesses = starts.map(({ look, pose }) => ({ ...look.guess, pose }));
  for (const [index, reading] of scene.read(guesses).entries()) {
    const { look } = starts[index];
    if (merit(reading) < merit(look.reading) + byOdds) continue;
    look.guess = guesses[index];
    look.reading = reading;
  }
}

function retryMissing(scene: Scene, looks: readonly Look[], interest: Effort['interest']): void {
  const missing = looks
    .filter((look) => !isBelievable(look) && !look.track.hidden && !look.track.fallen && look.reading.covered < 0)
    .sort((a, b) => interest(b.track) - interest(a.track))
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
function challenge(scene: Scene, looks: readonly Look[]): void {
  const least = median(looks.map(({ reading }) => merit(reading))) - DETECTION.doubtfulOdds;
  const due = looks.filter(
    ({ track, reading }) =>
      track.framesSeen % DETECTION.challengeEveryFrames === 1 && reading.fallen < 0 && merit(reading) < least,
  );
  const look = cheapest(due, ({ reading }) => merit(reading));
  if (!look) return;
  const crosswise = { ...look.reading.pose, heading: look.reading.pose.heading + 90 };
  const starts = posesAround(crosswise, DETECTION.retryMm).map((pose) => ({ look, pose }));
  readAgain(scene, starts, DETECTION.challengeOdds);
}

function closeIn(scene: Scene, looks: readonly Look[]): number {
  const far = looks.filter(
    ({ reading }) => reading.correctionMm > DETECTION.goodStartMm && reading.present > DETECTION.vouchedOdds,
  );
  readAgain(
    scene,
    far.map((look) => ({ look, pose: look.reading.pose })),
    -Infinity,
  );
  return far.length;
}

/** Spends the spare crops on other variants, where each takes most off an error that matters. */
function readOtherVariants(scene: Scene, looks: readonly Look[], spare: number, interest: Effort['interest']): void {
  const wanted = looks
    .filter(({ reading }) => reading.fallen < 0)
    .flatMap((look) => {
      const worth = look.reading.sigmaMm - DETECTION.roughSigmaMm + interest(look.track);
      return VARIANTS.slice(1).map((further) => ({ look, further, worth: worth / further }));
    })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, Math.max(0, spare));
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
  const kept: Seen[] = [];
  for (const each of detections.toSorted((a, b) => merit(b) - merit(a))) {
    const isRepeat = (other: Seen): boolean => each.fallen > 0 === other.fallen > 0 && isSameBase(each, other);
    if (!kept.some(isRepeat)) kept.push(each);
  }
  return kept;
}

/** The bases that are found by looking where each track should be. Which is whose is left to the assignment. */
export function detectNear(scene: Scene, tracks: readonly Track[], { extraReadings, interest }: Effort): Detection[] {
  const guesses = tracks.map((track): Guess => ({
    pose: track.predictor.predict(scene.time).pose,
    shape: track.shape,
    variant: track.framesSeen % VARIANTS.length,
  }));
  const looks = scene
    .read(guesses)
    .map((reading, index): Look => ({ track: tracks[index], guess: guesses[index], reading }));
  retryMissing(scene, looks, interest);
  challenge(scene, looks);
  const spent = closeIn(scene, looks);
  const found = looks.filter(isBelievable);
  readOtherVariants(scene, found, extraReadings - spent, interest);
  return distinctBases(
    found.map(({ guess: { shape }, reading }) => ({
      ...reading,
      shape,
      jersey: scene.jerseyAt({ pose: reading.pose, shape }),
    })),
  );
}
