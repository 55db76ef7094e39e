import type { Pixel } from '../../geometry';

/** A tap on a yard line, and its name: 0 is the goal line to the picture's left, or at its top, and 100 the other. */
export type Landmark = { readonly yard: number; readonly pixel: Pixel };

/** As much of a yard line as is in the picture. */
export type LineInView = { readonly ends: readonly [Pixel, Pixel]; readonly yard?: number };

/** The evenly spaced lines of part of a field, in order of their yards. */
export type LinesInView = { readonly stepYards: 5 | 10; readonly lines: readonly LineInView[] };
