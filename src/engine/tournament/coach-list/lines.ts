import type { Rows } from '../../text/rows';
import { filled, type CoachTable } from './columns';
import { isPlaceholder, looksLikeDivision, namesCoach, roleOfHeading, withoutListMark } from './words';

/** A line is a coach, or names the division of those below it, or is left out. */
export type LineUse = 'coach' | 'division' | 'out';

/** One table's part of a row. */
export type Line = {
  /** It stays the same while other rows are edited. */
  readonly key: string;
  readonly row: number;
  /** The cell that holds `text`. */
  readonly column: number;
  /** The coach's name, or else the first thing on the line. */
  readonly text: string;
  readonly hasName: boolean;
  readonly use: LineUse;
  /** Why it is left out. */
  readonly why?: string;
};

type Written = Omit<Line, 'use' | 'why'> & { readonly cells: readonly string[] };

export const HEADINGS = 'headings';
export const UNTICKED = 'unticked';
const NO_NAME = 'no coach’s name';
const TOTAL =
  /^((grand |sub-?)?totals?( coaches| entries)?[\s:=\d.,]*|(count|sum)[\s:=]+\d[\s\d.,]*|\d+ (coaches|entries|rows|records))$/i;
const TITLE_WORDS = /\b(20\d\d|tournament|league|open|cup|championship|coaches|entries|roster|list|sign-?ups?)\b/i;

function writtenLines(rows: Rows, { start, end, columns }: CoachTable): Written[] {
  const nameColumns = [columns.first, columns.coach, columns.last].filter((column) => column !== undefined);
  const seen = new Map<string, number>();
  return rows.flatMap((all, row) => {
    const cells = filled(all.slice(start, end));
    if (cells.length === 0) return [];
    const named = nameColumns.filter((column) => all[column]);
    const column = named.length > 0 ? Math.min(...named) : all.indexOf(cells[0], start);
    const text = withoutListMark(named.map((each) => all[each]).join(' ')) || cells[0];
    const same = JSON.stringify([column, ...filled(all)]);
    seen.set(same, (seen.get(same) ?? 0) + 1);
    return { key: `${same}${seen.get(same)}`, row, column, text, hasName: named.length > 0, cells };
  });
}

/** A first line that stands alone above the list: it is set off, or narrower than the rest, or worded as a title. */
function isTitle([first, ...rest]: readonly Written[]): boolean {
  if (rest.length < 2 || first.cells.length > 1) return false;
  const isSetOff = rest[0].row > first.row + 1 && rest[1].row === rest[0].row + 1;
  return isSetOff || TITLE_WORDS.test(first.text) || (rest.length > 2 && rest.every(({ cells }) => cells.length > 1));
}

/** Each line of a table, with a first guess at its use. Whatever is in doubt stays a coach. */
export function guessLines(rows: Rows, table: CoachTable, headingRow: number): Line[] {
  const lines = writtenLines(rows, table);
  const whyOut = ({ row, column, text, cells, hasName }: Written, at: number): string | undefined => {
    // Headings come again on each printed page, and over each division.
    const isAgain = rows[row][column] === rows[headingRow]?.[column] && namesCoach(roleOfHeading(text));
    if (row === headingRow || isAgain) return HEADINGS;
    if (row < headingRow) return 'above the headings';
    if (TOTAL.test(text) || TOTAL.test(cells.join(' '))) return 'looks like a total';
    if (!hasName || isPlaceholder(text)) return NO_NAME;
    return at === 0 && isTitle(lines) ? 'looks like a title' : undefined;
  };
  const whys = lines.map(whyOut);
  const titles = lines.filter(
    ({ cells, text, column }, at) =>
      cells.length === 1 && whys[at] !== HEADINGS && (looksLikeDivision(text) || column === table.columns.division),
  );
  // A list in divisions starts with one. Further down a list without, "West" is somebody's name.
  const isInDivisions = lines.indexOf(titles[0]) <= whys.indexOf(undefined) || titles.length > 1;
  return lines.map((written, at) => {
    const { cells: _, ...line } = written;
    if (titles.includes(written) && (isInDivisions || !line.hasName)) return { ...line, use: 'division' };
    return { ...line, use: whys[at] ? 'out' : 'coach', why: whys[at] };
  });
}

/** The line as the organizer would have it. */
export function usedAs(line: Line, use: LineUse | undefined): Line {
  if (!use || use === line.use || (use === 'coach' && !line.hasName)) return line;
  return { ...line, use, why: use !== 'out' ? undefined : line.hasName ? UNTICKED : NO_NAME };
}
