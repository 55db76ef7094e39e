import {
  cheapest,
  distance,
  pictureEdgeOf,
  toBoard,
  type BaseShape,
  type Camera,
  type Pixel,
  type SeenBase,
} from '../../geometry';
import type { TappedPlay } from '../../rules/core';
import type { Table } from './types';

/** Heights up a figure, in base lengths, at which a tap may have been meant. */
const TAP_HEIGHTS = [0, 0.25, 0.5, 0.75];

/** Whether a holder was tapped where the picture may cut off his base. */
export const isAtPicturesEdge = (holder: TappedPlay['holder'], { visibleArea, board, base, camera }: Table): boolean =>
  'pixel' in holder && pictureEdgeOf(visibleArea, board).depthOf(toBoard(camera, holder.pixel)) < base.lengthMm;

/** The player under a tap, on his base or on his figure, which leans out from under the lens. */
export function tappedPlayer<Base extends SeenBase>(
  bases: readonly Base[],
  camera: Camera,
  shape: BaseShape,
  pixel: Pixel,
): Base | undefined {
  const places = TAP_HEIGHTS.map((share) => toBoard(camera, pixel, shape.heightMm + share * shape.lengthMm));
  return cheapest(bases, (base) => {
    const apartMm = Math.min(...places.map((place, index) => distance(place, base) + index));
    return apartMm < 0.8 * shape.lengthMm ? apartMm : Infinity;
  });
}
