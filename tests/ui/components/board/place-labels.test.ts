import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeLabels } from '../../../../src/ui/components/board/place-labels';

const PICTURE = { width: 1920, height: 1080 };
const label = (x: number, y: number) => ({ x, y, width: 130, height: 48 });
const areApart = (a, b) =>
  Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= (a.height + b.height) / 2;

it('leaves a label that has room where it is', () => {
  const wanted = [label(300, 300), label(600, 300)];
  expect(placeLabels(wanted, [], PICTURE)).toEqual(wanted);
});

it('hides no label and no player in a crowd, even in a corner of the picture', () => {
  const offsets = fc.array(fc.tuple(fc.nat(150), fc.nat(150)), { minLength: 2, maxLength: 11 });
  fc.assert(
    fc.property(fc.constantFrom([0, 0], [900, 500], [1770, 930]), offsets, ([left, top], crowd) => {
      const players = crowd.map(([x, y]) => ({ x: left + x, y: top + y, width: 70, height: 70 }));
      const placed = placeLabels(
        players.map(({ x, y }) => label(x, y - 62)),
        players,
        PICTURE,
      );
      for (const [index, box] of placed.entries()) {
        expect([...players, ...placed.slice(0, index)].every((other) => areApart(box, other))).toBe(true);
        expect([box.x >= 65 && box.x <= 1855, box.y >= 24 && box.y <= 1056]).toEqual([true, true]);
      }
    }),
    { seed: 15, numRuns: 100 },
  );
});
