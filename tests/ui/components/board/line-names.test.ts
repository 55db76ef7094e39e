import { expect, it } from 'vitest';
import { endsOf, lineName, namesFor, nearestLine, suggestionIn } from '../../../../src/ui/components/board/line-names';
import type { LinesInView } from '../../../../src/vision/calibration/landmark';

/** Lines that lean and converge, as from a tripod. */
const linesInView = (count: number, { stepYards = 5 as 5 | 10, from = NaN, upright = false } = {}): LinesInView => ({
  stepYards,
  lines: Array.from({ length: count }, (_, at) => {
    const place = (along: number, across: number) => (upright ? [across, along] : [along, across]) as [number, number];
    return {
      ends: [place(300 + 60 * at, 100), place(100 + 100 * at, 900)],
      yard: Number.isNaN(from) ? undefined : from + at * stepYards,
    };
  }),
});

it('offers only the names that leave every line between the goal lines', () => {
  expect(namesFor(linesInView(18), 0)).toEqual([0, 5, 10, 15]);
  expect(namesFor(linesInView(18), 17)).toEqual([85, 90, 95, 100]);
  expect(namesFor(linesInView(8, { stepYards: 10 }), 2)).toEqual([20, 30, 40, 50]);
});

it('picks the nearest line at either sideline', () => {
  expect(nearestLine(linesInView(8), [500, 100])).toBe(3);
  expect(nearestLine(linesInView(8), [500, 900])).toBe(4);
});

it('suggests a name only where the lines carry one', () => {
  expect(suggestionIn(linesInView(8))).toBeUndefined();
  const inView = linesInView(8, { from: 65 });
  const { yard, pixel } = suggestionIn(inView)!;
  expect(inView.lines[nearestLine(inView, pixel)].yard).toBe(yard);
});

it('names lines by their painted numbers, and the halves as the picture shows them', () => {
  const names = (upright: boolean) =>
    [0, 35, 50, 70].map((yard) => lineName(yard, endsOf(linesInView(8, { upright }))));
  expect(names(false)).toEqual(['left goal line', 'left 35-yard line', '50-yard line', 'right 30-yard line']);
  expect(names(true)).toEqual(['top goal line', 'top 35-yard line', '50-yard line', 'bottom 30-yard line']);
});
