import type { Stage } from '../../../engine/relay/telecast';
import {
  cornerTurns,
  homographyBetween,
  toLens,
  type Board,
  type Camera,
  type Lens,
  type Pixel,
  type Point,
} from '../../../geometry';
import { findViewpoint } from '../../../vision/calibration/eye';

/** How the camera on air sees the field. It holds no millimeters, so it outlasts a change of measurements. */
export type SideView = Lens & {
  /** Where the goal lines meet the sidelines: (-x, -y), (+x, -y), (+x, +y), (-x, +y). */
  readonly corners: readonly Pixel[];
};

/** Whether the corners go clockwise around a convex shape, as a field seen from above its surface does. */
export const isFieldShaped = (corners: readonly Pixel[]): boolean => cornerTurns(corners).every((turn) => turn > 1);

export const writeSideView = ({ width, height, corners, k1, k2, axis }: SideView): string =>
  [
    width,
    height,
    ...corners.flat().map((value) => +value.toFixed(1)),
    ...[k1, k2, ...(axis ? [axis.x, axis.y] : [])].map((value) => +value.toFixed(4)),
  ].join();

export function readSideView(text: string): SideView | undefined {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (![10, 12, 14].includes(numbers.length) || !numbers.every((value) => Math.abs(value) < 100_000)) return undefined;
  const [width, height] = numbers;
  const [k1 = 0, k2 = 0, x, y] = numbers.slice(10);
  const axis = numbers.length === 14 ? { x, y } : undefined;
  const corners = [2, 4, 6, 8].map((at): Pixel => [numbers[at], numbers[at + 1]]);
  return width >= 1 && height >= 1 && isFieldShaped(corners) ? { width, height, corners, k1, k2, axis } : undefined;
}

export function sideCamera({ corners, ...lens }: SideView, board: Board): Camera {
  const x = board.fieldLengthMm / 2;
  const y = board.fieldWidthMm / 2;
  const onBoard: Point[] = [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
  const boardToLens = homographyBetween(
    onBoard,
    corners.map((corner) => toLens(lens, corner)),
  );
  const flat = { ...lens, boardToLens, eye: { x: 0, y: 0, heightMm: 1 } };
  // Where the lens is says how far each figure leans across the field behind it.
  return { ...flat, eye: findViewpoint(flat, true).eye };
}

/** The stage as the camera on air sees it: the side camera if there is one, else the referee's own. */
export const stageOnAir = (stage: Stage | null, side?: SideView): Stage | null =>
  stage && side ? { ...stage, camera: sideCamera(side, stage.board) } : stage;
