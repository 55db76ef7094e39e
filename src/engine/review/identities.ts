import { distance } from '../../geometry/point';
import type { Player } from '../../rules/core/play';
import type { PlayRecord } from '../record/types';

/**
 * A second look at a play, with the players of the first. A fresh referee deals its own ids and sides, and knows nothing
 * of what coaches put right by hand, so each of its bases takes the name of the one that stood in its place at the snap.
 * Without every player there is no second look: one that is missing could be the tackler.
 */
export function withIdentitiesOf(original: PlayRecord, again: PlayRecord): PlayRecord | undefined {
  const known = new Map<string, Player>();
  for (const player of original.frames[0].bases) {
    const [match] = again.frames[0].bases.toSorted((a, b) => distance(a, player) - distance(b, player));
    if (match && distance(match, player) < original.base.widthMm / 2) known.set(match.id, player);
    else if (!player.hidden) return undefined;
  }
  const frames = again.frames.map(({ time, bases }, index) => ({
    time,
    bases: bases.flatMap((base) => {
      const player = known.get(base.id);
      return player ? { ...base, id: player.id, side: player.side, role: index === 0 ? player.role : undefined } : [];
    }),
  }));
  const shapes = Object.entries(again.shapes ?? {}).flatMap(([id, shape]) => {
    const player = known.get(id);
    return player ? [[player.id, shape] as const] : [];
  });
  return { ...again, play: original.play, frames, shapes: { ...Object.fromEntries(shapes), ...original.shapes } };
}
