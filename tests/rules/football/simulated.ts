import { chance, HZ, IDS, simulatePlay } from '../../../fixtures/bench/simulate.mjs';

const STILL_SECONDS = 0.2;

/**
 * A simulated play as a tracker reports it, 30 times a second. Each base has an error that lasts the whole play, and one
 * that wanders, now and then by a leap. `shortMm` is taken off every base's length, and half of it off its width.
 */
export function trackedPlay(seed, { shortMm = 0, asked = {} } = {}) {
  const truth = simulatePlay(seed, asked);
  const { board, base, shapes, play, steps } = truth;
  const { normal, between } = chance(-seed);
  const errors = IDS.map(() => ({ lasting: [normal(0.12), normal(0.12), 0], now: [0, 0, 0] }));
  const frames = Array.from({ length: Math.floor(30 * (STILL_SECONDS + (steps.length - 1) / HZ)) }, (_, index) => ({
    time: index / 30,
    bases: steps[Math.max(0, Math.round((index / 30 - STILL_SECONDS) * HZ))].map(([x, y, turn], at) => {
      const error = errors[at];
      error.now = error.now.map((was) => 0.7 * was + normal(between(0, 1) < 0.03 ? 0.2 : 0.07));
      const [dx, dy, twist] = error.now.map((now, axis) => now + error.lasting[axis]);
      const heading = (turn * 180) / Math.PI + 3 * twist;
      return { id: IDS[at], side: at < 11 ? 'offense' : 'defense', x: x + dx, y: y + dy, heading, sigmaMm: 0.17 };
    }),
  }));
  const shrunk = (shape) => ({ ...shape, lengthMm: shape.lengthMm - shortMm, widthMm: shape.widthMm - shortMm / 2 });
  const measured = Object.fromEntries(IDS.map((id) => [id, shrunk(shapes[id])]));
  return { truth, record: { board, base, shapes: measured, play, frames } };
}

export const withBases = (record, change) => ({
  ...record,
  frames: record.frames.map(({ time, bases }, index) => ({
    time,
    bases: bases.flatMap((base) => change(base, index) ?? []),
  })),
});
