import { distance, facingOf, sameCell, turnBetween, withoutConflicts, type Cell } from '../../geometry';
import type { GridDiagram, GridPiece } from '../../rules/core';
import { cellsUnder, placeOf, TEAMS } from '../../rules/grid/shared';
import { BORDER_SLACK } from '../../vision/grid/mat';
import { asBefore, type MatSighting } from './sightings';

/** A piece that seems to have moved or turned. More than one cell means that it stands on their border. */
export type SeenMove = {
  readonly piece: GridPiece;
  readonly sighting: MatSighting;
  readonly cells: readonly Cell[];
  readonly facing?: number;
};

/** How the mat differs from the diagram. */
export type Differences = {
  readonly moves: readonly SeenMove[];
  /** The game moved these, by a line-up, a shove or an undo, and their miniatures have yet to follow. */
  readonly toSet: readonly SeenMove[];
  readonly unseen: readonly GridPiece[];
  readonly extra: readonly MatSighting[];
  /** The moves can be entered without asking. */
  readonly certain: boolean;
};

const TURNED_DEGREES = 25;

type PieceMatch = readonly [GridPiece, MatSighting];

/** Pairs nearest first, then swaps partners for as long as that shortens the moves. */
function pairUp(
  pieces: readonly GridPiece[],
  sightings: readonly MatSighting[],
  cost: (pair: PieceMatch) => number,
): PieceMatch[] {
  const all = pieces.flatMap((piece) => sightings.map((sighting): PieceMatch => [piece, sighting]));
  all.sort((a, b) => cost(a) - cost(b));
  const pairs = withoutConflicts(all, (a, b) => a[0] === b[0] || a[1] === b[1]);
  for (let improved = true; improved;) {
    improved = false;
    pairs.forEach((_, i) =>
      pairs.forEach((__, j) => {
        const crossed: PieceMatch[] = [
          [pairs[i][0], pairs[j][1]],
          [pairs[j][0], pairs[i][1]],
        ];
        if (cost(crossed[0]) + cost(crossed[1]) >= cost(pairs[i]) + cost(pairs[j]) - 1e-9) return;
        [pairs[i], pairs[j]] = crossed;
        improved = true;
      }),
    );
  }
  return pairs;
}

/** `before` is the mat as it was last settled. Without it, the first look is always asked about. */
export function differencesOf(
  diagram: GridDiagram,
  now: readonly MatSighting[],
  before?: readonly MatSighting[],
): Differences {
  const earlier = (sighting: MatSighting): MatSighting | undefined =>
    asBefore(before?.filter(({ team }) => team === sighting.team) ?? [], sighting);
  const cellsOf = ([piece, { point }]: PieceMatch, slack = BORDER_SLACK): Cell[] =>
    cellsUnder(diagram, point, slack, piece.large);
  // An unmoved base gets twice the slack, so that noise does not reopen a border case that was settled.
  const isHome = (pair: PieceMatch): boolean => {
    const isOwn = (cell: Cell): boolean => sameCell(cell, pair[0].cell);
    return earlier(pair[1])
      ? cellsOf(pair, 2 * BORDER_SLACK).some(isOwn)
      : cellsOf(pair).length > 0 && cellsOf(pair).every(isOwn);
  };
  const cost = (pair: PieceMatch): number => {
    const [piece, { point, large }] = pair;
    return (
      distance(placeOf(diagram, piece.cell, piece.large), point) +
      (large === Boolean(piece.large) ? 0 : 3) -
      (isHome(pair) ? 100 : 0)
    );
  };
  const pairs = TEAMS.flatMap((team) =>
    pairUp(
      diagram.pieces.filter((each) => each.team === team),
      now.filter((each) => each.team === team),
      cost,
    ),
  ).filter((pair) => cellsOf(pair).length > 0);

  const seenMove = (pair: PieceMatch): SeenMove => {
    const [piece, sighting] = pair;
    const { heading } = sighting;
    const facing = heading === undefined || piece.facing === undefined ? undefined : facingOf(diagram.shape, heading);
    return { piece, sighting, cells: isHome(pair) ? [piece.cell] : cellsOf(pair), facing };
  };
  const hasTurned = ({ piece, sighting, facing }: SeenMove): boolean => {
    if (facing === undefined || facing === piece.facing) return false;
    const was = earlier(sighting);
    return (
      !was || (was.heading !== undefined && Math.abs(turnBetween(was.heading, sighting.heading!)) > TURNED_DEGREES)
    );
  };
  const home = pairs.filter(isHome);
  const away = pairs.filter((pair) => !isHome(pair));
  const shifted = away.filter(([, sighting]) => !earlier(sighting)).map(seenMove);
  const toSet = away.filter(([, sighting]) => earlier(sighting)).map(seenMove);
  // Team-mates look alike, so a base that has shifted in its cell may be another that took its place.
  const isSuspect = ({ piece, sighting }: SeenMove): boolean =>
    before !== undefined && !earlier(sighting) && shifted.some((each) => each.piece.team === piece.team);
  const moves = [...shifted, ...home.map(seenMove).filter((move) => hasTurned(move) || isSuspect(move))];
  const unseen = diagram.pieces.filter((piece) => pairs.every((pair) => pair[0] !== piece));
  const extra = now.filter((sighting) => pairs.every((pair) => pair[1] !== sighting));

  const rivals = [...moves.map(({ piece }) => piece), ...toSet.map(({ piece }) => piece), ...unseen, ...extra];
  const isPlain = ({ piece, cells }: SeenMove): boolean =>
    cells.length === 1 && rivals.filter(({ team }) => team === piece.team).length === 1;
  return { moves, toSet, unseen, extra, certain: before !== undefined && shifted.every(isPlain) };
}
