import { toBoard, type Point } from '../../geometry';
import { alongLine } from '../../vision/calibration/landmark';
import type { Table } from '../referee/types';

/** The thickness of a bank card, by ISO/IEC 7810. */
export const CARD_MM = 0.76;

export const ARRANGEMENTS = ['nose to nose', 'side by side', 'nose to side'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** `at` is in field lengths and widths from the center. It is a suggestion: any new place will do. */
type CheckPlace = {
  readonly name: string;
  readonly where: string;
  readonly arrangement: Arrangement;
  readonly at: Point;
};

/** The camera sees a base's walls, and the light falls on them, differently in each. */
export const PLACES: readonly CheckPlace[] = [
  { name: 'Middle', where: 'at midfield', arrangement: 'nose to nose', at: { x: 0, y: 0 } },
  { name: 'One end', where: 'near a goal line', arrangement: 'side by side', at: { x: -0.42, y: -0.1 } },
  { name: 'Corner', where: 'in a corner at the other end', arrangement: 'nose to side', at: { x: 0.42, y: -0.35 } },
  { name: 'Far corner', where: 'in the opposite corner', arrangement: 'nose to nose', at: { x: -0.42, y: 0.35 } },
  { name: 'Sideline', where: 'by a sideline', arrangement: 'side by side', at: { x: 0.15, y: 0.35 } },
];

export const STAGES = ['pressed', 'parted'] as const;
export type CheckStage = (typeof STAGES)[number];

/** One reading to take. `place` is an index into `PLACES`. */
export type CheckStep = { readonly place: number; readonly stage: CheckStage };

export const CHECK_STEPS: readonly CheckStep[] = PLACES.flatMap((_, place) =>
  STAGES.map((stage) => ({ place, stage })),
);

export const TRUE_GAP_MM: Readonly<Record<CheckStage, number>> = { pressed: 0, parted: CARD_MM };

export const isSameStep = (a: CheckStep, b: CheckStep): boolean => a.place === b.place && a.stage === b.stage;

/** Where only part of the field is in view, the places are spread over that part. */
export function suggestedSpot(
  { place }: CheckStep,
  { board, camera, inView }: Pick<Table, 'board' | 'camera' | 'inView'>,
): Point {
  const { x, y } = PLACES[place].at;
  if (!inView) return { x: x * board.fieldLengthMm, y: y * board.fieldWidthMm };
  // The outermost lines may lie at the picture's very edge.
  const line = inView.lines[Math.round((inView.lines.length - 1) * (0.5 + 0.8 * x))];
  return toBoard(camera, alongLine(line, 0.5 + y));
}
