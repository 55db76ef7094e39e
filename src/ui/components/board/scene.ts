import type { BaseShape, Board, Camera, Point } from '../../../geometry';
import type { Attack, Player } from '../../../rules/core';
import type { LinesInView } from '../../../vision/calibration/landmark';

/** Each has a line style of its own, so that color is never the only signal. */
export type Tone = 'holder' | 'good' | 'bad' | 'unsure' | 'picked';

export type Ring = { readonly id: string; readonly tone: Tone; readonly label?: string };

/** What is drawn over the field; plain JSON. */
export type Marks = {
  /** The lines of the calibration, to check against the painted ones. */
  readonly fittedLines?: boolean;
  /** Each shows its number, to check against the painted ones. */
  readonly namedLines?: LinesInView;
  /** Whose outlines are drawn over a picture: everyone's unless listed. A diagram always shows everyone. */
  readonly outlines?: readonly string[];
  /** The bases of a call, drawn boldly; the holder first. */
  readonly called?: readonly string[];
  readonly rings?: readonly Ring[];
  readonly scrimmageYard?: number;
  /** Draws an arrow at the line of scrimmage. */
  readonly attack?: Attack;
  readonly firstDownYard?: number;
  readonly spotYard?: number;
  /** Off for a close-up. Otherwise the ends are named, where the field runs up the picture. */
  readonly namesEnds?: boolean;
  /** Trails and pass lanes. */
  readonly paths?: readonly { readonly points: readonly Point[]; readonly tone: Tone }[];
};

/** A `Table` or a `PlayRecord` will do. Without a camera, the field is drawn as a diagram. */
export type DrawnField = {
  readonly board: Board;
  readonly base: BaseShape;
  readonly shapes?: Readonly<Record<string, BaseShape>>;
  readonly camera?: Camera;
};

export type BoardScene = { readonly field: DrawnField; readonly bases: readonly Player[]; readonly marks: Marks };

/** For a diagram where no camera has measured anything. */
export const TYPICAL_FIELD: DrawnField = {
  board: { fieldLengthMm: 760, fieldWidthMm: 405, endZoneMm: 76, lineWidthMm: 2 },
  base: { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 },
};

/** The number painted beside a yard line: 50 at midfield, falling toward each goal. */
export const yardNumber = (yard: number): number => 50 - Math.abs(yard - 50);
