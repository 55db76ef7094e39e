import { range } from '../../../geometry';
import { rowsOfText, type Rows, type Sheet } from '../../text/rows';
import type { Entrant } from '../tournament';
import { cellsIn, filled, guessRoles, headingRowOf, tablesOf, widthOf, type CoachTable } from './columns';
import { entrantsOf } from './entrants';
import { guessLines, usedAs, type Line, type LineUse } from './lines';
import { withoutListMark, type Role } from './words';

/** A sheet with what the organizer has chosen. Whatever is absent is guessed. */
export type CoachSheet = Sheet & {
  readonly isUsed: boolean;
  /** Each line is one name, commas and all, as in "Smith, John". */
  readonly keepsCommas?: boolean;
  readonly fillsDown?: boolean;
  /** By column. */
  readonly roles?: Readonly<Record<number, Role>>;
  /** By a line's key. */
  readonly uses?: Readonly<Record<string, LineUse>>;
};

export type SheetColumn = {
  readonly at: number;
  /** Its heading, or else its first cell. */
  readonly sample: string;
  readonly role: Role;
  /** Whether it has a role in a table with coaches. */
  readonly isRead: boolean;
};

export type SheetReading = {
  readonly rows: Rows;
  readonly headings: readonly string[];
  /** Those that hold anything. */
  readonly columns: readonly SheetColumn[];
  readonly lines: readonly Line[];
  readonly entrants: readonly Entrant[];
  /** These two are absent where the sheet leaves no such choice. */
  readonly keepsCommas?: boolean;
  readonly fillsDown?: boolean;
  readonly fault?: string;
};

const MOST_ROWS = 1000;
const MOST_COLUMNS = 100;

/** The rows down to the last that holds anything, all as wide as each other. */
function squared(rows: Rows): Rows {
  const height = rows.findLastIndex((row) => row.some(Boolean)) + 1;
  const width = widthOf(rows);
  if (height > MOST_ROWS) throw new Error(`That list has ${height} rows: the limit is ${MOST_ROWS}.`);
  if (width > MOST_COLUMNS) throw new Error(`That list has ${width} columns: the limit is ${MOST_COLUMNS}.`);
  return rows.slice(0, height).map((row) => range(0, width - 1).map((column) => row[column] ?? ''));
}

/** "Smith, John" and "Al, Hawks" have one form. But surnames are one word and may repeat, and teams are plural. */
function looksSurnameFirst(rows: Rows): boolean {
  const pairs = rows.map(filled).filter((cells) => cells.length > 1);
  const surnames = pairs.map(([surname]) => withoutListMark(surname));
  const likely = pairs.filter((cells, at) => cells.length === 2 && !surnames[at].includes(' '));
  const hasRelatives = new Set(surnames).size < surnames.length;
  return 2 * likely.filter(([, given]) => hasRelatives || !given.endsWith('s')).length > pairs.length;
}

/** Merged cells save a name on their first row only, so none is written twice. */
function looksMerged(rows: Rows, table: CoachTable, lines: readonly Line[]): boolean {
  const coachRows = lines.filter(({ use }) => use === 'coach').map(({ row }) => rows[row]);
  const column = table.columns.division ?? table.columns.conference;
  if (column === undefined || !coachRows[0]?.[column]) return false;
  const names = entrantsOf(rows, table, lines, true)
    .filter((_, at) => coachRows[at][column])
    .map(({ division }) => division);
  return new Set(names).size === names.length;
}

function read(sheet: CoachSheet): SheetReading {
  const { rows: parsed, delimiter } = rowsOfText(sheet.text);
  const split = squared(parsed);
  const isAmbiguous =
    delimiter === ',' &&
    widthOf(split) > 1 &&
    sheet.text.includes(', ') &&
    filled(split[headingRowOf(split)] ?? []).length < 2;
  const keepsCommas = isAmbiguous ? (sheet.keepsCommas ?? looksSurnameFirst(split)) : undefined;
  const rows = keepsCommas ? split.map((row) => [filled(row).join(', ')]) : split;

  const headingRow = headingRowOf(rows);
  const headings = rows[headingRow] ?? [];
  const roles = guessRoles(rows, headingRow).map((role, column) => sheet.roles?.[column] ?? role);
  const tables = tablesOf(rows, roles).map((table) => {
    const guessed = guessLines(rows, table, headingRow);
    return { table, guessed, lines: guessed.map((line) => usedAs(line, sheet.uses?.[line.key])) };
  });
  const entrantsIf = (fills: boolean): Entrant[] =>
    tables.flatMap(({ table, lines }) => entrantsOf(rows, table, lines, fills));
  const hasGaps = JSON.stringify(entrantsIf(true)) !== JSON.stringify(entrantsIf(false));
  const isMerged = (): boolean => tables.some(({ table, guessed }) => looksMerged(rows, table, guessed));
  const fillsDown = hasGaps ? (sheet.fillsDown ?? isMerged()) : undefined;

  const columns = roles.flatMap((role, at) => {
    const sample = headings[at] || cellsIn(rows, at)[0];
    const isRead = role !== 'unused' && tables.some(({ table }) => table.columns[role] === at);
    return sample ? { at, sample, role, isRead } : [];
  });
  const lacksCoaches = columns.length > 0 && tables.length === 0;
  return {
    rows,
    headings,
    columns,
    lines: tables.flatMap(({ lines }) => lines),
    entrants: entrantsIf(fillsDown ?? false),
    keepsCommas,
    fillsDown,
    fault: lacksCoaches ? 'Choose “Coach” above the column that holds the names.' : undefined,
  };
}

export function readSheet(sheet: CoachSheet): SheetReading {
  try {
    return read(sheet);
  } catch (error) {
    return { rows: [], headings: [], columns: [], lines: [], entrants: [], fault: (error as Error).message };
  }
}

/** Choices outlast an edit, but not the paste of another list. */
export function withText(sheet: CoachSheet, text: string): CoachSheet {
  const before = new Set(sheet.text.split(/[\r\n]+/));
  const isSameList = text.split(/[\r\n]+/).some((line) => line.trim() && before.has(line));
  return isSameList ? { ...sheet, text } : { name: sheet.name, text, isUsed: sheet.isUsed };
}
