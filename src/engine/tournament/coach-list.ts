import type { Rows } from '../text/rows';
import { nameKey } from '../text/text';
import { MOST_COACHES, type Entrant } from './tournament';

type ColumnKind = 'name' | 'first' | 'last' | 'team' | 'division';
type Columns = Partial<Record<ColumnKind, number>>;
type Row = readonly string[];

// Within a field, the earlier pattern wins: a sheet may have both a conference and a division.
const HEADINGS: readonly (readonly [ColumnKind, RegExp])[] = [
  ['name', /^(head)?coach(e?s)?(full)?(name)?s?$|^nameofcoach$/],
  ['name', /^(player|participant|entrant|owner|your|full)s?(name)?$|^names?$/],
  ['first', /^(coach)?(first|given|fore)(name)?$/],
  ['last', /^(coach)?((last|family)(name)?|surname)$/],
  ['team', /^(nfl)?(team|club)s?(name)?$/],
  ['division', /^div(ision)?s?(name)?$/],
  ['division', /^(conference|conf|group|pool)(name)?$/],
];
const DIVISION_TITLE = /^(division|conference|group|pool) \S+:?$|^\S.* (division|conference):?$/i;
const FOOTER =
  /^(grand )?totals?\b|^(count|sum|end of|generated|exported|printed|last updated|notes?:|source:)(\W|$)|^\d+ (coaches|rows|records)\b/i;
const LIST_MARK = /^(\d{1,3}[.)]|[-*•–])\s+/;

const filled = (row: Row): string[] => row.filter(Boolean);
const isBlank = (cell: string): boolean => /^([^\p{L}\p{N}]*|#?n\/a|null|none|tb[ad])$/iu.test(cell);

function columnsIn(row: Row): Columns | undefined {
  const columns: Columns = {};
  for (const [field, pattern] of HEADINGS) {
    const at = row.findIndex((cell) => pattern.test(nameKey(cell.replace(/\(.*\)/, ''))));
    if (at >= 0) columns[field] ??= at;
  }
  return (columns.name ?? columns.first ?? columns.last) === undefined ? undefined : columns;
}

/** With no headings: coach, team, division, passing over columns that are empty or only count the rows. */
function plainColumns(rows: Rows): Columns {
  const width = Math.min(
    50,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
  );
  const used = Array.from({ length: width }, (_, at) => at).filter((at) => rows.some((row) => row[at]));
  const first = used.findIndex((at) => rows.some((row) => /\p{L}/u.test(row[at] ?? '')));
  const [name, team, division] = first < 0 ? [] : used.slice(first);
  return { name, team, division };
}

/** One column a division, with its coaches listed under its name. */
const entrantsByColumn = ([titles, ...rows]: Rows): Entrant[] =>
  titles.flatMap((division, at) =>
    division ? filled(rows.map((row) => row[at])).map((name) => ({ name, division })) : [],
  );

/** Headings repeat on each printed page, but a row may also just hold the word "Coach" in some other column. */
function isHeadingAgain(row: Row, { name, first, last }: Columns): boolean {
  const nameCells = filled(row).length === 1 ? filled(row) : [name, first, last].flatMap((at) => row[at ?? -1] ?? []);
  return nameCells.length > 0 && nameCells.every((cell) => columnsIn([cell]));
}

function entrantsByRow(rows: Rows, from: number, columns: Columns): Entrant[] {
  const entrants: Entrant[] = [];
  let section = rows
    .slice(0, from)
    .map(filled)
    .findLast((cells) => cells.length === 1 && DIVISION_TITLE.test(cells[0]))?.[0];
  for (const [offset, row] of rows.slice(from).entries()) {
    const cells = filled(row);
    const cell = (field: ColumnKind): string => {
      const text = row[columns[field] ?? -1] ?? '';
      return isBlank(text) ? '' : text;
    };
    if (cells.every(isBlank) || cells[0].startsWith('# ') || FOOTER.test(cells[0])) continue;
    if (isHeadingAgain(row, columns)) continue;
    if (cells.length === 1 && (DIVISION_TITLE.test(cells[0]) || cell('division'))) {
      section = cells[0];
      continue;
    }
    const given =
      columns.first === undefined || columns.last === undefined ? cell('name') || cell('first') : cell('first');
    const name = `${given} ${cell('last')}`.trim().replace(LIST_MARK, '');
    if (!name && cell('team')) throw new Error(`Row ${from + offset + 1} has a team, ${cell('team')}, but no coach.`);
    if (name)
      entrants.push({
        name,
        team: cell('team') || undefined,
        division: cell('division') || section?.replace(/:$/, ''),
      });
  }
  return entrants;
}

/** Merged cells save a division's name on its first row only. If any name repeats, the cells were not merged. */
function fillMergedDivisions(entrants: readonly Entrant[]): Entrant[] {
  const named = entrants.flatMap(({ division }) => division ?? []);
  if (new Set(named).size < named.length) return [...entrants];
  let division: string | undefined;
  return entrants.map((entrant) => ({ ...entrant, division: (division = entrant.division ?? division) }));
}

function entrantsIn(rows: Rows): Entrant[] {
  const written = rows.filter((row) => filled(row).length > 0);
  const titlesAt = written.findIndex(
    (row) => filled(row).length > 1 && filled(row).every((cell) => DIVISION_TITLE.test(cell)),
  );
  if (titlesAt >= 0) return entrantsByColumn(written.slice(titlesAt));
  const headed = rows.slice(0, 30).map(columnsIn);
  // A title such as "Coaches" can stand above the real headings, which name more columns.
  const counts = headed.map((columns) => Object.keys(columns ?? {}).length);
  const headingsAt = counts.indexOf(Math.max(...counts));
  const columns = headed[headingsAt];
  if (columns) return fillMergedDivisions(entrantsByRow(rows, headingsAt + 1, columns));
  const isHeading = (cell: string): boolean => HEADINGS.some(([, pattern]) => pattern.test(nameKey(cell)));
  if (written.length > 1 && written[0].filter(isHeading).length > 1)
    throw new Error('No column is headed “Coach” or “Name”.');
  if (written.length === 1) return filled(written[0]).map((name) => ({ name }));
  const isTitle = filled(written[0] ?? []).length === 1 && written.slice(1).every((row) => filled(row).length > 1);
  const from = isTitle && written.length > 2 ? rows.indexOf(written[0]) + 1 : 0;
  return entrantsByRow(rows, from, plainColumns(rows.slice(from)));
}

/** The coaches in a list as people keep them: with or without headings, titles, blank rows and other columns. */
export function readCoachList(rows: Rows): Entrant[] {
  const entrants = entrantsIn(rows);
  if (entrants.length === 0)
    throw new Error('No coaches were found. Put one name on each row, or head their column “Coach”.');
  if (entrants.length > MOST_COACHES)
    throw new Error(`That is ${entrants.length} coaches: the limit is ${MOST_COACHES}.`);
  return entrants;
}

/** A list that people can edit, and that `readCoachList` reads back the same. */
export const coachListText = (entrants: readonly Entrant[]): string =>
  [['Coach', 'Team', 'Division'], ...entrants.map(({ name, team = '', division = '' }) => [name, team, division])]
    .map((row) => row.map((cell) => (/[",;|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(', '))
    .join('\n');
