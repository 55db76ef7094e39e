import { cellKey, cheapest, range, sameCell, type Cell } from '../../../geometry';
import { other, type Ground, type TeamIndex, type Zone } from '../../core';
import { cellsOf, cellsUnder, filledBy, lengthBetween, placeOf, zoneOf } from '../shared';
import { playing, type Athlete, type State } from './state';

export const PITCH = { columns: 24, rows: 6 } as const;
const AREA_DEPTH = 3;
const HALF = PITCH.columns / 2;

const block = (columns: readonly number[], rows: readonly number[]): Cell[] =>
  rows.flatMap((row) => columns.map((column): Cell => [column, row]));

const mirrored = ([column, row]: Cell): Cell => [PITCH.columns - 1 - column, row];

const arenas = new Map<string, Ground>();

/** Three squares cannot center on six, so the goals and their areas lie half a square off the grid. */
export function arenaOf(greaseColumns: number, left: TeamIndex): Ground {
  const key = `${greaseColumns} ${left}`;
  if (arenas.has(key)) return arenas.get(key)!;
  const ends = (name: string, paint: Zone['paint'], columns: number[]): Zone[] => {
    const zone = { name, paint, cells: block(columns, range(1, 3)), shift: { x: 0, y: 0.5 } };
    return [
      { ...zone, team: left },
      { ...zone, team: other(left), cells: zone.cells.map(mirrored) },
    ];
  };
  const pitch = block(range(0, PITCH.columns - 1), range(0, PITCH.rows - 1));
  const isGreased = ([column]: Cell): boolean => Math.abs(column + 0.5 - HALF) < greaseColumns / 2;
  const zones: Zone[] = [
    { name: 'Pitch', paint: 'pitch', cells: pitch.filter((cell) => !isGreased(cell)) },
    { name: 'Grease', paint: 'hazard', cells: pitch.filter(isGreased) },
    ...ends('Goal area', 'end', range(-AREA_DEPTH, -1)),
    ...ends('Goal', 'goal', [-AREA_DEPTH - 1]),
  ];
  return arenas.set(key, { shape: 'square', zones, step: { length: 5, unit: 'ft', longDiagonals: true } }).get(key)!;
}

const ownerOf = ({ ground }: State, cell: Cell, paint: Zone['paint']): TeamIndex | undefined => {
  const zone = zoneOf(ground, cell);
  return zone?.paint === paint ? zone.team : undefined;
};

/** The team that defends the goal, or the goal area, that a square is in. */
export const goalAt = (state: State, cell: Cell): TeamIndex | undefined => ownerOf(state, cell, 'goal');
export const areaAt = (state: State, cell: Cell): TeamIndex | undefined => ownerOf(state, cell, 'end');
export const sideAt = ({ left }: State, [column]: Cell): TeamIndex => (column < HALF ? left : other(left));

/** A square counted from a team's own end of the pitch, or the same way back. */
export const fromEndOf = ({ left }: State, team: TeamIndex, cell: Cell): Cell =>
  team === left ? cell : mirrored(cell);

export const squaresOf = ({ ground }: State, player: Athlete): Cell[] =>
  filledBy(player).filter((cell) => zoneOf(ground, cell));

export const isInOwnArea = (state: State, player: Athlete): boolean =>
  squaresOf(state, player).some((cell) => areaAt(state, cell) === player.team);

export const feetTo = (state: State, player: Athlete, cell: Cell): number =>
  Math.min(...squaresOf(state, player).map((from) => lengthBetween(state.ground, from, cell)));

export const feetBetween = (state: State, a: Athlete, b: Athlete): number =>
  Math.min(...squaresOf(state, b).map((cell) => feetTo(state, a, cell)));

export const reaches = (state: State, player: Athlete, cell: Cell): boolean =>
  feetTo(state, player, cell) <= (player.large ? 10 : 5);

/** Why a player cannot stand where it does, if it cannot. A large one squeezes into a goal. */
export function obstacleTo(state: State, player: Athlete): string | undefined {
  const squares = filledBy(player);
  const squeezes = goalAt(state, player.cell) !== undefined;
  if (!squeezes && squares.some((cell) => !zoneOf(state.ground, cell))) return `The walls keep ${player.name} in.`;
  const inTheWay = playing(state).find(
    (each) => each.id !== player.id && filledBy(each).some((cell) => squares.some((own) => sameCell(own, cell))),
  );
  return inTheWay && `${player.name} cannot share a square with ${inTheWay.name}.`;
}

export const isInGoal = (state: State, player: Athlete): boolean =>
  squaresOf(state, player).some((cell) => goalAt(state, cell) !== undefined);

/** The free place nearest a square, outside the goals, where a player is `allowed`. */
export function nearestPlace(state: State, player: Athlete, wanted: Cell, allowed: (placed: Athlete) => boolean): Cell {
  const byDistance = cellsOf(state.ground)
    .map((cell) => ({ cell, feet: lengthBetween(state.ground, wanted, cell) }))
    .sort((a, b) => a.feet - b.feet);
  const fits = ({ cell }: { cell: Cell }): boolean => {
    const placed = { ...player, cell };
    return !obstacleTo(state, placed) && !isInGoal(state, placed) && allowed(placed);
  };
  return byDistance.find(fits)?.cell ?? player.cell;
}

/** The squares that a ball flies over, after it leaves the thrower and before it enters the target. */
export function flightPath(state: State, thrower: Athlete, to: Cell): Cell[] {
  const { ground } = state;
  const own = squaresOf(state, thrower);
  const from = cheapest(own, (cell) => lengthBetween(ground, cell, to))!;
  const start = placeOf(ground, from);
  const end = placeOf(ground, to);
  const steps = Math.ceil(Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)));
  const over = range(1, steps - 1).flatMap((step) => {
    const point = { x: start.x + ((end.x - start.x) * step) / steps, y: start.y + ((end.y - start.y) * step) / steps };
    return cellsUnder(ground, point, 0.5).slice(0, 1);
  });
  const ends = new Set([...own, to].map(cellKey));
  return over.filter((cell) => !ends.has(cellKey(cell)));
}
