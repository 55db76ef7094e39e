import { cheapest, distance, toBoard, type BaseShape, type Camera, type Pixel, type SeenBase } from '../../geometry';

/** Heights up a figure, in base lengths, at which a tap may have been meant. */
const TAP_HEIGHTS = [0, 0.25, 0.5, 0.75];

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
