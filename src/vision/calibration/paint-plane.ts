import { clamp } from '../../geometry';
import type { Picture, Plane } from '../image/picture';
import { inColorPlane, reduced, sampleAt } from '../image/sampling';

/** Brightness, or with `redness` the picture's red: orange paint may be no brighter than turf, but is far redder. */
export type PaintPlane = Plane & { readonly redness?: Plane };

/** BT.709, in limited range. */
const RED_A_CR = 1.54;

const red = (luma: number, cr: number): number => clamp(luma + RED_A_CR * (cr - 128), 16, 255);

export const paintPlane = ({ luma, cr }: Picture, isReadInRed = false): PaintPlane =>
  isReadInRed ? { ...luma, redness: cr } : luma;

export function paintAt(plane: PaintPlane, column: number, row: number): number {
  const luma = sampleAt(plane, column, row);
  return plane.redness ? red(luma, sampleAt(plane.redness, inColorPlane(column), inColorPlane(row))) : luma;
}

export function reducedPaint(plane: PaintPlane, factor: number): Plane {
  const small = reduced(plane, factor);
  const { redness } = plane;
  if (!redness) return small;
  const place = (index: number): number => inColorPlane((index + 0.5) * factor - 0.5);
  const data = small.data.map((luma, at) =>
    red(luma, sampleAt(redness, place(at % small.width), place(Math.floor(at / small.width)))),
  );
  return { ...small, data };
}
