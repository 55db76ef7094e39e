import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rescaled, toBoard, toPixel, type Camera } from '../../src/geometry/camera';
import { minimize, solveRobustly } from '../../src/geometry/least-squares';
import { atMost } from '../../src/geometry/measured';
import { gapBetween, outlineOf, outlinePoints } from '../../src/geometry/outline';
import { distance } from '../../src/geometry/point';
import { median, quantile, range } from '../../src/geometry/statistics';

const SEEDED = { seed: 11, numRuns: 100 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const SHAPE = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 6, backRadiusMm: 2 };
const CAMERA: Camera = {
  width: 1920,
  height: 1080,
  boardToLens: [0.0015, 0.0001, 0.01, -0.0001, 0.0015, -0.02, 0.00005, 0.0001, 1],
  k1: -0.1,
  k2: 0.01,
  axis: { x: 0.01, y: -0.005 },
  eye: { x: 40, y: 90, heightMm: 900 },
};

describe('the gap between two outlines', () => {
  it('is the distance between their nearest points', () => {
    const pose = fc.record({ x: between(37, 60), y: between(-30, 30), heading: between(-180, 180) });
    const property = fc.property(between(-180, 180), pose, (heading, other) => {
      const [a, b] = [outlineOf({ x: 0, y: 0, heading }, SHAPE), outlineOf(other, SHAPE)];
      const [first, second] = [a, b].map((outline) =>
        outlinePoints(outline, 6).flatMap((from, index, all) => {
          const to = all[(index + 1) % all.length];
          const steps = Math.ceil(3 * distance(from, to));
          return range(0, steps).map((i) => ({
            x: from.x + ((to.x - from.x) * i) / steps,
            y: from.y + ((to.y - from.y) * i) / steps,
          }));
        }),
      );
      const nearest = Math.min(...first.map((p) => Math.min(...second.map((q) => distance(p, q)))));
      expect(Math.abs(gapBetween(a, b) - nearest)).toBeLessThan(0.15);
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });

  it('is negative where they overlap', () => {
    const at = (x: number) => outlineOf({ x, y: 0, heading: 0 }, SHAPE);
    expect(gapBetween(at(0), at(29))).toBeCloseTo(-1);
  });
});

describe('the camera', () => {
  const point = fc.record({ x: between(-500, 500), y: between(-260, 260) });

  it('maps a point at any height to a pixel and back', () => {
    const property = fc.property(point, between(0, 35), (place, heightMm) => {
      expect(distance(toBoard(CAMERA, toPixel(CAMERA, place, heightMm), heightMm), place)).toBeLessThan(1e-4);
    });
    fc.assert(property, SEEDED);
  });

  it('shows the same picture when the board is measured at another scale', () => {
    const property = fc.property(point, between(0.5, 2), ({ x, y }, scale) => {
      const [column, row] = toPixel(rescaled(CAMERA, scale), { x: x * scale, y: y * scale }, 5 * scale);
      expect([column, row]).toEqual(toPixel(CAMERA, { x, y }, 5).map((value) => expect.closeTo(value, 5)));
    });
    fc.assert(property, SEEDED);
  });
});

describe('fitting', () => {
  const xs = range(0, 19);

  it('ignores a few wild measurements', () => {
    const equations = xs.map((x) => ({ terms: [x, 1], value: x % 7 === 3 ? 90 : 2 * x + 1 }));
    expect(solveRobustly(equations, [0, 0], 0.01)).toEqual([expect.closeTo(2, 2), expect.closeTo(1, 2)]);
  });

  it('follows a curve', () => {
    const missesOf = ([a, b]: readonly number[]) => xs.map((x) => a * Math.exp(b * x) - 3 * Math.exp(0.1 * x));
    expect(minimize(missesOf, [2.5, 0.09], [100, 100], 0.01)).toEqual([expect.closeTo(3, 3), expect.closeTo(0.1, 3)]);
  });

  it('takes the middle of an even number of values', () => expect(median([10, 1, 2, 4])).toBe(3));
  it('takes a quantile from among the values', () =>
    expect([0, 0.3, 0.5, 1].map((share) => quantile([10, 1, 2, 4], share))).toEqual([1, 2, 4, 10]));
});

it.each([
  [0.1, 'yes'],
  [0.9, 'unsure'],
  [1.5, 'no'],
])('answers whether %s, give or take 0.2, is at most 1: %s', (value, verdict) => {
  expect(atMost({ value, sigma: 0.2 }, 1)).toBe(verdict);
});
