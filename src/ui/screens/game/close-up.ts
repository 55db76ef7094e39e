import { centroid, invert, transform, type Point } from '../../../geometry';
import type { Player } from '../../../rules/core';
import { callMarks } from '../../components/board/draw-scene';
import type { BoardScene } from '../../components/board/scene';
import { framedView, planOf, type Plan } from '../../components/board/straighten';
import type { FrozenFrame } from '../../platform/referee/referee-messages';

/** A square of the picture around a call, level, with what to draw on it. `middle` is on the plan. */
export type CloseUpFrame = {
  readonly picture: OffscreenCanvas;
  readonly scene: BoardScene;
  readonly plan: Plan;
  readonly middle: Point;
};

/** The square's side, in base lengths and in pixels. */
export const SPAN = 8;
const SIDE_PX = 512;

export function middleOfCall(bases: readonly Player[], ids: readonly string[]): Point | undefined {
  const called = bases.filter(({ id }) => ids.includes(id));
  return called.length > 0 ? centroid(called) : undefined;
}

/** A canvas cannot draw in perspective, and over so small a square it need not: the plan is flattened at its middle. */
function flattenedAt(plan: Plan, middle: Point): Plan {
  const { x, y } = transform(invert(plan.fromSource), middle);
  const [across, down] = [
    { x: x + 1, y },
    { x, y: y + 1 },
  ].map((point) => transform(plan.fromSource, point));
  const [a, b] = [across, down].map((step) => step.x - middle.x);
  const [d, e] = [across, down].map((step) => step.y - middle.y);
  return { ...plan, fromSource: [a, b, middle.x - a * x - b * y, d, e, middle.y - d * x - e * y, 0, 0, 1] };
}

export function closeUpFrame(source: CanvasImageSource, scene: BoardScene, around: Point): CloseUpFrame {
  const { base } = scene.field;
  const whole = planOf(scene.field);
  const middle = whole.placeOf(around, base.heightMm);
  const plan = flattenedAt(whole, middle);
  const picture = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  const shot = { ...middle, scale: SIDE_PX / (SPAN * base.lengthMm) };
  const [a, b, c, d, e, f] = framedView(plan, shot, picture).fromSource;
  const context = picture.getContext('2d')!;
  context.setTransform(a, d, b, e, c, f);
  context.drawImage(source, -0.5, -0.5, plan.source.width, plan.source.height);
  return { picture, scene, plan, middle };
}

/** The frame of the call alone, which is at hand before the play's video is. */
export function stillCloseUp({ picture, table, bases, ruling }: FrozenFrame): CloseUpFrame[] {
  const middle = middleOfCall(bases, ruling.bases);
  return middle ? [closeUpFrame(picture, { field: table, bases, marks: callMarks(ruling) }, middle)] : [];
}
