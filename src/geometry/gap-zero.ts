/** How a table reads gaps, as found by pressing bases together and parting them by a known amount. */
export type GapZero = {
  /** What a touch reads before any correction. */
  readonly zeroMm: number;
  /** One standard deviation of `zeroMm`. */
  readonly sigmaMm: number;
  /** One standard deviation of a single gap, once the zero is taken off. */
  readonly scatterMm: number;
};

/** No table is said to resolve less: the shapes of real bases are not known so well. */
const FINEST_GAP_MM = 0.5;

/** The smallest gap that is told from a touch: two sigma of a gap and its zero, rounded up to a tenth. */
export const resolvableGapMm = ({ sigmaMm, scatterMm }: Omit<GapZero, 'zeroMm'>): number =>
  Math.ceil(10 * Math.max(FINEST_GAP_MM, 2 * Math.hypot(sigmaMm, scatterMm))) / 10;
