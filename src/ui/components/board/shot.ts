import { clamp, type PictureSize, type Point } from '../../../geometry';

export type Bounds = { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };

/** The middle of what a frame shows of a plan, and the frame's pixels in a millimeter. */
export type Shot = Point & { readonly scale: number };

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const cornersOf = ({ left, top, right, bottom }: Bounds): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const keptWithin = (bounds: Bounds, { left, top, right, bottom }: Bounds): Bounds => ({
  left: clamp(bounds.left, left, right),
  top: clamp(bounds.top, top, bottom),
  right: clamp(bounds.right, left, right),
  bottom: clamp(bounds.bottom, top, bottom),
});

export const scaleToShow = ({ left, top, right, bottom }: Bounds, { width, height }: PictureSize): number =>
  Math.min(width / (right - left), height / (bottom - top));

/** Centered on the subject, as far as that leaves no more of the frame empty than it must. */
export function shotOf(subject: Bounds, extent: Bounds, size: PictureSize, scale: number): Shot {
  const middle = (from: number, to: number, least: number, most: number, span: number): number =>
    most - least <= span ? (least + most) / 2 : clamp((from + to) / 2, least + span / 2, most - span / 2);
  return {
    x: middle(subject.left, subject.right, extent.left, extent.right, size.width / scale),
    y: middle(subject.top, subject.bottom, extent.top, extent.bottom, size.height / scale),
    scale,
  };
}

export function shows({ x, y, scale }: Shot, { width, height }: PictureSize, subject: Bounds): boolean {
  // A pixel's grace, for a subject that fits exactly.
  const [across, down] = [width, height].map((side) => (side / 2 + 1) / scale);
  return (
    subject.left >= x - across && subject.right <= x + across && subject.top >= y - down && subject.bottom <= y + down
  );
}
