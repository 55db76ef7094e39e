import {
  degrees,
  distance,
  gapBetween,
  outlineOf,
  pictureEdgeOf,
  poseBetween,
  reach,
  turnBetween,
  xOfYard,
  yardAt,
  yardMm,
  type BaseShape,
  type Outline,
  type PictureEdge,
  type Pose,
} from '../../../geometry';
import type { Attack, Frame, Options, Outlines, Player, PlayScene, Side } from '../../core';

/** Exact bases touch, and reach a line, within this. */
export const TOUCH_MM = 0.02;
/** Events this close together are simultaneous. */
export const TIE_SECONDS = 0.005;
/** Absorbs the rounding of a value that is exactly on its limit. */
export const ROUNDING = 0.001;

export type LineUp = Pick<PlayScene['play'], 'rulebook' | 'scrimmageYard' | 'attack'> & Partial<PlayScene['play']>;
/** A scene whose call and holder may be still to come. */
export type LineUpScene = Omit<PlayScene, 'play'> & { readonly play: LineUp };

/** A base as the offense sees it: `x` is forward, `y` is to its right, and a heading of zero is straight ahead. */
export type Piece = Pose & {
  readonly id: string;
  readonly side: Side;
  readonly player: Player;
  readonly outline: Outline;
  readonly front: number;
  readonly rear: number;
  readonly left: number;
  readonly right: number;
  /** The error against a painted line, against a neighboring base, and of the heading. */
  readonly sigma: number;
  readonly localSigma: number;
  readonly sigmaDegrees: number;
};

/** A scene in the offense's own directions, in millimeters. */
export type Field = LineUpScene & {
  readonly options: Options;
  readonly yd: number;
  readonly line: number;
  /** The field-side edge of the attacked goal line; the own goal line's is at minus this. */
  readonly goal: number;
  readonly endLine: number;
  readonly sideline: number;
  /** The allowance for placing a formation by hand. */
  readonly slack: number;
  readonly slackDegrees: number;
  /** In the board's own directions, as a `Player` is. */
  readonly edge: PictureEdge;
  shapeOf(id: string): BaseShape;
  /** No outline reaches further than this from its center. */
  longestReach(): number;
  place(player: Player): Piece;
  yardOf(forward: number): number;
  forwardOf(yard: number): number;
};

const halfDiagonalOf = ({ lengthMm, widthMm }: BaseShape): number => Math.sqrt(lengthMm ** 2 + widthMm ** 2) / 2;

export const directionOf = (attack: Attack): 1 | -1 => (attack === 'right' ? 1 : -1);

/** A base's error against its neighbors. However much is put down to calibration, some error is its own. */
export const localSigmaOf = ({ sigmaMm = 0, calibrationSigmaMm = 0 }: Player): number =>
  Math.sqrt(Math.max(sigmaMm ** 2 - calibrationSigmaMm ** 2, sigmaMm ** 2 / 16));

