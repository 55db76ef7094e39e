import { circleAround, outlineOf, outlinePoints, pointAlong, xOfYard, yardMm, type Point } from '../../../geometry';
import type { Player, Ruling } from '../../../rules/core';
import { drawFittedLines, drawLineNumbers, drawTurf, traceYardLine } from './draw-field';
import { INK, Pen, type Context, type Stroke } from './pen';
import type { DrawnField, Marks, Ring, BoardScene, Tone } from './scene';
import { diagramView, pictureView, seenAlong, type View } from './view';

const SIDE_COLORS = { offense: '#ffb020', defense: '#5cd6ff' } as const;

const TONES: Record<Tone, Stroke> = {
  holder: { color: '#ffd23f', width: 3 },
  good: { color: '#4ade80', width: 3 },
  bad: { color: '#ff8080', width: 3, dash: [8, 5] },
  unsure: { color: '#ffb347', width: 3, dash: [2, 5] },
  picked: { color: '#ffffff', width: 3, dash: [14, 4] },
};

export const boardViewOf = ({ camera, board }: DrawnField): View => (camera ? pictureView(camera) : diagramView(board));

/** A point given along and across a base, from its center. */
const onBase = (player: Player, along: number, across: number): Point =>
  pointAlong(pointAlong(player, player.heading, along), player.heading + 90, across);

function drawBase(pen: Pen, { field, marks }: BoardScene, player: Player): void {
  const shape = field.shapes?.[player.id] ?? field.base;
  const color = SIDE_COLORS[player.side];
  const called = marks.called?.includes(player.id);
  const unseen = player.hidden || player.fallen;
  pen.trace(outlinePoints(outlineOf(player, shape)), shape.heightMm, true);
  if (!field.camera) pen.fill(unseen ? `${color}40` : player.side === 'offense' ? color : INK);
  const stroke = { color, width: called ? 2.5 : 1.25, dash: unseen ? [3, 3] : [] };
  if (called) pen.edgedStroke(field.camera ? stroke : { ...stroke, color: '#ffffff' });
  else pen.stroke(stroke);
  if (called && field.camera) return;

  // The offense's nose is an arrowhead and the defense's a bar, so the sides differ in more than color.
  const front = 0.42 * shape.lengthMm;
  const wing = 0.2 * shape.widthMm;
  const nose =
    player.side === 'offense'
      ? [onBase(player, front - wing, -wing), onBase(player, front, 0), onBase(player, front - wing, wing)]
      : [onBase(player, front - wing / 2, -wing), onBase(player, front - wing / 2, wing)];
  pen.trace(nose, shape.heightMm).stroke({ color: field.camera || player.side === 'defense' ? color : INK, width: 2 });
}

function drawRing(pen: Pen, { base }: DrawnField, player: Player, { tone, label }: Ring): void {
  const radius = 0.8 * base.lengthMm;
  const circle = circleAround(player, radius, 32);
  pen.trace(circle, base.heightMm, true).edgedStroke(TONES[tone]);
  if (!label) return;
  const [x, y] = pen.view.pixelOf(player, base.heightMm);
  const top = Math.min(...circle.map((point) => pen.view.pixelOf(point, base.heightMm)[1]));
  pen.tag(label, [x, top - 10 * pen.unit], TONES[tone].color, { id: player.id, center: [x, y], radius: y - top });
}

function drawYardMarks(
  pen: Pen,
  { board }: DrawnField,
  { scrimmageYard, attack, firstDownYard, spotYard }: Marks,
): void {
  const edge = board.fieldWidthMm / 2;
  if (firstDownYard !== undefined) traceYardLine(pen, board, firstDownYard).edgedStroke({ color: '#ffe600', width: 3 });
  if (scrimmageYard !== undefined) {
    traceYardLine(pen, board, scrimmageYard).edgedStroke({ color: '#3d8bff', width: 3 });
    const x = xOfYard(board, scrimmageYard);
    const step = (attack === 'left' ? -1.3 : 1.3) * yardMm(board);
    for (const y of attack ? [-0.9 * edge, 0.9 * edge] : []) {
      const arrow = [
        { x, y: y - step },
        { x: x + 2 * step, y },
        { x, y: y + step },
      ];
      pen.trace(arrow, 0, true).fill('#3d8bff').stroke({ color: '#ffffff', width: 1.5 });
    }
  }
  if (spotYard !== undefined) {
    traceYardLine(pen, board, spotYard).edgedStroke({ color: '#ff4d4d', width: 2, dash: [10, 4] });
    const end = seenAlong(pen.view, board, spotYard).at(0);
    if (end) pen.tag('Spot', end, '#ff8080');
  }
}

/** Calls and choices speak of left and right, which a field that runs up the picture does not show. */
function nameEnds(pen: Pen, { board }: DrawnField): void {
  const [left, right] = [-5, 105].map((yard) => pen.view.pixelOf({ x: xOfYard(board, yard), y: 0 }));
  if (Math.abs(right[0] - left[0]) > Math.abs(right[1] - left[1])) return;
  pen.tag('Left end', left, '#ffffff');
  pen.tag('Right end', right, '#ffffff');
}

/**
 * Draws a scene on a context whose units are the view's pixels, over whatever picture is already there.
 * `unit` is how many of those pixels a hairline should cover.
 */
export const drawScene = (context: Context, scene: BoardScene, unit = 1): void =>
  drawSceneWith(new Pen(context, boardViewOf(scene.field), unit), scene);

export function drawSceneWith(pen: Pen, scene: BoardScene): void {
  const { field, bases, marks } = scene;
  const { context } = pen;
  context.save();
  // A pixel's address is its center.
  context.translate(0.5, 0.5);
  if (!field.camera) drawTurf(pen, field.board);
  else if (marks.fittedLines) drawFittedLines(pen, field.board);
  if (marks.namesEnds ?? true) nameEnds(pen, field);
  drawYardMarks(pen, field, marks);
  if (marks.namedLines) drawLineNumbers(pen, marks.namedLines);
  for (const { points, tone } of marks.paths ?? []) pen.trace(points, field.base.heightMm).edgedStroke(TONES[tone]);
  const isDrawn = ({ id }: Player): boolean =>
    !field.camera || !marks.outlines || marks.outlines.includes(id) || marks.called?.includes(id) === true;
  for (const player of bases.filter(isDrawn)) drawBase(pen, scene, player);
  for (const ring of marks.rings ?? []) {
    const player = bases.find(({ id }) => id === ring.id);
    if (player) drawRing(pen, field, player, ring);
  }
  context.restore();
}

/** Only the bases of a call are outlined, with a line at its spot. */
export const callMarks = ({ bases, spotYard }: Ruling): Marks => ({ outlines: [], called: bases, spotYard });
