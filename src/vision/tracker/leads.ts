import type { BaseShape, Pose } from '../../geometry/outline';
import { clamp, distance } from '../../geometry/point';
import { cheapest } from '../../geometry/statistics';
import type { Lead } from '../find/finder';
import { readClosely, shapeOf, type Guess, type Reading } from '../pose/reading';
import { DETECTION, SEARCH } from '../track/constants';
import { merit } from '../track/merit';
import type { Detection, Scene } from '../track/scene';
import { distinctBases, posesAround } from './detect';

/** `finderOdds` is what the finder's own opinion adds to the model's. */
export type Find = Detection & { readonly finderOdds: number };

const TURNS = [0, 45, 90, 135];
const MOST_STEPS = 3;

/** Walks from the best of some starts to the base that they are near, if there is one that `isFree`. */
function walkFrom(
  scene: Scene,
  starts: readonly Pose[],
  shape: BaseShape,
  isFree: (guess: Guess) => boolean,
): Reading | undefined {
  let readings = scene.read(starts.map((pose) => ({ pose, shape })));
  for (let steps = 0; ; steps++) {
    const hopeful = readings
      .filter(({ pose, present }) => present > SEARCH.hopelessOdds && isFree({ pose, shape }))
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, 2);
    if (steps === MOST_STEPS || !hopeful.some(({ correctionMm }) => correctionMm > DETECTION.goodStartMm))
      return hopeful[0];
    readings = scene.read(hopeful.map(({ pose }) => ({ pose, shape })));
  }
}

function homeIn(scene: Scene, lead: Lead, shape: BaseShape, isFree: (guess: Guess) => boolean): Reading | undefined {
  const turned = TURNS.map((turn) => ({ ...lead.pose, heading: lead.pose.heading + turn }));
  // Where the base is hard to see, the finder may go by the figure: its arms for the length, and its head for the center.
  const shifted = lead.strength > 0 ? [turned[0], turned[2]].flatMap((pose) => posesAround(pose, SEARCH.shiftMm)) : [];
  let best: Reading | undefined;
  for (const starts of [turned, shifted]) {
    const readings = [best, walkFrom(scene, starts, shape, isFree)].filter((reading) => reading !== undefined);
    best = cheapest(readings, (reading) => -merit(reading));
    if (best && merit(best) > SEARCH.convincingOdds) break;
  }
  return best;
}

/** Turns leads into exact readings of standing bases, each at its own size. `isFree` rules out those already known. */
export function followLeads(
  scene: Scene,
  leads: readonly Lead[],
  usual: BaseShape,
  isFree: (guess: Guess) => boolean,
): Find[] {
  const finds: Find[] = [];
  const isNear = (pose: Pose, lead: Lead): boolean => distance(pose, lead.pose) < SEARCH.sameBaseWidths * usual.widthMm;
  for (const lead of leads) {
    const isFound = finds.some((find) => isNear(find.pose, lead) && merit(find) > SEARCH.convincingOdds);
    const rough = !isFound && homeIn(scene, lead, usual, isFree);
    if (!rough) continue;
    const shape = shapeOf(rough.size, usual.heightMm);
    const [reading] = readClosely(scene.read, [{ pose: rough.pose, shape }]);
    const found = { pose: reading.pose, shape };
    const isUpright = reading.fallen < 0 && reading.covered < 0 && reading.sigmaMm < DETECTION.worstSigmaMm;
    if (!isUpright || !isFree(found)) continue;
    // A weak lead may walk to a base that has a strong one of its own.
    const strength = Math.max(
      lead.strength,
      ...leads.filter((each) => isNear(found.pose, each)).map((each) => each.strength),
    );
    const finderOdds = clamp(strength, -SEARCH.mostFinderOdds, SEARCH.mostFinderOdds);
    finds.push({ ...reading, ...found, jersey: scene.jerseyAt(found), finderOdds });
  }
  return distinctBases(finds);
}
