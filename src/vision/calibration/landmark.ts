import { pixelDistance, type Pixel } from '../../geometry';
import type { StepYards } from './field-probes';

/** A tap on a yard line, and its name: 0 is the goal line to the picture's left, or at its top, and 100 the other. */
export type Landmark = { readonly yard: number; readonly pixel: Pixel };

/** As much of a yard line as is in the picture. */
export type LineInView = { readonly ends: readonly [Pixel, Pixel]; readonly yard?: number };

/** The evenly spaced lines of part of a field, in order of their yards. */
export type LinesInView = { readonly stepYards: StepYards; readonly lines: readonly LineInView[] };

export const alongLine = ({ ends: [from, to] }: LineInView, share: number): Pixel => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** A line's ends wander by a few pixels from one look to the next. */
const SAME_END_PX = 12;

export const isSameLines = (a: LinesInView | undefined, b: LinesInView | undefined): boolean =>
  a?.lines.length === b?.lines.length &&
  (a?.lines ?? []).every(({ ends, yard }, at) => {
    const other = b?.lines[at];
    return (
      other && other.yard === yard && ends.every((end, side) => pixelDistance(end, other.ends[side]) < SAME_END_PX)
    );
  });

/** Of the space between two lines. A camera that has moved less has every tap on the line that it was on. */
const SAME_PLACE = 0.2;

/** Whether the camera stands where it stood, whatever the lines are named. They come and go at the picture's edge. */
export function isFromSamePlace(a: LinesInView, b: LinesInView): boolean {
  const [first, second] = [a, b].map(({ lines }) => lines.map((line) => alongLine(line, 0.5)));
  const near = (SAME_PLACE * pixelDistance(first[0], first[first.length - 1])) / (first.length - 1);
  const shared = first.filter((middle) => second.some((other) => pixelDistance(middle, other) < near));
  return shared.length >= Math.max(first.length, second.length) - 1;
}
