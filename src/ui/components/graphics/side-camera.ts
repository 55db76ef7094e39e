import type { Stage } from '../../../engine/relay/telecast';
import {
  clamp,
  cornerTurns,
  homographyBetween,
  inPicture,
  range,
  toLens,
  toPixel,
  xOfYard,
  yardAt,
  type Board,
  type Camera,
  type Lens,
  type Pixel,
  type Point,
} from '../../../geometry';
import type { FieldFit } from '../../../vision/calibration/calibrate';
import { findViewpoint } from '../../../vision/calibration/eye';
import { alongLine } from '../../../vision/calibration/landmark';
import { pictureView } from '../board/view';

/** A rectangle of the field: in yards along it, and in hundredths of its width from the -y sideline. */
type FieldPart = readonly [left: number, right: number, top: number, bottom: number];

/** How the camera on air sees the field. It holds no millimeters, so it outlasts a change of measurements. */
export type SideView = Lens & {
  /** Where the goal lines meet the sidelines: (-x, -y), (+x, -y), (+x, +y), (-x, +y). */
  readonly corners: readonly Pixel[];
  /** With this, the corners are instead those of a part of the field. */
  readonly part?: FieldPart;
};

/** Whether the corners go clockwise around a convex shape, as a field seen from above its surface does. */
export const isFieldShaped = (corners: readonly Pixel[]): boolean => cornerTurns(corners).every((turn) => turn > 1);

const WHOLE_FIELD: FieldPart = [0, 100, 0, 100];

function cornersOf(board: Board, [left, right, top, bottom]: FieldPart): Point[] {
  const at = (along: number, across: number): Point => ({
    x: xOfYard(board, along),
    y: (across / 100 - 0.5) * board.fieldWidthMm,
  });
  return [at(left, top), at(right, top), at(right, bottom), at(left, bottom)];
}

/** The largest piece of the field around a pixel that is wholly in the picture. */
function partAround(camera: Camera, board: Board, pixel: Pixel): FieldPart | undefined {
  const view = pictureView(camera);
  const { x, y } = view.pointAt(pixel);
  const within = (middle: number, reach: number): number[] =>
    [middle - reach, middle + reach].map((percent) => clamp(Math.round(percent), 0, 100));
  return range(1, 50)
    .map((yards): FieldPart => {
      const [left, right] = within(yardAt(board, x), yards);
      const [top, bottom] = within(
        50 + (100 * y) / board.fieldWidthMm,
        (yards * board.fieldLengthMm) / board.fieldWidthMm,
      );
      return [left, right, top, bottom];
    })
    .findLast((part) => cornersOf(board, part).every((corner) => inPicture(view, view.pixelOf(corner))));
}

/** Goal lines that are out of the picture may be behind the lens, where no pixel can stand for them. */
export function sideViewOf({ camera, board, goalLineCornersPx, inView }: FieldFit): SideView {
  const { width, height, k1, k2, axis, fisheye } = camera;
  const lens = { width, height, k1, k2, axis, fisheye };
  const flat = { ...camera, warp: undefined };
  const part = inView && partAround(flat, board, alongLine(inView.lines[Math.floor(inView.lines.length / 2)], 0.5));
  if (!part) return { ...lens, corners: goalLineCornersPx };
  return { ...lens, part, corners: cornersOf(board, part).map((corner) => toPixel(flat, corner)) };
}

/** For a camera across the table from the referee's. */
export const withEndsSwapped = ({ corners, part, ...lens }: SideView): SideView => ({
  ...lens,
  corners: [...corners.slice(2), ...corners.slice(0, 2)],
  part: part && [100 - part[1], 100 - part[0], 100 - part[3], 100 - part[2]],
});

export function writeSideView({ width, height, corners, k1, k2, axis, fisheye, part }: SideView): string {
  const lens = [k1, k2, axis?.x ?? 0, axis?.y ?? 0, fisheye ?? 0].slice(0, part || fisheye ? 5 : axis ? 4 : 2);
  return [
    width,
    height,
    ...corners.flat().map((value) => +value.toFixed(1)),
    ...lens.map((value) => +value.toFixed(4)),
    ...(part ?? []),
  ].join();
}

export function readSideView(text: string): SideView | undefined {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const { length } = numbers;
  if (![10, 12, 14, 15, 19].includes(length) || !numbers.every((value) => Math.abs(value) < 100_000)) return undefined;
  const [width, height] = numbers;
  const [k1 = 0, k2 = 0, x, y, fisheye = 0, left = 0, right = 100, top = 0, bottom = 100] = numbers.slice(10);
  const corners = [2, 4, 6, 8].map((at): Pixel => [numbers[at], numbers[at + 1]]);
  if (width < 1 || height < 1 || !isFieldShaped(corners) || fisheye < 0 || left >= right || top >= bottom)
    return undefined;
  return {
    width,
    height,
    corners,
    k1,
    k2,
    axis: length >= 14 ? { x, y } : undefined,
    fisheye: fisheye || undefined,
    part: length === 19 ? [left, right, top, bottom] : undefined,
  };
}

export function sideCamera({ corners, part = WHOLE_FIELD, ...lens }: SideView, board: Board): Camera {
  const boardToLens = homographyBetween(
    cornersOf(board, part),
    corners.map((corner) => toLens(lens, corner)),
  );
  const flat = { ...lens, boardToLens, eye: { x: 0, y: 0, heightMm: 1 } };
  // Where the lens is says how far each figure leans across the field behind it.
  return { ...flat, eye: findViewpoint(flat, true).eye };
}

/** The stage as the camera on air sees it: the side camera if there is one, else the referee's own. */
export const stageOnAir = (stage: Stage | null, side?: SideView): Stage | null =>
  stage && side ? { ...stage, camera: sideCamera(side, stage.board) } : stage;
