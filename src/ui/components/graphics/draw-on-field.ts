import type { Action, TelecastPlayer, Stage, Telecast } from '../../../engine/relay/telecast';
import { circleAround, xOfYard, yardMm, type Pixel, type Point } from '../../../geometry';
import { INK, Pen, setLettering, type Context } from '../board/pen';
import { pictureView } from '../board/view';
import type { Layer } from './options';
import { overlap, placeLabels, type Box } from '../board/place-labels';
import { baseSilhouette, figureSilhouette } from './silhouette';

export type FieldShot = {
  readonly stage: Stage;
  readonly game: Pick<Telecast, 'field' | 'call'>;
  readonly action?: Action;
  readonly layers: readonly Layer[];
  /** Other graphics, which labels keep clear of. */
  readonly plates: readonly Box[];
  /** The part of the picture that is shown, where it is painted together with the video. */
  readonly crop?: Box;
  /** By player. */
  readonly names?: Readonly<Record<string, string | undefined>>;
};

/** Rubs out whatever stands over the paint. `painted` holds the outline of each painted shape, in the camera's pixels. */
export type Occlude = (pen: Pen, shot: FieldShot, painted: readonly (readonly Pixel[])[]) => void;

type Stencil = { readonly color: string; readonly outline: readonly Point[]; readonly hole?: readonly Point[] };

/** Tags are as large as on a screen of this width, so that they can be read on a phone. */
const SCREEN_PX = 900;
/** A crop's tags carry names, and its players are magnified. */
const CROP_SCREEN_PX = 680;
const LINE_YARDS = 0.6;
const MARK_COLORS = { holder: '#ffffff', open: '#4ade80', covered: '#ff7070' } as const;
const NAME_COLOR = '#b9c6dc';

/** A stripe across the field, in short steps so that it bends with the lens. `from` and `to` are shares of the width. */
function stripe({ board }: Stage, yard: number, color: string, from = 0, to = 1): Stencil {
  const steps = Math.ceil(16 * (to - from));
  const edge = (side: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => ({
      x: xOfYard(board, yard + (side * LINE_YARDS) / 2),
      y: (from + ((to - from) * step) / steps - 0.5) * board.fieldWidthMm,
    }));
  return { color, outline: [...edge(-1), ...edge(1).reverse()] };
}

/** A pointer on each sideline, outside the field, where no player hides it. */
function pointers({ board }: Stage, yard: number): Stencil[] {
  const x = xOfYard(board, yard);
  const size = 1.2 * yardMm(board);
  return [-1, 1].map((side) => {
    const [tip, back] = [0, 1.6 * size].map((out) => side * (board.fieldWidthMm / 2 + out));
    const outline = [
      { x, y: tip },
      { x: x + size, y: back },
      { x: x - size, y: back },
    ];
    return { color: '#ff6a1a', outline };
  });
}

function ring({ base }: Stage, player: TelecastPlayer, color: string): Stencil {
  const radius = Math.hypot(base.lengthMm, base.widthMm) / 2;
  return { color, outline: circleAround(player, radius + 7, 32), hole: circleAround(player, radius + 3.5, 32) };
}

const marked = ({ action, layers }: FieldShot): TelecastPlayer[] =>
  action?.players.filter(({ mark }) => mark && layers.includes(mark === 'holder' ? 'carrier' : 'receivers')) ?? [];

function paintsOf(shot: FieldShot): Stencil[] {
  const { stage, game, action, layers } = shot;
  const { scrimmageYard, firstDownYard, ball } = game.field ?? {};
  const paints: Stencil[] = [];
  if (layers.includes('lines')) {
    if (scrimmageYard !== undefined) paints.push(stripe(stage, scrimmageYard, '#1f6fffe0'));
    if (firstDownYard !== undefined) paints.push(stripe(stage, firstDownYard, '#ffe600e0'));
  }
  const disputed = ['too-close', 'under-review'].includes(game.call?.status ?? '') ? game.call?.spotYard : undefined;
  const spotYard = disputed ?? ball?.yard ?? scrimmageYard;
  if (layers.includes('spot') && spotYard !== undefined && action?.gainYards === undefined) {
    paints.push(...pointers(stage, spotYard));
    // Dashed, since the spot is not settled.
    for (let dash = 0; disputed !== undefined && dash < 21; dash += 2) {
      paints.push(stripe(stage, disputed, '#ff6a1a', dash / 21, (dash + 1) / 21));
    }
  }
  return [...paints, ...marked(shot).map((player) => ring(stage, player, MARK_COLORS[player.mark!]))];
}

