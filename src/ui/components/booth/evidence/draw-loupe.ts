import { gapIn, isNudged, outlineIn, type Pair } from '../../../../engine/review/gaps';
import type { FieldLine } from '../../../../engine/review/lines';
import type { SceneAt } from '../../../../engine/review/scene-at';
import { outlinePoints, pixelDistance, type Box, type Pixel, type Point } from '../../../../geometry';
import { drawScene, boardViewOf } from '../../board/draw-scene';
import { Pen, setLettering, type Context } from '../../board/pen';
import { BY_HAND_COLOR } from './draw-chart';

/** `zoom` is the context's units to one pixel of the picture. Without a picture, the diagram is magnified. */
type LoupeView = {
  readonly picture?: CanvasImageSource;
  readonly scene: SceneAt;
  readonly pair: Pair;
  readonly zoom: number;
  readonly outlines: boolean;
};

const FIRST = { color: '#ffd23f', width: 1.5 };
const SECOND = { color: '#5cd6ff', width: 1.5, dash: [7, 4] };
const LINE_REACH_MM = 150;

function traceLine(pen: Pen, { toward, mm }: FieldLine, near: Point): Pen {
  const end = (along: number): Point => ({
    x: toward.x ? toward.x * mm : near.x + along,
    y: toward.y ? toward.y * mm : near.y + along,
  });
  return pen.traceLine(end(-LINE_REACH_MM), end(LINE_REACH_MM));
}

function drawOutlines(pen: Pen, { field, frame }: SceneAt, { id, other }: Pair, near: Point): void {
  for (const player of frame.bases) {
    if (player.hidden || (player.id !== id && player.id !== other)) continue;
    pen
      .trace(outlinePoints(outlineIn(field, player), 8), field.base.heightMm, true)
      .stroke(player.id === id ? FIRST : SECOND);
  }
  if (typeof other !== 'string') traceLine(pen, other, near).stroke(SECOND);
}

function drawScale(context: Context, box: Box, unitsPerMm: number): void {
  const mm = [1, 2, 5, 10].find((each) => each * unitsPerMm >= 36) ?? 20;
  const x = box.x + 12;
  const y = box.y + box.height - 14;
  context.fillStyle = '#0a1220d0';
  context.fillRect(x - 6, y - 12, mm * unitsPerMm + 58, 22);
  setLettering(context, 600, 15, 'left', '#ffffff');
  context.fillRect(x, y - 3, mm * unitsPerMm, 4);
  context.fillText(`${mm} mm`, x + mm * unitsPerMm + 6, y);
}

function markByHand(context: Context, { x, y }: Box): void {
  const words = 'OUTLINE MOVED BY HAND';
  setLettering(context, 700, 16, 'left', BY_HAND_COLOR);
  context.textBaseline = 'middle';
  context.fillRect(x, y, context.measureText(words).width + 16, 26);
  context.fillStyle = '#0a1220';
  context.fillText(words, x + 8, y + 14);
}

/** Magnifies the place where a pair comes closest. Pixels stay square, so nothing is shown that the camera did not see. */
export function drawLoupe(context: Context, box: Box, { picture, scene, pair, zoom, outlines }: LoupeView): void {
  const field = picture ? scene.field : { ...scene.field, camera: undefined };
  const view = boardViewOf(field);
  const place = gapIn(scene.field, scene.frame, pair)?.at ?? scene.frame.bases.find(({ id }) => id === pair.id);
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  context.fillStyle = '#04080f';
  context.fill();
  if (place) {
    const pixelAt = (x: number): Pixel => view.pixelOf({ x, y: place.y }, field.base.heightMm);
    const [column, row] = pixelAt(place.x);
    context.save();
    context.translate(box.x + box.width / 2, box.y + box.height / 2);
    context.scale(zoom, zoom);
    context.translate(-Math.round(column) - 0.5, -Math.round(row) - 0.5);
    context.imageSmoothingEnabled = false;
    if (picture) context.drawImage(picture, 0, 0, view.width, view.height);
    else drawScene(context, { field, bases: scene.frame.bases, marks: {} }, 1 / zoom);
    context.translate(0.5, 0.5);
    if (outlines && scene.isMeasured) drawOutlines(new Pen(context, view, 1 / zoom), scene, pair, place);
    context.restore();
    drawScale(context, box, zoom * pixelDistance(pixelAt(place.x + 1), [column, row]));
  }
  if (outlines && isNudged(scene.field, pair)) markByHand(context, box);
  context.restore();
}
