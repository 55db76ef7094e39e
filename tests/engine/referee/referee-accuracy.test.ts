import { beforeAll, describe, expect, it } from 'vitest';
import type { Measurements } from '../../../src/engine/record/types';
import { createReferee } from '../../../src/engine/referee/referee';
import type { Sight, Table } from '../../../src/engine/referee/types';
import { toPixel } from '../../../src/geometry/camera';
import { distance, type Point } from '../../../src/geometry/point';
import { cheapest, median, range } from '../../../src/geometry/statistics';
import { readModel } from '../../../src/node/read-model';
import type { Picture } from '../../../src/vision/image/picture';
import { nearestAt } from '../../../src/vision/image/sampling';
import { redrawn, renderedTable, withArm } from '../../support/pictures';

let table: Awaited<ReturnType<typeof renderedTable>>;
beforeAll(async () => {
  table = await renderedTable(10);
});

async function watching(measurements: Measurements = table, picture: Picture = table.picture) {
  const referee = await createReferee({ readModel, measurements });
  let frames = 0;
  const watch = (seen: Picture, count = 1): Sight[] => range(1, count).map(() => referee.see(seen, frames++ / 30));
  const sight = watch(picture, 3)[2];
  return { referee, watch, sight, seen: sight.calibration as Table };
}

const nearest = ({ bases }: Sight, place: Point) => cheapest(bases, (base) => distance(base, place))!;
const idsOf = ({ bases }: Sight) => bases.flatMap(({ id, hidden }) => (hidden ? [] : id)).sort();
const PLAY = { rulebook: 'tudor-2017', scrimmageYard: 50, attack: 'right', call: 'run' } as const;

describe('a dipped board with mixed makes of base', () => {
  it.each([2, 10])('gives each base its place and its own outline (table %s)', async (number) => {
    const mixed = await renderedTable(number);
    const { sight, seen } = await watching(mixed, mixed.picture);
    const errors = mixed.bases.map((base: Point & Table['base']) => {
      const { id, ...pose } = nearest(sight, base);
      const { lengthMm, widthMm } = seen.shapes[id] ?? seen.base;
      const size = Math.max(Math.abs(lengthMm - base.lengthMm), Math.abs(widthMm - base.widthMm));
      return { center: distance(pose, base), size, isOdd: Math.abs(base.lengthMm - seen.base.lengthMm) > 1.5 };
    });
    expect(errors.filter(({ center }) => center < 1).length).toBeGreaterThanOrEqual(21);
    expect(sight.bases.length).toBeLessThanOrEqual(22);
    expect(median(errors.map(({ center }) => center))).toBeLessThan(0.25);
    expect(median(errors.map(({ size }) => size))).toBeLessThan(0.3);
    expect(median(errors.filter(({ isOdd }) => isOdd).map(({ size }) => size))).toBeLessThan(0.6);
  });

  it('checks a typed base size against the picture', async () => {
    const { base } = (await watching()).seen;
    const { seen } = await watching({ ...table, base: { ...base, lengthMm: base.lengthMm + 2 } });
    expect(seen.grade.checks.at(-1)).toMatchObject({ name: 'base-size', grade: 'poor' });
    expect(seen.base.lengthMm).toBeCloseTo(base.lengthMm, 0);
  });
});

