import { distance } from '../../geometry';
import type { Track } from '../../vision/track/track';
import type { Effort } from '../../vision/tracker/schedule';
import type { Sides } from './sides';

/** They take about half of a frame's 4 ms. */
const READINGS = 8;
/** Between centers, in base lengths. An opponent this near may touch the holder within a few frames. */
const NEAR = { lengths: 1.5, weight: 20 };
/** Any other opponents this near may be blocking or covering. */
const ENGAGED = { lengths: 1.15, weight: 8 };

/** A frame's time goes where the call is: on the holder and the opponents about to touch him, then on blocks. */
export function liveEffort(holder: Track | undefined, tracks: readonly Track[], sides: Sides): Effort {
  const critical = new Set(holder && [holder]);
  const engaged = new Set<Track>();
  const inView = tracks.filter(({ hidden }) => !hidden);
  const defense = inView.filter(({ id }) => sides.of(id) === 'defense');
  for (const attacker of inView.filter(({ id }) => sides.of(id) === 'offense')) {
    for (const defender of defense) {
      const lengths = distance(attacker.pose, defender.pose) / attacker.shape.lengthMm;
      if (lengths < ENGAGED.lengths) engaged.add(attacker).add(defender);
      if (lengths < NEAR.lengths && (attacker === holder || defender === holder)) critical.add(attacker).add(defender);
    }
  }
  return {
    readings: READINGS,
    isCritical: (track) => critical.has(track),
    weightOf: (track) => (critical.has(track) ? NEAR.weight : engaged.has(track) ? ENGAGED.weight : 1),
    judged: holder,
  };
}

/** Every base is read in every variant. */
export const fullEffort = (holder: Track | undefined): Effort => ({
  readings: Infinity,
  isCritical: () => true,
  weightOf: () => 1,
  judged: holder,
});
