import type { TelecastPlayer, Stage } from '../../../engine/relay/telecast';
import { circleAround, outlineOf, outlinePoints, toPixel, type Pixel } from '../../../geometry';

/** A figure is not measured. This is the room that the usual poses take: a radius at each height above the base. */
const FIGURE_MM = [
  { height: 0, radius: 7 },
  { height: 16, radius: 10 },
  { height: 27, radius: 10 },
  { height: 34, radius: 5 },
];
const FALLEN_RADIUS_MM = 28;

function convexHull(pixels: Pixel[]): Pixel[] {
  const chain = (ordered: Pixel[]): Pixel[] => {
    const kept: Pixel[] = [];
    for (const pixel of ordered) {
      while (kept.length > 1) {
        const [a, b] = kept.slice(-2);
        if ((b[0] - a[0]) * (pixel[1] - a[1]) > (b[1] - a[1]) * (pixel[0] - a[0])) break;
        kept.pop();
      }
      kept.push(pixel);
    }
    return kept.slice(0, -1);
  };
  pixels.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(pixels), ...chain(pixels.reverse())];
}

/** A player's base as the camera sees it, top and sides, as a convex polygon. */
export function baseSilhouette({ camera, base }: Stage, player: TelecastPlayer): Pixel[] {
  const outline = outlinePoints(outlineOf(player, base), 2);
  return convexHull([0, base.heightMm].flatMap((height) => outline.map((point) => toPixel(camera, point, height))));
}

/** The room that a player's figure takes in the picture, `slackMm` wider all around, as a convex polygon. */
export function figureSilhouette({ camera, base }: Stage, player: TelecastPlayer, slackMm = 0): Pixel[] {
  const slices = player.fallen ? [0, 12].map((height) => ({ height, radius: FALLEN_RADIUS_MM })) : FIGURE_MM;
  return convexHull(
    slices.flatMap(({ height, radius }) =>
      circleAround(player, radius + slackMm, 10).map((point) => toPixel(camera, point, base.heightMm + height)),
    ),
  );
}
