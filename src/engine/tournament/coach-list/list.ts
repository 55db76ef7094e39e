import { counted } from '../../../rules/core';
import type { Sheet } from '../../text/rows';
import { nameKey } from '../../text/text';
import { faultIn, placeInDivisions, type Coach, type Entrant, type League } from '../tournament';
import { divisionName } from './entrants';
import { HEADINGS } from './lines';
import { readSheet, type CoachSheet, type SheetReading } from './sheet';
import { looksLikeDivision } from './words';

/** Everything that the organizer has typed, opened and chosen. */
export type CoachList = {
  readonly sheets: readonly CoachSheet[];
  /** A sheet's name is its coaches' division, or goes before it. */
  readonly sheetsAreDivisions: boolean;
  /** The division that each coach was moved to, by name. */
  readonly moves: ReadonlyMap<string, string>;
};

export type ListReading = {
  readonly sheets: readonly SheetReading[];
  readonly coaches: readonly Coach[];
  /** Each sheet and line that holds something but gives no coach, with the reason. Headings and divisions are in `notes`. */
  readonly leftOut: readonly string[];
  /** What else was passed over or filled in. */
  readonly notes: readonly string[];
  /** Why no schedule can be drawn up. */
  readonly fault?: string;
};

const LONGEST_QUOTE = 40;
const quoted = (text: string): string => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** A first guess at the sheets to use: the likeliest, and those like it that list other people. */
export function coachListOf(sheets: readonly Sheet[]): CoachList {
  const all = sheets.map((sheet) => {
    const { headings, entrants } = readSheet({ ...sheet, isUsed: true });
    const names = entrants.map(({ name }) => nameKey(name));
    return { sheet, names, headings: nameKey(headings.join()), isDivision: looksLikeDivision(sheet.name) };
  });
  const listing = all.filter(({ names }) => names.length > 0);
  const main =
    listing.find(({ sheet }) => /coach/i.test(sheet.name)) ??
    listing.find(({ headings, isDivision }) => headings || isDivision) ??
    listing.at(0) ??
    all[0];
  const used = [main];
  for (const each of listing) {
    const isAlike = (main.headings && each.headings === main.headings) || (main.isDivision && each.isDivision);
    if (isAlike && !used.some(({ names }) => names.some((name) => each.names.includes(name)))) used.push(each);
  }
  return {
    sheets: all.map((each) => ({ ...each.sheet, isUsed: used.includes(each) })),
    sheetsAreDivisions: used.length > 1 && used.every(({ isDivision }) => isDivision),
    moves: new Map(),
  };
}

function placed(entrants: readonly Entrant[], moves: CoachList['moves'], league?: League): Coach[] {
  const coaches = placeInDivisions(entrants, league);
  const divisions = new Set(coaches.map(({ division }) => division));
  return coaches.map((coach) => {
    const division = moves.get(coach.name);
    return division !== undefined && divisions.has(division) ? { ...coach, division } : coach;
  });
}

export function readCoachList({ sheets, sheetsAreDivisions, moves }: CoachList, league?: League): ListReading {
  const readings = sheets.map(readSheet);
  const entrants: Entrant[] = [];
  const leftOut: string[] = [];
  const notes: string[] = [];
  const faults: string[] = [];
  for (const [at, { name, isUsed }] of sheets.entries()) {
    const { lines, columns, fault, entrants: own } = readings[at];
    if (!isUsed) {
      leftOut.push(`The sheet ${quoted(name)}, with ${counted(own.length, 'name')}: not ticked`);
      continue;
    }
    const where = sheets.length > 1 ? `${name}: ` : '';
    if (fault) faults.push(`${where}${fault}`);
    const prefix = sheetsAreDivisions ? name : undefined;
    entrants.push(...own.map((entrant) => ({ ...entrant, division: divisionName(prefix, entrant.division) })));
    for (const { row, text, why } of lines.toSorted((a, b) => a.row - b.row))
      if (why && why !== HEADINGS) leftOut.push(`${where}Row ${row + 1}, ${quoted(text)}: ${why}`);
    const headingRows = [...new Set(lines.filter(({ why }) => why === HEADINGS).map(({ row }) => row + 1))];
    if (headingRows.length > 0) notes.push(`${where}Read as headings: row ${headingRows.join(', row ')}.`);
    const titles = lines.filter(({ use }) => use === 'division').map(({ text }) => quoted(text));
    if (titles.length > 0) notes.push(`${where}Read as divisions: ${titles.join(', ')}.`);
    const unread = columns.filter(({ isRead }) => !isRead).map(({ sample }) => quoted(sample));
    if (unread.length > 0 && !fault)
      notes.push(`${where}${unread.length > 1 ? 'Columns' : 'Column'} not used: ${unread.join(', ')}.`);
  }
  const unplaced = entrants.filter(({ name, division }) => !division && !moves.has(name)).map(({ name }) => name);
  if (unplaced.length > 0 && entrants.some(({ division }) => division))
    notes.push(`Put in the smallest division, as the list gives none: ${unplaced.join('; ')}.`);
  const coaches = placed(entrants, moves, league);
  const isBlank = readings.every(({ columns }) => columns.length === 0);
  return {
    sheets: readings,
    coaches,
    leftOut,
    notes,
    fault: faults.at(0) ?? (isBlank ? undefined : faultIn(coaches, league)),
  };
}
