import { distance } from '../../geometry/point';
import type { Effort } from '../../vision/track/detect';
import type { Track } from '../../vision/track/track';
import type { Sides } from './sides';

const EXTRA_READINGS = 8;
/** Between centers, in base lengths. An opponent this near may touch the holder within a few frames. */
const NEAR_LENGTHS = 1.5;
/** Any other opponents this near may be blocking or covering, which is worth this much of an error. */
const ENGAGED = { lengths: 1.15, worthMm: 0.2 };

/** A frame's spare time goes where the call is: on the holder and the opponents about to touch him, then on blocks. */
export function liveEffort(holder: Track | undefined, tracks: readonly Track[], sides: Sides): Effort {
  const worth = new Map<Track, number>();
  const [offense, defense] = (['offense', 'defense'] as const).map((side) =>
    tracks.filter(({ id, hidden }) => !hidden && sides.of(id) === side),
  );
  for (const pair of offense.flatMap((a) => defense.map((b) => [a, b]))) {
    const lengths = distance(pair[0].pose, pair[1].pose) / pair[0].shape.lengthMm;
    const hasBall = holder !== undefined && pair.includes(holder);
    if (lengths > (hasBall ? NEAR_LENGTHS : ENGAGED.lengths)) continue;
    for (const track of pair)
      worth.set(track, Math.max(worth.get(track) ?? 0, hasBall ? 1 / lengths : ENGAGED.worthMm));
  }
  return { extraReadings: EXTRA_READINGS, interest: (track) => worth.get(track) ?? 0, judged: holder };
}

/** Every base is read in every variant. */
export const fullEffort = (holder: Track | undefined): Effort => ({
  extraReadings: Infinity,
  interest: () => 1,
  judged: holder,
});
