/** How a table reads gaps, as found by pressing bases together and parting them by a known amount. */
export type GapZero = {
  /** What a touch reads before any correction. */
  readonly zeroMm: number;
  /** One standard deviation of `zeroMm`. */
  readonly sigmaMm: number;
  /** One standard deviation of a single gap, once the zero is taken off. */
  readonly scatterMm: number;
};