/** `outlines` is for a live play, during which they may be measured better. */
export function fieldOf(scene: LineUpScene, outlines: () => Outlines = () => scene): Field {
  const { board, base, shapes, play } = scene;
  const direction = directionOf(play.attack);
  const options = play.options ?? {};
  const forwardOf = (yard: number): number => direction * xOfYard(board, yard);

  function shapeOf(id: string): BaseShape {
    const { shapes: own, base: usual } = outlines();
    return own && Object.hasOwn(own, id) ? own[id] : usual;
  }

  let longest: { readonly of: Outlines; readonly mm: number } | undefined;
  function longestReach(): number {
    const of = outlines();
    if (longest?.of !== of)
      longest = { of, mm: Math.max(...[of.base, ...Object.values(of.shapes ?? {})].map(halfDiagonalOf)) };
    return longest.mm;
  }

  function place(player: Player): Piece {
    const heading = turnBetween(direction > 0 ? 0 : 180, player.heading);
    const pose = { x: direction * player.x, y: direction * player.y, heading };
    const outline = outlineOf(pose, shapeOf(player.id));
    const localSigma = localSigmaOf(player);
    return {
      x: pose.x,
      y: pose.y,
      heading,
      id: player.id,
      side: player.side,
      player,
      outline,
      front: reach(outline, 1, 0),
      rear: -reach(outline, -1, 0),
      left: -reach(outline, 0, -1),
      right: reach(outline, 0, 1),
      sigma: player.sigmaMm ?? 0,
      localSigma,
      sigmaDegrees: degrees(localSigma / (base.lengthMm / 2)),
    };
  }

  return {
    board,
    base,
    shapes,
    play,
    cutOff: scene.cutOff,
    tooLowForContact: scene.tooLowForContact,
    scaleIsGuessed: scene.scaleIsGuessed,
    edge: pictureEdgeOf(scene.visibleArea, board),
    options,
    yd: yardMm(board),
    line: forwardOf(play.scrimmageYard),
    goal: (board.fieldLengthMm - board.lineWidthMm) / 2,
    endLine: board.fieldLengthMm / 2 + board.endZoneMm,
    sideline: board.fieldWidthMm / 2,
    slack: Number(options.placementMm ?? 2),
    slackDegrees: Number(options.placementDegrees ?? 10),
    shapeOf,
    longestReach,
    place,
    yardOf: (forward) => yardAt(board, direction * forward),
    forwardOf,
  };
}

export const gapOf = (a: Piece, b: Piece): number => gapBetween(a.outline, b.outline);
export const gapSigma = (a: Piece, b: Piece): number => Math.hypot(a.localSigma, b.localSigma);

/** A bound on the gap that costs next to nothing: the true gap is at least this. */
export const leastGap = (field: Field, a: Player, b: Player): number => distance(a, b) - 2 * field.longestReach();

export const halfDiagonal = ({ shapeOf }: Field, { id }: Player): number => halfDiagonalOf(shapeOf(id));

/** How far a base is from reaching a sideline or an end line. */
export const roomInBounds = ({ sideline, endLine }: Field, { left, right, front, rear }: Piece): number =>
  Math.min(sideline - right, sideline + left, endLine - front, endLine + rear) - TOUCH_MM;

export const laneOverlap = (a: Piece, b: Piece): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** One base at one time. */
export type TimedPiece = { readonly time: number; readonly piece: Piece };

export function pieceBetween(field: Field, from: TimedPiece, to: TimedPiece, time: number): Piece {
  if (time >= to.time) return to.piece;
  const fraction = Math.max(0, (time - from.time) / (to.time - from.time));
  return field.place({ ...from.piece.player, ...poseBetween(from.piece.player, to.piece.player, fraction) });
}

/** The sightings of a base on either side of a time, either of which may be missing. */
export function sightingsAround(field: Field, frames: readonly Frame[], id: string, time: number) {
  const sighting = (index: number, step: 1 | -1): TimedPiece | undefined => {
    for (let at = index; at >= 0 && at < frames.length; at += step) {
      const player = frames[at].bases.find((each) => each.id === id && !each.hidden);
      if (player) return { time: frames[at].time, piece: field.place(player) };
    }
    return undefined;
  };
  const last = frames.findLastIndex((frame) => frame.time < time);
  return { before: sighting(last, -1), after: sighting(last + 1, 1) };
}

/** Where a base was at a time, or nearest to it. */
export function pieceAt(field: Field, frames: readonly Frame[], id: string, time: number): Piece | undefined {
  const { before, after } = sightingsAround(field, frames, id, time);
  return before && after ? pieceBetween(field, before, after, time) : (before ?? after)?.piece;
}

/** The first time in an interval at which something holds, given that it does at the end and not at the start. */
export function firstMoment(from: number, to: number, holds: (time: number) => boolean): number {
  let early = from;
  let late = to;
  for (let step = 0; step < 20; step++) {
    const middle = (early + late) / 2;
    if (holds(middle)) late = middle;
    else early = middle;
  }
  return late;
}
