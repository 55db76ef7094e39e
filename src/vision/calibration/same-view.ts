import { cheapest, pixelDistance, range, type Pixel } from '../../geometry';
import type { Plane } from '../image/picture';
import { nearestAt } from '../image/sampling';

/** Around each corner: enough to take in the end of the board, which yard lines alone could not be told from. */
const WINDOW_YARDS = 14;
/** Past two yard lines each way, so that a slip of one or two is found for what it is. */
const SEARCH_YARDS = 12;
/** The error that placed corners are allowed in any case. */
const UNMOVED_YARDS = 1;
/** A change of light and a few players leave more than this. */
const LEAST_CORRELATION = 0.6;
/** An arm may cover the fourth. */
const FEWEST_CORNERS = 3;

/** Between a window of one picture and the same window of another, shifted. Where either is blank it is 0. */
function correlation(then: Plane, now: Plane, [x, y]: Pixel, radius: number, [right, down]: Pixel): number {
  const sums = { count: 0, a: 0, b: 0, aa: 0, bb: 0, ab: 0 };
  for (let row = y - radius; row <= y + radius; row++) {
    for (let column = x - radius; column <= x + radius; column++) {
      const a = nearestAt(then, column, row);
      const b = nearestAt(now, column + right, row + down);
      sums.count++;
      sums.a += a;
      sums.b += b;
      sums.aa += a * a;
      sums.bb += b * b;
      sums.ab += a * b;
    }
  }
  const { count, a, b, aa, bb, ab } = sums;
  return (count * ab - a * b) / Math.sqrt((count * aa - a * a) * (count * bb - b * b)) || 0;
}

/**
 * Whether two small pictures of one size show the field's corners in the same places. It needs no painted line.
 * Pictures with too little in them to tell are not the same view.
 */
export function isSameView(then: Plane, now: Plane, cornersPx: readonly Pixel[]): boolean {
  const yardPx = pixelDistance(cornersPx[0], cornersPx[1]) / 100;
  const [radius, reach] = [WINDOW_YARDS, SEARCH_YARDS].map((yards) => Math.ceil(yards * yardPx));
  const shifts = range(-reach, reach).flatMap((right) => range(-reach, reach).map((down): Pixel => [right, down]));
  const hasStayed = (corner: Pixel): boolean => {
    const matchAt = (shift: Pixel): number => correlation(then, now, corner, radius, shift);
    const best = cheapest(shifts, (shift) => -matchAt(shift));
    const isNear = best !== undefined && Math.hypot(...best) <= Math.max(1, UNMOVED_YARDS * yardPx);
    return isNear && matchAt(best) >= LEAST_CORRELATION;
  };
  return cornersPx.filter(hasStayed).length >= FEWEST_CORNERS;
}