/** Without the video, each player's projected shape is cut out. */
const cutOutShapes: Occlude = (pen, { stage, action }) => {
  const shapes = action?.players.flatMap((player) => [baseSilhouette(stage, player), figureSilhouette(stage, player)]);
  pen.traceShapes(shapes ?? []).fill(INK);
};

const gainText = (yards: number): string => `${yards < 0 ? '−' : '+'}${Math.abs(yards).toFixed(1)} YD`;

/** The room that a player and its ring take in the picture. */
function boxOf(pen: Pen, stage: Stage, player: TelecastPlayer): Box {
  const around = ring(stage, player, INK).outline.map((point) => pen.view.pixelOf(point));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = [...around, ...figureSilhouette(stage, player)].map((pixel) => pixel[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** A pen whose picture is the part that is shown, and what moves a box into it. */
function penFor(whole: Pen, crop: Box | undefined): [Pen, (box: Box) => Box] {
  if (!crop) return [whole, (box) => box];
  const { context, view } = whole;
  const { width, height } = crop;
  const left = crop.x - width / 2;
  const top = crop.y - height / 2;
  context.translate(left, top);
  const pen = new Pen(context, { ...view, width, height }, Math.max(width, height) / CROP_SCREEN_PX);
  return [pen, (box) => ({ ...box, x: box.x - left, y: box.y - top })];
}

function tagText({ action, names }: FieldShot, { id, mark }: TelecastPlayer): string {
  const gain = mark === 'holder' ? action?.gainYards !== undefined && gainText(action.gainYards) : mark;
  return [names?.[id], gain].filter(Boolean).join('  ');
}

/** Words on a plate just above each marked or named player. One that has to make way gets a line back to its player. */
function drawTags(fieldPen: Pen, shot: FieldShot): void {
  const [pen, inCrop] = penFor(fieldPen, shot.crop);
  const { context, unit } = pen;
  const named = shot.action?.players.filter(({ id, mark }) => !mark && shot.names?.[id]) ?? [];
  const players = [...marked(shot), ...named].map((player) => ({
    text: tagText(shot, player),
    color: player.mark ? MARK_COLORS[player.mark] : NAME_COLOR,
    box: inCrop(boxOf(fieldPen, shot.stage, player)),
  }));
  const whole = { x: pen.view.width / 2, y: pen.view.height / 2, width: pen.view.width, height: pen.view.height };
  const tagged = players.filter(({ text, box }) => text && overlap(box, whole));
  // The size of a pen's tag, with a margin.
  setLettering(context, 700, 14 * unit, 'center', INK);
  const wanted = tagged.map(({ text, box }) => ({
    x: box.x,
    y: box.y - box.height / 2 - 13 * unit,
    width: context.measureText(text.toUpperCase()).width + 15 * unit,
    height: 23 * unit,
  }));
  const places = placeLabels(wanted, [...shot.plates.map(inCrop), ...players.map(({ box }) => box)], pen.view);
  for (const [index, { color, box }] of tagged.entries()) {
    const { x, y } = places[index];
    if (x === wanted[index].x && y === wanted[index].y) continue;
    const toRing = Math.min(1, box.width / 2 / Math.hypot(x - box.x, y - box.y));
    const atRing: Pixel = [box.x + (x - box.x) * toRing, box.y + (y - box.y) * toRing];
    pen.traceShapes([[atRing, [x, y]]]).edgedStroke({ color, width: 1.5 });
  }
  for (const [index, { text, color }] of tagged.entries()) pen.tag(text, [places[index].x, places[index].y], color);
}

/** Paints the lines and marks on an empty context whose units are the camera's pixels. */
export function drawOnField(context: Context, shot: FieldShot, occlude: Occlude = cutOutShapes): void {
  const { stage } = shot;
  const pen = new Pen(
    context,
    pictureView(stage.camera),
    Math.max(stage.camera.width, stage.camera.height) / SCREEN_PX,
  );
  context.save();
  // A pixel's address is its center.
  context.translate(0.5, 0.5);
  const painted = paintsOf(shot).map(({ color, outline, hole = [] }) => {
    const shapes = [outline, hole].map((points) => points.map((point) => pen.view.pixelOf(point)));
    pen.traceShapes(shapes).fill(color, 'evenodd');
    return shapes[0];
  });
  context.globalCompositeOperation = 'destination-out';
  occlude(pen, shot, painted);
  context.globalCompositeOperation = 'source-over';
  drawTags(pen, shot);
  context.restore();
}
