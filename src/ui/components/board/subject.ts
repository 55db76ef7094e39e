import { isOnField, xOfYard, yardMm, type Point } from '../../../geometry';
import type { Player } from '../../../rules/core';
import type { BoardScene } from './scene';
import { boundsOf, cornersOf, type Bounds } from './shot';
import type { Plan } from './straighten';

/** In base lengths: around any player, and around one who is followed or called. */
const ROOM = 0.7;
const ROOM_TO_RUN = 3.5;
/** In yards: on each side of a spot that is being moved, and of lines that have no players around them. */
const ROOM_AT_SPOT = 6;
const ROOM_AT_LINES = 14;

/** What matters now: the players, or the one who is followed, with the ball, the lines and any paths. */
export function subjectOf(plan: Plan, { field, bases, marks }: BoardScene, followedId?: string): Bounds {
  const { board, base } = field;
  const around = (point: Point, lengths: number): Point[] => cornersOf(boundsOf([point], lengths * base.lengthMm));
  const isSingledOut = ({ id }: Player): boolean => id === followedId || marks.called?.includes(id) === true;
  const singledOut = bases.filter(isSingledOut);
  const paths = (marks.paths ?? []).flatMap(({ points }) => points);
  const { left, right } = boundsOf(paths);
  // A path that is larger than the ball shows where a spot may go, and deserves the whole frame.
  const isAiming = marks.spotYard !== undefined && right - left > base.lengthMm;

  const onField = bases.filter((player) => isOnField(board, player, base.lengthMm / 2));
  const players =
    singledOut.length > 0
      ? singledOut.flatMap((player) => around(player, ROOM_TO_RUN))
      : onField.flatMap((player) => around(player, ROOM));
  const things = isAiming ? paths.flatMap((point) => around(point, 1)) : [...players, ...paths];

  const hasPlayers = players.length > 0;
  const rows = hasPlayers || isAiming ? [things[0].y] : [-0.52, 0.52].map((share) => share * board.fieldWidthMm);
  const line = (yard: number | undefined, yards: number): Point[] =>
    yard === undefined
      ? []
      : rows.flatMap((y) => [-yards, yards].map((by) => ({ x: xOfYard(board, yard) + by * yardMm(board), y })));
  const downLines = singledOut.length > 0 || isAiming ? [] : [marks.scrimmageYard, marks.firstDownYard];
  const lines = [
    ...downLines.flatMap((yard) => line(yard, hasPlayers ? 1 : ROOM_AT_LINES)),
    ...line(marks.spotYard, isAiming ? 0 : ROOM_AT_SPOT),
  ];
  if (!hasPlayers && lines.length === 0) return plan.extent;
  return boundsOf([...things, ...lines].map((point) => plan.placeOf(point, base.heightMm)));
}
