import { pixelDistance, type Pixel } from '../../geometry';
import type { StepYards } from './field-probes';

/** A tap on a yard line, and its name: 0 is the goal line to the picture's left, or at its top, and 100 the other. */
export type Landmark = { readonly yard: number; readonly pixel: Pixel };

/** As much of a yard line as is in the picture. */
export type LineInView = { readonly ends: readonly [Pixel, Pixel]; readonly yard?: number };

/** The evenly spaced lines of part of a field, in order of their yards. */
export type LinesInView = { readonly stepYards: StepYards; readonly lines: readonly LineInView[] };

/** A line's ends wander by a few pixels from one look to the next. */
const SAME_END_PX = 12;

export const isSameLines = (a: LinesInView | undefined, b: LinesInView | undefined): boolean =>
  a?.lines.length === b?.lines.length &&
  (a?.lines ?? []).every(({ ends, yard }, at) => {
    const other = b?.lines[at];
    return (
      other && other.yard === yard && ends.every((end, side) => pixelDistance(end, other.ends[side]) < SAME_END_PX)
    );
  });
