import type { Board } from '../../../../src/geometry/board';

/** A camera on a tripod beside the table, aimed at the middle of the field. Heights are up from the surface. */
export function pinhole(eye: { x: number; y: number; heightMm: number }, focalPx: number) {
  const unit = (v: number[]) => v.map((part) => part / Math.hypot(...v));
  const ahead = unit([-eye.x, -eye.y, eye.heightMm]);
  const right = unit([-ahead[1], ahead[0], 0]);
  const down = [-ahead[2] * right[1], ahead[2] * right[0], ahead[0] * right[1] - ahead[1] * right[0]];
  const pixelOf = (x: number, y: number, heightMm = 0): [number, number] => {
    const along = (axis: number[]) =>
      axis[0] * (x - eye.x) + axis[1] * (y - eye.y) + axis[2] * (eye.heightMm - heightMm);
    return [959.5 + (focalPx * along(right)) / along(ahead), 539.5 + (focalPx * along(down)) / along(ahead)];
  };
  const viewOf = ({ fieldLengthMm: length, fieldWidthMm: width }: Board) => ({
    width: 1920,
    height: 1080,
    k1: 0,
    k2: 0,
    corners: [-1, 1, 1, -1].map((end, index) => pixelOf((end * length) / 2, ((index < 2 ? -1 : 1) * width) / 2)),
  });
  return { pixelOf, viewOf };
}
