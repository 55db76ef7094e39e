import { degrees, distance, toBoard, type Camera } from '../../geometry';

/** From overhead. Beyond this a figure shows its side, and covers its neighbors. */
const TRIPOD_DEGREES = 28;

/** Goes by the middle of the picture, so that one model measures every base of a table, and errs alike on them. */
export function isTripod(camera: Camera): boolean {
  const middle = toBoard(camera, [camera.width / 2, camera.height / 2]);
  return degrees(Math.atan2(distance(middle, camera.eye), camera.eye.heightMm)) > TRIPOD_DEGREES;
}
