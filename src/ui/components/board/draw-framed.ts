import { circleAround, inPicture, pixelDistance, type Pixel } from '../../../geometry';
import type { Player } from '../../../rules/core';
import type { TagPlacer, WantedTag } from './clear-tags';
import { drawSceneWith } from './draw-scene';
import { Pen, type Context, type Tagged } from './pen';
import { CHEST_HEIGHT_MM } from './pick-player';
import type { Box } from './place-labels';
import type { BoardScene, DrawnField, Marks } from './scene';
import { boundsOf } from './shot';
import { seenAlong, type View } from './view';

type HeldTag = WantedTag & { readonly text: string; readonly color: string; readonly of?: Tagged };

/** Holds its tags back until all are known, so that they can be placed together. */
class TagHoldingPen extends Pen {
  readonly tags: HeldTag[] = [];

  override tag(text: string, [x, y]: Pixel, color: string, of?: Tagged): void {
    if (of && !inPicture(this.view, of.center)) return;
    const key = of?.id ?? `${text} ${this.tags.filter((tag) => tag.text === text).length}`;
    this.tags.push({ key, x, y, ...this.sizeOfTag(text), text, color, of });
  }
}

/** Where a player may be tapped: the base, and the figure that leans away from it. */
export function boxOfPlayer(view: View, { base }: DrawnField, player: Player): Box {
  const pixels = [base.heightMm, CHEST_HEIGHT_MM].flatMap((heightMm) =>
    circleAround(player, 0.55 * base.lengthMm, 4).map((point) => view.pixelOf(point, heightMm)),
  );
  const { left, top, right, bottom } = boundsOf(pixels.map(([x, y]) => ({ x, y })));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Named lines are given by their ends in the camera's picture, which the frame may leave out. */
function namedLinesIn(view: View, { field, marks: { namedLines } }: BoardScene): Marks['namedLines'] {
  const lines = namedLines?.lines.flatMap((line) => {
    const seen = line.yard === undefined ? [] : seenAlong(view, field.board, line.yard);
    return seen.length > 0 ? { ...line, ends: [seen[0], seen[seen.length - 1]] as const } : [];
  });
  return namedLines && lines && { ...namedLines, lines };
}

/** From a ring to its label, where that had to move away. */
function drawLeader(pen: Pen, { center, radius }: Tagged, { x, y }: Box, color: string): void {
  const share = radius / pixelDistance(center, [x, y]);
  if (share >= 1) return;
  const from: Pixel = [center[0] + (x - center[0]) * share, center[1] + (y - center[1]) * share];
  pen.traceShapes([[from, [x, y]]]).edgedStroke({ color, width: 1.5 });
}

/** Draws a scene in a frame's pixels, with no label on a player or on any of `keptClear`. */
export function drawFramed(
  context: Context,
  view: View,
  scene: BoardScene,
  placer: TagPlacer,
  keptClear: readonly Box[] = [],
): void {
  const holding = new TagHoldingPen(context, view, 1);
  drawSceneWith(holding, { ...scene, marks: { ...scene.marks, namedLines: namedLinesIn(view, scene) } });
  const { tags } = holding;
  if (tags.length === 0) return;
  const players = scene.bases.map((player) => boxOfPlayer(view, scene.field, player));
  const places = placer.place(tags, [...players, ...keptClear], view);
  const pen = new Pen(context, view, 1);
  tags.forEach(({ of, color }, at) => of && drawLeader(pen, of, places[at], color));
  tags.forEach(({ text, color }, at) => pen.tag(text, [places[at].x, places[at].y], color));
}
