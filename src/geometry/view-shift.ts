import { toBoard, toPixel, type Camera } from './camera';
import { pixelDistance, type Pixel } from './point';

/** How far the view has moved, at places that are in the picture whatever part of the field it shows. */
export function viewShiftPx(from: Camera, to: Camera): number {
  const probes = [0.2, 0.8].flatMap((x) => [0.2, 0.8].map((y): Pixel => [x * from.width, y * from.height]));
  return Math.max(...probes.map((pixel) => pixelDistance(pixel, toPixel(to, toBoard(from, pixel)))));
}
