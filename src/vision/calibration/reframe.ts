import { compose, rescaled, type Camera } from '../../geometry';
import type { Fit } from './snap-to-lines';

/** The same view, from another origin. */
export const shifted = (camera: Camera, x: number, y = 0): Camera => ({
  ...camera,
  boardToLens: compose(camera.boardToLens, [1, 0, x, 0, 1, y, 0, 0, 1]),
});

/** Whether +x points right at the origin, or down in an upright picture. */
export function isFacingRight({ boardToLens: [a, , c, d, , f, g, , i] }: Camera): boolean {
  const right = a * i - c * g;
  const down = d * i - f * g;
  return (Math.abs(right) >= Math.abs(down) ? right : down) > 0;
}

/** Turns the board half round, where that is needed. */
export const facingRight = (camera: Camera): Camera =>
  isFacingRight(camera)
    ? camera
    : { ...camera, boardToLens: compose(camera.boardToLens, [-1, 0, 0, 0, -1, 0, 0, 0, 1]) };

/** The same fit, with the board measured in other units along and across, and then moved across by `shiftMm`. */
export function stretched(
  { camera, paint, errorMm, misprintMm = 0 }: Fit,
  along: number,
  across: number,
  shiftMm = 0,
): Fit {
  return {
    camera: shifted(rescaled(camera, along, across), 0, -shiftMm),
    errorMm: errorMm * along,
    misprintMm: misprintMm * along,
    paint: paint.map(({ probe, ...found }) => ({
      ...found,
      widthMm: found.widthMm * (probe.across === 'x' ? along : across),
      probe: { ...probe, x: probe.x * along, y: probe.y * across + shiftMm },
    })),
  };
}
