import { degrees, distance, turnBetween } from '../../geometry';
import { jerseyDistance, SAME_JERSEY, type Jersey } from '../pose/jersey';
import { LIKELIHOOD, MOTION } from '../track/constants';
import type { Prediction } from '../track/predictor';
import type { Detection } from '../track/scene';

/** What is expected of one player. `mayBeHandled`: a hand may have put him anywhere. */
type Expectation = Prediction & { readonly jersey: Jersey; readonly mayBeHandled: boolean };

/** Student's t in a plane, for a miss of so many squared sigma. */
const planeDensity = (squaredSigmas: number, areaMm2: number): number =>
  (1 + squaredSigmas / LIKELIHOOD.freedom) ** (-1 - LIKELIHOOD.freedom / 2) / (2 * Math.PI * areaMm2);

/** The likelihood ratio of a detection: this player ran there, against a base placed at random. */
function runningRatio({ pose, sigmaMm, course, reachMm }: Prediction, seen: Detection): number {
  const x = seen.pose.x - pose.x;
  const y = seen.pose.y - pose.y;
  if (Math.hypot(x + course.x, y + course.y) > reachMm + 3 * sigmaMm + LIKELIHOOD.reachSlackMm) return 0;
  const acrossVariance = sigmaMm ** 2 + seen.sigmaMm ** 2;
  const blockedVariance = MOTION.blockedShare ** 2 * (course.x ** 2 + course.y ** 2);
  const alongVariance = acrossVariance + blockedVariance;
  const along = (MOTION.blockedShare * (x * course.x + y * course.y)) ** 2;
  const squaredSigmas = (x * x + y * y - along / alongVariance) / acrossVariance;
  const place = LIKELIHOOD.fieldMm2 * planeDensity(squaredSigmas, Math.sqrt(alongVariance * acrossVariance));
  // A wrapped Cauchy distribution of the axis: which end is the front is told apart elsewhere.
  const agreement = Math.exp((-2 * Math.sqrt(acrossVariance)) / (MOTION.leverMm + Math.sqrt(acrossVariance) * 2));
  const turn = turnBetween(2 * pose.heading, 2 * seen.pose.heading) / degrees(1);
  return (place * (1 - agreement ** 2)) / (1 + agreement ** 2 - 2 * agreement * Math.cos(turn));
}

function handledRatio({ pose }: Prediction, seen: Detection): number {
  const { fieldMm2, handledMm } = LIKELIHOOD;
  return (1 + fieldMm2 * planeDensity((distance(pose, seen.pose) / handledMm) ** 2, handledMm ** 2)) / 2;
}

/** The log odds that a detection is this player, and not a newcomer. */
export function matchOdds(expected: Expectation, seen: Detection): number {
  const handled = expected.mayBeHandled ? LIKELIHOOD.handledChance : 0;
  const ratio = (1 - handled) * runningRatio(expected, seen) + (handled && handled * handledRatio(expected, seen));
  if (ratio === 0) return -Infinity;
  const unlike = Math.min(
    (jerseyDistance(expected.jersey, seen.jersey) / SAME_JERSEY) ** 2,
    LIKELIHOOD.otherJerseyOdds,
  );
  return Math.log(ratio) - unlike + LIKELIHOOD.newcomerOdds;
}
