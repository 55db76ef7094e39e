import { cheapest, clamp, distance, type BaseShape, type Pose } from '../../geometry';
import type { Proposal } from '../find/finder';
import { readClosely, shapeOf, type Guess, type PoseReading } from '../pose/reading';
import { DETECTION, SEARCH } from '../track/constants';
import { merit } from '../track/merit';
import type { Detection, Scene } from '../track/scene';
import { distinctBases, posesAround } from './detect';

/** `finderOdds` is what the finder's own opinion adds to the model's. */
export type NewDetection = Detection & { readonly finderOdds: number };

const TURNS = [0, 45, 90, 135];
const MOST_STEPS = 3;

/** Walks from the best of some starts to the base that they are near, if there is one that `isFree`. */
function walkFrom(
  scene: Scene,
  starts: readonly Pose[],
  shape: BaseShape,
  isFree: (guess: Guess) => boolean,
): PoseReading | undefined {
  let readings = scene.read(starts.map((pose) => ({ pose, shape })));
  for (let steps = 0; ; steps++) {
    const plausible = readings
      .filter(({ pose, present }) => present > SEARCH.hopelessOdds && isFree({ pose, shape }))
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, 2);
    if (steps === MOST_STEPS || !plausible.some(({ correctionMm }) => correctionMm > DETECTION.goodStartMm))
      return plausible[0];
    readings = scene.read(plausible.map(({ pose }) => ({ pose, shape })));
  }
}

function refine(
  scene: Scene,
  proposal: Proposal,
  shape: BaseShape,
  isFree: (guess: Guess) => boolean,
): PoseReading | undefined {
  const turned = TURNS.map((turn) => ({ ...proposal.pose, heading: proposal.pose.heading + turn }));
  // Where the base is hard to see, the finder may go by the figure: its arms for the length, and its head for the center.
  // From a tripod the base is often half hidden, and so its proposal weak as well.
  const shifted =
    proposal.strength > 0 || scene.tripodEye
      ? [turned[0], turned[2]].flatMap((pose) => posesAround(pose, SEARCH.shiftMm))
      : [];
  let best: PoseReading | undefined;
  for (const starts of [turned, shifted]) {
    const readings = [best, walkFrom(scene, starts, shape, isFree)].filter((reading) => reading !== undefined);
    best = cheapest(readings, (reading) => -merit(reading));
    if (best && merit(best) > SEARCH.convincingOdds) break;
  }
  return best;
}

/** Turns proposals into exact readings of standing bases, each at its own size. `isFree` rules out known ones. */
export function refineProposals(
  scene: Scene,
  proposals: readonly Proposal[],
  usual: BaseShape,
  isFree: (guess: Guess) => boolean,
): NewDetection[] {
  const finds: NewDetection[] = [];
  const isNear = (pose: Pose, proposal: Proposal): boolean =>
    distance(pose, proposal.pose) < SEARCH.sameBaseWidths * usual.widthMm;
  for (const proposal of proposals) {
    const isFound = finds.some((find) => isNear(find.pose, proposal) && merit(find) > SEARCH.convincingOdds);
    const rough = !isFound && refine(scene, proposal, usual, isFree);
    if (!rough) continue;
    const shape = shapeOf(rough.size, usual.heightMm);
    const [reading] = readClosely(scene.read, [{ pose: rough.pose, shape }]);
    const found = { pose: reading.pose, shape };
    const isUpright = reading.fallen < 0 && reading.covered < 0 && reading.sigmaMm < DETECTION.worstSigmaMm;
    if (!isUpright || !isFree(found)) continue;
    // A weak proposal may walk to a base that has a strong one of its own.
    const strength = Math.max(
      proposal.strength,
      ...proposals.filter((each) => isNear(found.pose, each)).map((each) => each.strength),
    );
    const finderOdds = clamp(strength, -SEARCH.mostFinderOdds, SEARCH.mostFinderOdds);
    finds.push({ ...reading, ...found, jersey: scene.jerseyAt(found), finderOdds });
  }
  return distinctBases(finds);
}
