import { describe, expect, it } from 'vitest';
import { gapBetween, outlineOf } from '../../../src/geometry/outline';
import { mean, range } from '../../../src/geometry/statistics';
import { poolMakes } from '../../../src/vision/outline/makes';
import { BASE, BLUE, body, extras, FakeTable, RED } from '../tracker/fake-table';

const shortBy = (mm) => ({ ...BASE, lengthMm: 30 - mm, widthMm: 20 - mm });

/** Five pairs of linemen who run into each other, and then hold a gap. `looksOf` is what the model makes of each pair. */
function blocking(looksOf, { given = {}, heldMm = () => 0 } = {}) {
  const pairs = range(0, 4).map((index) => [
    body(-25, 40 * index - 80, 0, RED, { speed: 40, looks: looksOf(index) }),
    body(25, 40 * index - 80, 180, BLUE, { speed: 40, looks: looksOf(index) }),
  ]);
  const others = extras(10).map((each) => ({ ...each, looks: looksOf(0) }));
  const table = new FakeTable([...pairs.flat(), ...others], { given }).watch(0.3);
  const block = () =>
    pairs.forEach(([a, b], index) => {
      a.pose.x = Math.min(a.pose.x, -15 - heldMm(index) / 2);
      b.pose.x = Math.max(b.pose.x, 15 + heldMm(index) / 2);
    });
  const gapOf = (pair) => {
    const [a, b] = pair.map((each) => table.trackOf(each));
    const [first, second] = [a, b].map((track) =>
      outlineOf(table.outlines.poseOf(track), table.outlines.outlineOf(track)),
    );
    return gapBetween(first, second);
  };
  const sigma = () => table.outlines.sigmaOf(table.trackOf(pairs[0][0]));
  return { table, pairs, gapOf, sigma, play: () => table.run(1.5, block) };
}

describe('blocked linemen', () => {
  it('show that every base measures short, and the next play starts from that', () => {
    const { table, pairs, gapOf, play } = blocking(() => shortBy(0.8));
    play();
    expect(Math.abs(table.outlines.base.lengthMm - 30)).toBeLessThan(0.2);
    expect(Math.abs(mean(pairs.map(gapOf)))).toBeLessThan(0.15);

    table.watch(0.6).hand = { x: 0, y: 0, radius: 200 };
    table.watch(0.5);
    for (const [index, [a, b]] of pairs.entries()) {
      a.pose = { x: 200 - 15.5, y: 40 * index - 60, heading: 0 };
      b.pose = { x: 200 + 15.5, y: 40 * index - 60, heading: 180 };
    }
    table.hand = undefined;
    table.watch(1.5);
    expect(Math.abs(mean(pairs.map(gapOf)) - 1)).toBeLessThan(0.25);
  });

  it('leave outlines that were right, and their errors, as they were', () => {
    const { table, play } = blocking(() => BASE);
    play();
    expect(Math.abs(table.outlines.zeroMm)).toBeLessThan(0.1);
    expect(table.outlines.widening).toBe(1);
  });

  it('widen the stated errors by what no zero explains', () => {
    const [even, uneven] = [() => BASE, (index) => ({ ...BASE, lengthMm: 30 + [0, 1.4, -1.4, 1.4, -1.4][index] })].map(
      (looksOf) => blocking(looksOf),
    );
    for (const { play } of [even, uneven]) play();
    expect(uneven.table.outlines.widening).toBeGreaterThan(1.8);
    expect(uneven.sigma()).toBeGreaterThan(1.5 * even.sigma());
  });

  it('do not drag the zero after one pair that something else holds apart', () => {
    const { table, pairs, gapOf, play } = blocking(() => BASE, { heldMm: (index) => (index === 2 ? 1.5 : 0) });
    play();
    expect(Math.abs(table.outlines.zeroMm)).toBeLessThan(0.15);
    expect(gapOf(pairs[2])).toBeGreaterThan(1.1);
  });

  it('teach nothing while the board is still', () => {
    const bodies = [body(-15.5, 0, 0, RED), body(15.5, 0, 180, BLUE)];
    expect(new FakeTable(bodies).watch(2).outlines.zeroMm).toBe(0);
  });
});

describe('what a person gives', () => {
  it("starts from a check's zero, and states no less than its scatter", () => {
    const gapZero = { zeroMm: 0.8, sigmaMm: 0.1, scatterMm: 0.7 };
    const { table, sigma } = blocking(() => shortBy(0.8), { given: { gapZero } });
    expect(table.outlines.base.lengthMm).toBeCloseTo(30, 0);
    expect(Math.SQRT2 * sigma()).toBeGreaterThanOrEqual(0.7);
  });

  it('keeps a typed size that the picture bears out, and no other', () => {
    const [near, far] = [0.4, 2].map((mm) => blocking(() => shortBy(mm), { given: { base: BASE } }).table.outlines);
    expect(near.base).toBe(BASE);
    expect(far.base.lengthMm).toBeCloseTo(28, 0);
  });
});

describe('makes', () => {
  const measured = (length, sigma = 0.3, radii = [4, 2]) => ({
    size: [length, 20, ...radii],
    variance: [sigma ** 2, 0.04, 0.36, 0.36],
  });

  it('give a base whose nose is hidden the length of its kind, and leave another make its own', () => {
    const usual = [29.8, 30.2, 30.1, 29.9, 30].map((length) => measured(length));
    const { bases } = poolMakes([...usual, measured(29.2, 1), measured(26.5), measured(26.7)]);
    expect(bases.map(({ size }) => Math.round(2 * size[0]) / 2)).toEqual([30, 30, 30, 30, 30, 30, 26.5, 26.5]);
  });

  it('keep the doubt of a base that could be of either', () => {
    const { bases } = poolMakes([30, 30, 30, 28, 28, 28].map((length) => measured(length)).concat(measured(29, 1)));
    expect(Math.sqrt(bases[6].variance[0])).toBeGreaterThan(0.8);
  });

  it('leave the round nose at the end where it was seen', () => {
    const { bases } = poolMakes([measured(30, 0.3, [9, 2]), measured(30, 0.3, [9, 2]), measured(30, 0.3, [2, 9])]);
    expect(bases[2].size.map(Math.round)).toEqual([30, 20, 2, 9]);
  });
});
