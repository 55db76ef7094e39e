import type { Cell, GridShape, Point } from '../../geometry';
import type { TeamIndex } from './prompts';

export type GridPiece = {
  readonly id: string;
  readonly team: TeamIndex;
  /** One to three characters for its counter. */
  readonly badge: string;
  /** Such as "Hawks Runner". */
  readonly name: string;
  /** Such as "ST 12, DX 11". */
  readonly note?: string;
  /** A large piece fills 2 × 2 squares, of which this is the top left. */
  readonly cell: Cell;
  readonly large?: boolean;
  /** An index into the shape's `SIDE_STEPS`, in games that have facing. */
  readonly facing?: number;
  /** It stands where it may not. */
  readonly faulty?: boolean;
  readonly cautioned?: boolean;
};

/** Cells that are painted alike. */
export type Zone = {
  readonly name: string;
  readonly paint: 'pitch' | 'end' | 'goal' | 'hazard' | 'outside';
  readonly team?: TeamIndex;
  readonly cells: readonly Cell[];
  /** How far it lies off the printed grid, in cell widths. */
  readonly shift?: Point;
};

/** Its ends are in cell widths, as `centerOf` gives them. */
export type Marking = {
  readonly paint: 'faint' | 'bold' | 'scrimmage' | 'to-gain';
  readonly from: Point;
  readonly to: Point;
  readonly label?: string;
};

/** The part of a diagram that says where the cells are and how far apart. */
export type Ground = {
  readonly shape: GridShape;
  /** Together they are every cell in play, each once. */
  readonly zones: readonly Zone[];
  /** What one step measures. Where `longDiagonals` holds, every second diagonal step counts twice. */
  readonly step: { readonly length: number; readonly unit: string; readonly longDiagonals?: boolean };
};

/** A game on a battle mat. It holds no secret: the audience sees it too. */
export type GridDiagram = Ground & {
  readonly surface: 'grid';
  readonly markings: readonly Marking[];
  readonly pieces: readonly GridPiece[];
  /** `from` is where a ball in the air was thrown. */
  readonly ball?: { readonly cell: Cell; readonly holder?: string; readonly from?: Cell };
  /** Cells numbered for a die: the first is its 1. */
  readonly numbered?: readonly Cell[];
};
