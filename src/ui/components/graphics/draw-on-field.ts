import type { Action, Figure, Stage, Telecast } from '../../../engine/relay/telecast';
import { xOfYard, yardMm } from '../../../geometry/board';
import { toPixel } from '../../../geometry/camera';
import type { Pixel, Point } from '../../../geometry/point';
import type { Layer } from './options';
import { baseSilhouette, circleAround, figureSilhouette } from './silhouette';

type Context = CanvasRenderingContext2D;

export type FieldShot = {
  readonly stage: Stage;
  readonly game: Pick<Telecast, 'field' | 'call'>;
  readonly action?: Action;
  readonly layers: readonly Layer[];
};

/** Rubs out whatever stands over the paint. `painted` holds the outline of each painted shape, in the camera's pixels. */
export type Occlude = (context: Context, shot: FieldShot, painted: readonly (readonly Pixel[])[]) => void;

type Paint = { readonly color: string; readonly outline: readonly Point[]; readonly hole?: readonly Point[] };

const INK = '#0a1220';
const LINE_YARDS = 0.6;
const MARK_COLORS = { holder: '#ffffff', open: '#4ade80', covered: '#ff7070' } as const;

export function trace(context: Context, pixels: readonly Pixel[]): void {
  pixels.forEach(([x, y], index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  context.closePath();
}

/** A stripe across the field, in short steps so that it bends with the lens. `from` and `to` are shares of the width. */
function stripe({ board }: Stage, yard: number, color: string, from = 0, to = 1): Paint {
  const steps = Math.ceil(16 * (to - from));
  const edge = (side: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => ({
      x: xOfYard(board, yard + (side * LINE_YARDS) / 2),
      y: (from + ((to - from) * step) / steps - 0.5) * board.fieldWidthMm,
    }));
  return { color, outline: [...edge(-1), ...edge(1).reverse()] };
}

/** A pointer on each sideline, outside the field, where no player hides it. */
function pointers({ board }: Stage, yard: number): Paint[] {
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

function ring({ base }: Stage, player: Figure, color: string): Paint {
  const radius = Math.hypot(base.lengthMm, base.widthMm) / 2;
  return { color, outline: circleAround(player, radius + 7, 32), hole: circleAround(player, radius + 3.5, 32) };
}

const marked = ({ action, layers }: FieldShot): Figure[] =>
  action?.players.filter(({ mark }) => mark && layers.includes(mark === 'holder' ? 'carrier' : 'receivers')) ?? [];

function paintsOf(shot: FieldShot): Paint[] {
  const { stage, game, action, layers } = shot;
  const { scrimmageYard, firstDownYard, ball } = game.field ?? {};
  const paints: Paint[] = [];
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
export const cutOutShapes: Occlude = (context, { stage, action }) => {
  context.beginPath();
  for (const player of action?.players ?? []) {
    trace(context, baseSilhouette(stage, player));
    trace(context, figureSilhouette(stage, player));
  }
  context.fill();
};

const gainText = (yards: number): string => `${yards < 0 ? '−' : '+'}${Math.abs(yards).toFixed(1)} YD`;

/** Words on a plate, just clear of the top of a player and its ring. */
function tag(context: Context, stage: Stage, player: Figure, text: string): void {
  const size = Math.max(stage.camera.width, stage.camera.height) / 64;
  const around = ring(stage, player, INK).outline.map((point) => toPixel(stage.camera, point));
  const top = Math.min(...[...around, ...figureSilhouette(stage, player)].map(([, y]) => y));
  const [x] = toPixel(stage.camera, player, stage.base.heightMm);
  const y = Math.max(top - 0.8 * size, 0.6 * size);
  Object.assign(context, {
    font: `700 ${size}px 'Barlow Condensed', sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: MARK_COLORS[player.mark!],
  });
  const width = context.measureText(text).width + 0.6 * size;
  context.fillRect(x - width / 2, y - 0.58 * size, width, 1.16 * size);
  context.fillStyle = INK;
  context.fillText(text, x, y + 0.04 * size);
}

/** Paints the lines and marks on an empty context whose units are the camera's pixels. */
export function drawOnField(context: Context, shot: FieldShot, occlude: Occlude = cutOutShapes): void {
  const { stage, action } = shot;
  const project = (points: readonly Point[]): Pixel[] => points.map((point) => toPixel(stage.camera, point));
  context.save();
  // A pixel's address is its center.
  context.translate(0.5, 0.5);
  const painted = paintsOf(shot).map(({ color, outline, hole }) => {
    const pixels = project(outline);
    context.beginPath();
    trace(context, pixels);
    if (hole) trace(context, project(hole));
    context.fillStyle = color;
    context.fill('evenodd');
    return pixels;
  });
  Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: '#000' });
  occlude(context, shot, painted);
  context.globalCompositeOperation = 'source-over';
  for (const player of marked(shot)) {
    if (player.mark !== 'holder') tag(context, stage, player, player.mark!.toUpperCase());
    else if (action?.gainYards !== undefined) tag(context, stage, player, gainText(action.gainYards));
  }
  context.restore();
}
