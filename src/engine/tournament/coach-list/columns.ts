import { range } from '../../../geometry';
import type { Rows } from '../../text/rows';
import { nameKey } from '../../text/text';
import { looksLikeDivision, namesCoach, roleOfHeading, type Role } from './words';

/** One of the tables that stand side by side on a sheet: its columns, from `start` to before `end`, and their roles. */
export type CoachTable = {
  readonly start: number;
  readonly end: number;
  readonly columns: Partial<Record<Role, number>>;
};

const HEADINGS_WITHIN_ROWS = 30;
const PLAIN_ORDER: readonly Role[] = ['coach', 'team', 'division'];

export const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);
export const cellsIn = (rows: Rows, column: number): string[] => filled(rows.map((row) => row[column]));
export const widthOf = (rows: Rows): number =>
  rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);

/** The runs of columns that empty ones part. */
function blocksOf(rows: Rows): number[][] {
  const blocks: number[][] = [[]];
  for (const column of range(0, widthOf(rows) - 1)) {
    if (cellsIn(rows, column).length > 0) blocks.at(-1)!.push(column);
    else blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

/** The row that heads the most columns, or -1. A title such as "Coaches" may stand above it. */
export function headingRowOf(rows: Rows): number {
  const counts = rows.slice(0, HEADINGS_WITHIN_ROWS).map((row, at) => {
    // A column may say "Coach" on every row.
    const own = row.filter((cell, column) => cell !== rows[at - 1]?.[column] && cell !== rows[at + 1]?.[column]);
    const roles = own.map(roleOfHeading).filter((role) => role !== 'unused');
    // Down among the names, "The Coach" is one of them.
    const isOnTop = rows.slice(0, at).filter((above) => above.some(Boolean)).length < 2;
    const mayHead =
      roles.length > 1 || (roles.some(namesCoach) && (isOnTop || filled(row).length > filled(rows[at - 1]).length));
    return mayHead ? roles.length : 0;
  });
  return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
}

/** Of two headings for one role only one counts, unless they are the same words, as over a second table. */
function rolesByHeading(headings: readonly string[]): Role[] {
  const roles = headings.map(roleOfHeading);
  const hasBothNames = roles.includes('first') && roles.includes('last');
  return roles.map((role, at) => {
    const rivals = headings.filter((_, other) => roles[other] === role);
    const best = rivals.find((heading) => /coach|div/i.test(heading)) ?? rivals[0];
    return nameKey(best) !== nameKey(headings[at]) || (role === 'coach' && hasBothNames) ? 'unused' : role;
  });
}

/** Coach, team and division in turn, passing over columns of numbers, and anew where a second table seems to start. */
function plainRoles(rows: Rows, headed: number): Role[] {
  const columns = range(0, widthOf(rows) - 1);
  if (rows.length === 1 && headed < 0) return columns.map((column) => (rows[0][column] ? 'coach' : 'unused'));
  const wordCounts = columns.map(
    (column) => cellsIn(rows, column).filter((cell) => /\p{L}{2}|^\p{L}/u.test(cell)).length,
  );
  const first = wordCounts.findIndex((count, column) => column >= headed && 2 * count > Math.max(...wordCounts));
  const holdsWords = (column: number): boolean =>
    first >= 0 && column >= first && 2 * wordCounts[column] > cellsIn(rows, column).length;
  const blocks = blocksOf(rows)
    .map((block) => block.filter(holdsWords))
    .filter((block) => block.length > 0);
  const repeatsNobody = (column: number): boolean =>
    new Set(cellsIn(rows, column)).size === cellsIn(rows, column).length;
  const titles = rows.find((row) => filled(row).length > 1 && filled(row).every(looksLikeDivision));
  const starts = blocks.filter((block) => block.length === blocks[0].length && repeatsNobody(block[0]));
  let place = 0;
  return columns.map((column) => {
    if (!holdsWords(column)) return 'unused';
    if (titles?.[column] || starts.some(([start]) => start === column)) place = 0;
    return PLAIN_ORDER[place++] ?? 'unused';
  });
}

/** A first guess at what each column holds. `rows` are all as wide as each other. */
export function guessRoles(rows: Rows, headingRow: number): Role[] {
  const headings = rows[headingRow] ?? [];
  const below = rows.slice(headingRow + 1).filter((row) => row.some(Boolean));
  const roles = range(0, widthOf(rows) - 1).map((): Role => 'unused');
  if (filled(headings).length < 2) return Object.assign(roles, plainRoles(below, headings.findIndex(Boolean)));
  for (const block of blocksOf([headings, ...below]))
    roles.splice(block[0], block.length, ...rolesByHeading(block.map((column) => headings[column])));
  return roles;
}

/** A role that comes again starts another table, from the empty column before it if there is one. */
export function tablesOf(rows: Rows, roles: readonly Role[]): CoachTable[] {
  const starts = [0];
  roles.forEach((role, column) => {
    const earlier = roles.indexOf(role, starts.at(-1));
    if (role === 'unused' || earlier === column) return;
    const gap = range(earlier, column).findLast((each) => cellsIn(rows, each).length === 0);
    starts.push(gap ?? column);
  });
  return starts
    .map((start, at) => ({ start, end: starts[at + 1] ?? roles.length }))
    .filter(({ start, end }) => roles.slice(start, end).some(namesCoach))
    .map(({ start, end }) => ({
      start,
      end,
      columns: Object.fromEntries(range(start, end - 1).map((column) => [roles[column], column])),
    }));
}
