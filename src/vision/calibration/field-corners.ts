import { toPixel, type Board, type Camera, type Pixel, type Point } from '../../geometry';

/** Clockwise from the end of the `-x` goal line at `-y`. */
export const fieldCorners = ({ fieldLengthMm, fieldWidthMm }: Board): Point[] =>
  [-1, 1, 1, -1].map((side, index) => ({
    x: (side * fieldLengthMm) / 2,
    y: ((index < 2 ? -1 : 1) * fieldWidthMm) / 2,
  }));

export const goalLineCorners = (camera: Camera, board: Board): Pixel[] =>
  fieldCorners(board).map((corner) => toPixel(camera, corner));

/** The side of the picture that each goal line is on: the first corner's, then the second's. */
export function endNames([a, b, c, d]: readonly Pixel[]): readonly string[] {
  const [right, down] = [0, 1].map((axis) => b[axis] + c[axis] - a[axis] - d[axis]);
  if (Math.abs(right) >= Math.abs(down)) return right > 0 ? ['left', 'right'] : ['right', 'left'];
  return down > 0 ? ['top', 'bottom'] : ['bottom', 'top'];
}

/** Corners named half a turn round outline the same field, but would swap a game's left and right. */
export const startingLeft = (corners: readonly Pixel[]): readonly Pixel[] =>
  ['left', 'top'].includes(endNames(corners)[0]) ? corners : [...corners.slice(2), ...corners.slice(0, 2)];
