import { cellsBetween, centerOf, neighbors, range, sameCell, stepsBetween, type Cell } from '../../../geometry';
import { other, teamName, type Ground, type Options, type TeamIndex, type Zone } from '../../core';
import { columnOf, playerOf, zoneOf } from '../shared';
import type { Figure, State } from './state';

const END_ZONE_HEXES = 2;
export const MEGAHEX_LENGTH = 3;

const hexAt = (column: number, row: number): Cell => [column - Math.floor(row / 2), row];

const fields = new Map<string, Ground>();

/** A ring of hexes outside the field lets a figure step out of bounds. */
export function groundOf({ fieldHexes, widthHexes }: Options, rightward: TeamIndex): Ground {
  const key = `${fieldHexes} ${widthHexes} ${rightward}`;
  if (fields.has(key)) return fields.get(key)!;
  const length = Number(fieldHexes);
  const width = Number(widthHexes);
  const block = (from: number, to: number, rows = range(0, width - 1)): Cell[] =>
    rows.flatMap((row) => range(from, to).map((column) => hexAt(column, row)));
  const first = -END_ZONE_HEXES - 1;
  const last = length + END_ZONE_HEXES;
  const zones: Zone[] = [
    { name: 'Field', paint: 'pitch', cells: block(0, length - 1) },
    { name: 'End zone', paint: 'end', team: rightward, cells: block(first + 1, -1) },
    { name: 'End zone', paint: 'end', team: other(rightward), cells: block(length, last - 1) },
    {
      name: 'Out of bounds',
      paint: 'outside',
      cells: [...block(first, last, [-1, width]), ...block(first, first), ...block(last, last)],
    },
  ];
  return fields.set(key, { shape: 'hex', zones, step: { length: 1, unit: 'hex' } }).get(key)!;
}

export const lengthOf = ({ setup }: State): number => Number(setup.options.fieldHexes);
export const widthOf = ({ setup }: State): number => Number(setup.options.widthHexes);
export const yardsOf = ({ setup }: State, hexes: number): number => hexes * Number(setup.options.yardsPerHex);
export const hexesOf = (state: State, yards: number): number => Math.ceil(yards / yardsOf(state, 1));
export const hexesApart = (a: { cell: Cell }, b: { cell: Cell }): number => stepsBetween('hex', a.cell, b.cell);

/** The line along a hex's far edge, counted from a team's own goal line: 1 in the field's first column. */
export function hexDepth(state: State, team: TeamIndex, cell: Cell): number {
  const column = columnOf(state.ground, cell);
  return team === state.rightward ? column + 1 : lengthOf(state) - column;
}

export const hexOf = (state: State, team: TeamIndex, depth: number, row: number): Cell =>
  hexAt(team === state.rightward ? depth - 1 : lengthOf(state) - depth, row);

export const isInBounds = ({ ground }: State, cell: Cell): boolean =>
  (zoneOf(ground, cell)?.paint ?? 'outside') !== 'outside';

/** Such as "the Hawks 7". */
export function lineInWords(state: State, team: TeamIndex, line: number): string {
  const toGo = lengthOf(state) - line;
  if (toGo === line) return 'midfield';
  return `the ${teamName(state, line < toGo ? team : other(team))} ${yardsOf(state, Math.min(line, toGo))}`;
}

/** Whether the target is in the figure's own hex, or across the side that it faces or one of the two beside that. */
export const faces = ({ cell, facing }: Figure, target: Figure): boolean =>
  [cell, ...[5, 0, 1].map((turn) => neighbors('hex', cell)[(facing + turn) % 6])].some((each) =>
    sameCell(each, target.cell),
  );

/** Positive to the right of the way from one hex to another, negative to its left. */
export function asideOf(from: Cell, to: Cell, cell: Cell): number {
  const [a, b, c] = [from, to, cell].map((each) => centerOf('hex', each));
  return Math.round(10 * ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)));
}

export function ballHex(state: State): Cell {
  const { ball } = state;
  if (ball.is === 'flying') return cellsBetween('hex', ball.pass.from, ball.pass.target)[ball.pass.flown];
  return ball.is === 'held' ? playerOf(state, ball.by).cell : ball.cell;
}