describe('a hand', () => {
  it('hides players, starts no play, and gives them back with their ids', async () => {
    const { referee, watch, sight, seen } = await watching();
    const covered = cheapest(sight.bases, ({ x }) => x)!;
    referee.command({ type: 'arm', play: { ...PLAY, holder: { id: covered.id } } });
    const during = watch(withArm(table.picture, toPixel(seen.camera, covered)), 45);
    expect(during[44]).toMatchObject({ activity: 'set-up', handOverBoard: true });
    expect(during[44].bases).toContainEqual(expect.objectContaining({ id: covered.id, hidden: true }));
    const after = watch(table.picture, 10);
    expect(after[9].activity).toBe('still');
    expect(idsOf(after[9])).toEqual(idsOf(sight));
    expect(nearest(after[9], covered).id).toBe(covered.id);
    expect([...during, ...after].flatMap(({ events }) => events)).toEqual([]);
  });

  it('over the holder makes the call unsure', async () => {
    const { referee, watch, sight, seen } = await watching();
    const holder = cheapest(sight.bases, ({ x }) => x)!;
    referee.command({ type: 'arm', play: { ...PLAY, holder: { id: holder.id } }, wholeClip: true });
    watch(table.picture, 3);
    watch(withArm(table.picture, toPixel(seen.camera, holder)), 12);
    watch(table.picture, 3);
    expect(referee.command({ type: 'stop' }).at(-1)).toMatchObject({
      record: { ruling: { kind: 'live', certain: false } },
    });
  });

  it('is not a change of exposure', async () => {
    const { luma, cb, cr } = table.picture;
    const darker = redrawn(table.picture, ([x, y]) => [
      16 + 0.7 * (nearestAt(luma, x, y) - 16),
      128 + 0.7 * (nearestAt(cb, x / 2, y / 2) - 128),
      128 + 0.7 * (nearestAt(cr, x / 2, y / 2) - 128),
    ]);
    const { watch } = await watching();
    expect(watch(darker, 8).map(({ activity }) => activity)).toEqual(Array(8).fill('still'));
  });
});

describe('a knock to the camera', () => {
  it.each([
    ['a nudge', 12],
    ['a shove', 110],
  ])('leaves the players where they were, and starts no play: %s', async (_name, shiftPx) => {
    const { watch, sight } = await watching();
    watch(table.picture, 25);
    const after = watch(
      redrawn(table.picture, ([x, y]) => [x - shiftPx, y + 6]),
      8,
    );
    expect(after.map(({ activity }) => activity)).not.toContain('running');
    expect(idsOf(after[7])).toEqual(idsOf(sight));
    expect(median(sight.bases.map((base) => distance(base, nearest(after[7], base))))).toBeLessThan(0.15);
  });
});

describe('corrections', () => {
  it('remove a player for good, and add him again', async () => {
    const { referee, watch, sight, seen } = await watching();
    const [player] = sight.bases;
    referee.command({ type: 'remove-player', id: player.id });
    expect(watch(table.picture, 130)[129].bases).toHaveLength(sight.bases.length - 1);
    referee.command({ type: 'add-player', pixel: toPixel(seen.camera, { x: player.x + 2, y: player.y - 2 }, 5) });
    expect(distance(nearest(watch(table.picture, 3)[2], player), player)).toBeLessThan(0.5);
  });

  it('swap two players back, and move one to the other side', async () => {
    const { referee, watch, sight } = await watching();
    const [a, b, c] = sight.bases;
    referee.command({ type: 'swap-players', ids: [a.id, b.id] });
    referee.command({ type: 'switch-side', id: c.id });
    const [after] = watch(table.picture);
    expect([nearest(after, a).id, nearest(after, b).id]).toEqual([b.id, a.id]);
    expect(nearest(after, c).side).not.toBe(c.side);
  });

  it('are refused on bare turf', async () => {
    const { referee, watch, seen } = await watching();
    referee.command({ type: 'add-player', pixel: toPixel(seen.camera, { x: 0.475 * seen.board.fieldLengthMm, y: 0 }) });
    expect(watch(table.picture)[0].events).toEqual([
      { type: 'refused', message: expect.stringMatching(/No other player/) },
    ]);
  });
});

it('widens the errors after dropped frames', async () => {
  const { referee, watch } = await watching();
  const before = watch(table.picture, 5)[4];
  const sigmaOf = ({ bases }: Sight) => median(bases.map(({ sigmaMm }) => sigmaMm!));
  expect(sigmaOf(referee.see(table.picture, before.time + 4 / 30))).toBeGreaterThan(1.25 * sigmaOf(before));
});
