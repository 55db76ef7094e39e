import { centroid, distance, outlineOf, projected, separation, type Point, type SeenBase } from '../../geometry';
import type { Table } from '../referee/types';
import type { ReadBase } from './check';
import type { Arrangement } from './steps';

/** Two bases that stand together. `gapMm` holds no correction. */
export type BasePair = { readonly bases: readonly [ReadBase, ReadBase]; readonly gapMm: number };

/** Room for a card, on a table whose touches read as wide as any that can be corrected, and for some error. */
const TOGETHER_MM = 4.5;

const separationOf = ([a, b]: BasePair['bases']) => separation(outlineOf(a, a.shape), outlineOf(b, b.shape));

function readBase({ id, x, y, heading, sigmaMm = 0, calibrationSigmaMm = 0 }: SeenBase, table: Table): ReadBase {
  const ownSigmaMm = Math.sqrt(Math.max(0, sigmaMm ** 2 - calibrationSigmaMm ** 2));
  return { id, x, y, heading, sigmaMm: ownSigmaMm, shape: table.shapes[id] ?? table.base };
}

/** Every two upright bases in plain view that stand together. */
export function pairsAmong(seen: readonly SeenBase[], table: Table): BasePair[] {
  const standing = seen
    .filter(({ hidden, fallen }) => !hidden && !fallen)
    .map((each) => readBase(each, table))
    .sort((a, b) => a.id.localeCompare(b.id));
  return standing
    .flatMap((a, index) => standing.slice(index + 1).map((b) => [a, b] as const))
    .filter(([a, b]) => distance(a, b) < a.shape.lengthMm + b.shape.lengthMm)
    .map((bases) => ({ bases, gapMm: separationOf(bases).gapMm + table.zeroMm }))
    .filter(({ gapMm }) => gapMm < TOGETHER_MM);
}

export const pairCenter = ({ bases }: BasePair): Point => centroid(bases);

/** A base's tail counts as its nose: either is an end. */
export function arrangementOf({ bases }: BasePair): Arrangement {
  const { normal } = separationOf(bases);
  const ends = bases.filter(({ heading }) => Math.abs(projected(normal, heading)) > Math.SQRT1_2);
  return (['side by side', 'nose to side', 'nose to nose'] as const)[ends.length];
}

/** How far a pair stands from how it stood. Parting may move each base by only half a card, so their spacing counts. */
export function shiftBetween({ bases: [a, b] }: BasePair, { bases: [c, d] }: BasePair): number {
  // Players may be given new ids after a hand has covered them, so they are matched by where they are.
  const travelMm = Math.min(Math.max(distance(a, c), distance(b, d)), Math.max(distance(a, d), distance(b, c)));
  return Math.max(travelMm, Math.abs(distance(a, b) - distance(c, d)));
}
