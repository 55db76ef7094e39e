import { cheapest, isOnField, scaledSizes, sum, type BaseShape, type Pose } from '../../geometry';
import type { FieldFit } from '../calibration/calibrate';
import { distinct, tilesOver } from '../find/finder';
import type { Models } from '../find/models';
import type { Picture } from '../image/picture';
import { orientedTo, readClosely, shapeOf, type PoseReading } from '../pose/reading';
import { poolMakes } from './makes';

export const USUAL_BASE: BaseShape = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 };

/** Boards on sale run from a base of two yards to one of five, and the finder bears a fifth either way. */
const BASE_YARDS = [2.4, 3.3, 4.5];
/** Fewer give only a rough size, and only if they are beyond doubt. */
export const FEWEST_BASES = 3;
const SAMPLED = 12;
const PASSES = 3;
/** In log odds. Beyond this, one clear base would outvote several. */
const SUREST_ODDS = 6;
/** Below this, a reading may be of a numeral on an empty board. */
const LEAST_ODDS = 3;

/** On a board that is nearly bare, numerals would outvote a base, so there the clearest reading decides. */
function bestTrial(trials: readonly PoseReading[][]): PoseReading[] {
  const isBare = trials.every((trial) => trial.filter(({ present }) => present > 0).length < SAMPLED / 2);
  const merit = (odds: readonly number[]): number =>
    isBare ? Math.max(0, ...odds) : sum(odds.map((each) => Math.min(each, SUREST_ODDS)));
  return cheapest(trials, (trial) => -merit(trial.map(({ present }) => present))) ?? [];
}

type BaseSize = { readonly shape: BaseShape; readonly isRough: boolean };

/** The size of the bases on a board, in the board's own units, or nothing where none stands on it. */
export function measureBases(models: Models, picture: Picture, { camera, board }: FieldFit): BaseSize | undefined {
  const view = { picture, camera };
  const measured = (places: readonly { pose: Pose }[], shape: BaseShape, least: number): PoseReading[] =>
    readClosely(
      (guesses) => models.pose.read(view, guesses),
      places.map(({ pose }) => ({ pose, shape })),
    ).filter(({ present, fallen }) => present > least && fallen < 0);
  const trials = BASE_YARDS.map((yards) => {
    const shape = scaledSizes(USUAL_BASE, (yards * board.fieldLengthMm) / 100 / USUAL_BASE.lengthMm);
    const proposals = tilesOver(board, shape).flatMap((tile) => models.finder.find(view, tile, shape));
    const strongest = distinct(
      proposals.filter(({ pose }) => isOnField(board, pose)),
      shape.widthMm / 2,
    ).slice(0, SAMPLED);
    return measured(strongest, shape, 0);
  });
  let readings = bestTrial(trials);
  for (let pass = 0; pass <= PASSES; pass++) {
    const isRough = readings.length < FEWEST_BASES;
    if (isRough) readings = readings.filter(({ present }) => present > (pass < PASSES ? LEAST_ODDS : SUREST_ODDS));
    if (readings.length === 0) break;
    const sizes = readings
      .map((each) => orientedTo(each, each.pose.heading + (each.backward > 0 ? 180 : 0)))
      .map(({ size, sizeSigma }) => ({ size, variance: sizeSigma.map((sigma) => sigma ** 2) }));
    const { size } = poolMakes(sizes).usual.mean;
    const shape = shapeOf(size, (USUAL_BASE.heightMm * size[0]) / USUAL_BASE.lengthMm);
    if (pass === PASSES) return { shape, isRough };
    readings = measured(readings, shape, LEAST_ODDS);
  }
  return undefined;
}
