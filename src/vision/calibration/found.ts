import type { Stretch } from './field-probes';
import type { PaintPlane } from './paint-plane';
import type { Fit } from './snap-to-lines';

/** A fit, and what it was fitted to. */
export type Found = {
  readonly fit: Fit;
  readonly luma: PaintPlane;
  readonly stretch: Stretch;
  /** Whether its yards were counted from a landmark. */
  readonly isNamed: boolean;
  /** By how many yards that name differs from the one that a goal line suggests. */
  readonly misnamedYards?: number;
};
