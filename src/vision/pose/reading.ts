import { distance, poseBetween, sum, turnBetween, type BaseShape, type Pose } from '../../geometry';

/** A base's length, width, front radius and back radius, in millimeters. */
export type SizeVector = readonly number[];

/** The model can see a crop as it is, turned half round, and either of those mirrored. It errs differently on each. */
export const VARIANTS = [0, 1, 2, 3] as const;

export type Guess = { readonly pose: Pose; readonly shape: BaseShape; readonly variant?: number };

/** What the model made of the picture around a guess. The four verdicts are log odds. */
export type PoseReading = {
  /** Given that the base has the guess's size. */
  readonly pose: Pose;
  /** One standard deviation of x and of y, taken together. */
  readonly sigmaMm: number;
  /** How far the guess was off. A reading that starts close is more exact. */
  readonly correctionMm: number;
  readonly size: SizeVector;
  readonly sizeSigma: SizeVector;
  readonly present: number;
  readonly backward: number;
  readonly fallen: number;
  readonly covered: number;
};

/** The share of a reading's variance that is the same in every variant. */
const COMMON_SHARE = 0.75;

export const sizeOf = (shape: BaseShape): SizeVector => [
  shape.lengthMm,
  shape.widthMm,
  shape.frontRadiusMm,
  shape.backRadiusMm,
];

export function shapeOf([lengthMm, widthMm, frontMm, backMm]: SizeVector, heightMm: number): BaseShape {
  const radius = (mm: number): number => Math.max(0, Math.min(mm, widthMm / 2));
  return { lengthMm, widthMm, heightMm, frontRadiusMm: radius(frontMm), backRadiusMm: radius(backMm) };
}

export const turnedSize = ([length, width, front, back]: SizeVector): SizeVector => [length, width, back, front];

export const turnedRound = (pose: Pose): Pose => ({ ...pose, heading: turnBetween(0, pose.heading + 180) });

/** The same reading, with the end that points along a heading as its front. */
export function orientedTo<Seen extends PoseReading>(reading: Seen, heading: number): Seen {
  if (Math.abs(turnBetween(heading, reading.pose.heading)) <= 90) return reading;
  return {
    ...reading,
    pose: turnedRound(reading.pose),
    size: turnedSize(reading.size),
    sizeSigma: turnedSize(reading.sizeSigma),
    backward: -reading.backward,
  };
}

/** One reading from several variants of the same guess. Where they disagree, its error grows. */
export function combined(readings: readonly PoseReading[]): PoseReading {
  if (readings.length === 1) return readings[0];
  const total = sum(readings.map(({ sigmaMm }) => sigmaMm ** -2));
  const mean = (of: (reading: PoseReading) => number): number =>
    sum(readings.map((reading) => of(reading) / reading.sigmaMm ** 2)) / total;
  let { pose } = readings[0];
  let weight = 0;
  for (const reading of readings) {
    weight += reading.sigmaMm ** -2;
    pose = poseBetween(pose, reading.pose, reading.sigmaMm ** -2 / weight);
  }
  const stated = (COMMON_SHARE * readings.length + 1 - COMMON_SHARE) / total;
  const scatter = mean((reading) => distance(reading.pose, pose) ** 2) / 2;
  return {
    pose,
    sigmaMm: Math.sqrt(stated + scatter / readings.length),
    correctionMm: mean(({ correctionMm }) => correctionMm),
    size: readings[0].size.map((_, index) => mean(({ size }) => size[index])),
    sizeSigma: readings[0].size.map((_, index) => mean(({ sizeSigma }) => sizeSigma[index])),
    present: mean(({ present }) => present),
    backward: mean(({ backward }) => backward),
    fallen: mean(({ fallen }) => fallen),
    covered: mean(({ covered }) => covered),
  };
}

/** Reads each guess in every variant. */
export function readClosely(
  read: (guesses: readonly Guess[]) => PoseReading[],
  guesses: readonly Guess[],
): PoseReading[] {
  const readings = read(guesses.flatMap((guess) => VARIANTS.map((variant) => ({ ...guess, variant }))));
  return guesses.map((_, index) => combined(readings.slice(index * VARIANTS.length, (index + 1) * VARIANTS.length)));
}
