import { chance } from '../../../fixtures/bench/simulate.mjs';
import { judgePlay } from '../../../src/rules/football/judge/judge';

/** A yard is 10 mm here, and a base is 30 by 20 mm. The offense goes right, from the 50 unless a test says otherwise. */
export const BOARD = { fieldLengthMm: 1000, fieldWidthMm: 540, endZoneMm: 100, lineWidthMm: 2 };
export const BASE = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 };

/** An offensive player whose front is at `front` mm, facing forward. */
export const off = (id, front, y, more = {}) => ({ id, side: 'offense', x: front - 15, y, heading: 0, ...more });
/** A defender facing the offense, whose nearest edge is at `edge` mm. */
export const def = (id, edge, y, more = {}) => ({ id, side: 'defense', x: edge + 15, y, heading: 180, ...more });

export const sceneOf = (rulebook, play = {}) => ({
  board: BOARD,
  base: BASE,
  play: { rulebook, scrimmageYard: 50, attack: 'right', call: 'run', holder: { id: 'h' }, ...play },
});

/** Judges frames that are given as `[time, ...bases]`. */
export const judged = (rulebook, play, ...frames) =>
  judgePlay({ ...sceneOf(rulebook, play), frames: frames.map(([time, ...bases]) => ({ time, bases })) });

/** A camera's frames, 30 a second, of whatever `basesAt(time)` gives. */
export const filmed = (seconds, basesAt) =>
  Array.from({ length: Math.round(seconds * 30) + 1 }, (_, index) => [
    index / 30,
    ...basesAt(index / 30).map((base) => ({ sigmaMm: 0.17, ...base })),
  ]);

/** Frames whose poses flicker, as a camera's do, so that none repeats another. */
export function flickering(frames, mm = 0.03) {
  const { normal } = chance(3);
  return frames.map(([time, ...bases]) => [
    time,
    ...bases.map((base) => ({ ...base, x: base.x + normal(mm), y: base.y + normal(mm) })),
  ]);
}

/** Players who run far from the ball until `until`, and so show whether the board is on. */
export const extras = (time, offense, defense, until = Infinity) => [
  ...Array.from({ length: offense }, (_, i) => off(`o${i}`, -400 + 50 * Math.min(time, until), 40 * i - 200)),
  ...Array.from({ length: defense }, (_, i) => def(`d${i}`, 480 - 50 * Math.min(time, until), 40 * i - 200)),
];

/** A picture that shows this rectangle of the board. */
export const areaOf = (left, right, top, bottom) => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const kindsOf = (fouls) => [...new Set(fouls.map(({ kind }) => kind))].sort();

/** The same players, with some of them replaced. */
export const but = (bases, ...changed) => bases.map((base) => changed.find(({ id }) => id === base.id) ?? base);
