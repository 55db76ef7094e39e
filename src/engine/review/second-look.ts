import { distance, frameNearest, timesOf, toPixel } from '../../geometry';
import { sightLimitsOf, type Player } from '../../rules/core';
import type { PlayRecord } from '../record/types';
import type { Referee } from '../referee/types';
import { refereeVideo, type VideoFrames } from './referee-video';
import { refineRecord } from './refine-record';

/** Adds to `known` those who ran into the picture after the snap. Returns whether the second look found them all. */
function matchLatecomers(original: PlayRecord, again: PlayRecord, known: Map<string, Player>): boolean {
  const times = timesOf(again);
  const wanted = new Set(original.frames.flatMap(({ bases }) => bases.map(({ id }) => id)));
  for (const { id } of original.frames[0].bases) wanted.delete(id);
  for (const { time, bases } of original.frames) {
    const there = again.frames[frameNearest(times, time)].bases.filter(({ id, hidden }) => !hidden && !known.has(id));
    for (const player of bases.filter(({ id, hidden }) => !hidden && wanted.has(id))) {
      const match = there.find((base) => distance(base, player) < original.base.widthMm / 2);
      if (!match) continue;
      known.set(match.id, player);
      wanted.delete(player.id);
    }
  }
  return wanted.size === 0;
}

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
  if (original.visibleArea && !matchLatecomers(original, again, known)) return undefined;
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

/** Measures a play again from its own frames. The referee should be a refining one, with the record's sizes. */
export async function secondLook(referee: Referee, frames: VideoFrames, record: PlayRecord): Promise<PlayRecord> {
  const { base, camera, play, cutOff } = record;
  const { bases } = record.frames[0];
  // Any player will do to start the referee: the play is judged afterward, with the first record's own names.
  const player = bases.find(({ id }) => id === play.holder.id) ?? bases[0];
  if (!camera || !player) throw new Error('This play has no calibration to start from.');
  const holder = { pixel: toPixel(camera, player, base.heightMm) };
  const [again] = await refereeVideo(referee, frames, { play: { ...play, holder } });
  const named = withIdentitiesOf(record, again);
  if (!named) throw new Error('A second look did not find every player.');
  return refineRecord({ ...named, ...sightLimitsOf(record), cutOff });
}
