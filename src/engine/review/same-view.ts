import { pixelDistance, type Pixel } from '../../geometry';
import type { LineInView, LinesInView } from '../../vision/calibration/landmark';

/** Of the space between two lines. A camera that has moved less has every tap on the line that it was on. */
const SAME_PLACE = 0.2;

export const middleOf = ({ ends: [from, to] }: LineInView): Pixel => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

/** Whether the camera stands where it stood, whatever the lines are named. They come and go at the picture's edge. */
export function isSameView(a: LinesInView, b: LinesInView): boolean {
  const [first, second] = [a, b].map(({ lines }) => lines.map(middleOf));
  const near = (SAME_PLACE * pixelDistance(first[0], first[first.length - 1])) / (first.length - 1);
  const shared = first.filter((middle) => second.some((other) => pixelDistance(middle, other) < near));
  return shared.length >= Math.max(first.length, second.length) - 1;
}
