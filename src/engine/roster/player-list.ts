import { rowsOfText } from '../text/rows';
import { nameKey } from '../text/text';
import { positionLetters } from './listed-positions';
import { MOST_PLAYER_LETTERS, MOST_POSITION_LETTERS, type ListedPlayer } from './roster';

export type LeftOut = { readonly row: number; readonly text: string; readonly reason: string };
export type PlayerList = { readonly players: readonly ListedPlayer[]; readonly leftOut: readonly LeftOut[] };

type Cells = readonly string[];
type Told = { readonly number?: string; readonly name?: string; readonly position?: string };

const HEADINGS = {
  number: /^(#|№|((player|jersey|uniform|shirt) ?)?(#|no|nr|num|number)|jersey)$/,
  first: /^(first|given) ?(name)?$/,
  last: /^((last|family) ?(name)?|surname)$/,
  name: /^((player|full) ?)?names?$|^players?$/,
  position: /^(pos|positions?)$/,
};
type Columns = Record<keyof typeof HEADINGS, number>;

const NUMBER = /^(?:#|no\.?)? ?(\d{1,3})(?:[.,]0+)?$/i;
const NUMBER_IN_LINE = /(?<=^|[\s(])(?:#|no\.)? ?(\d{1,3})(?=$|[\s.,:)–—-])/i;
const SECTION = /^(offen[sc]e|defen[sc]e|special teams|kicking|starters|bench|reserves|totals?):?$/i;
const LONGEST_ROW = 2000;

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const isBlank = (cell = ''): boolean => /^([\p{P}\s]*|#?n\/a|null|none|tb[ad])$/iu.test(cell);
const trimmed = (text: string): string =>
  text
    .replace(/\(\s*\)/g, '')
    .replace(/^[\s.,:;)*•–—-]+|[\s,:;(–—-]+$/g, '')
    .replace(/\s+/g, ' ');

const namesPlayers = ({ name, first, last }: Columns): boolean => Math.max(name, first, last) >= 0;

function columnsIn(row: Cells): Columns | undefined {
  const headings = row.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[.:*_]|\(.*\)/g, ' ')
      .trim(),
  );
  const found = Object.entries(HEADINGS).map(([role, words]) => [role, headings.findIndex((cell) => words.test(cell))]);
  const columns = Object.fromEntries(found) as Columns;
  // Beside a column of jerseys, "#" only counts the rows.
  const jersey = headings.findIndex((cell) => /^(jersey|uniform|shirt)/.test(cell) && HEADINGS.number.test(cell));
  const isHeading =
    !row.some((cell) => NUMBER.test(cell)) &&
    (namesPlayers(columns) || Math.min(columns.number, columns.position) >= 0);
  return isHeading ? { ...columns, ...(jersey >= 0 && { number: jersey }) } : undefined;
}

/** Such as "No. Name Pos", over lines that have no cells. */
const isHeadingLine = (line: string): boolean =>
  line.split(/\.? |\.$/).every((word) => Object.values(HEADINGS).some((words) => words.test(word.toLowerCase())));

/** A position at either end of some words. At the start it must be capitals, and more than an initial. */
function withoutPosition(text: string): Told {
  const words = text.split(' ');
  for (const count of [3, 2, 1]) {
    const atEnd = positionLetters(words.slice(-count).join(' '));
    const isInitials =
      count > 1 && words.slice(-count).some((word) => /^\p{L}\.?$/u.test(word)) && !atEnd.includes('/');
    if (atEnd && !isInitials) return { name: trimmed(words.slice(0, -count).join(' ')), position: atEnd };
  }
  const atStart = /^[A-Z/]{2,}[:,]?$/.test(words[0]) && positionLetters(trimmed(words[0]));
  return atStart ? { name: trimmed(words.slice(1).join(' ')), position: atStart } : { name: text };
}

/** Such as "22 Name RB", "#22 Name", "RB 22 Name" or "Name (RB) #22". */
function readLine(line: string): Told {
  // In a numbered list, the jersey is the second number.
  const text = line.replace(/^\d{1,3}[.)] (?=.*\d)/, '');
  const match = NUMBER_IN_LINE.exec(text);
  if (!match) return withoutPosition(trimmed(text));
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)].map(trimmed);
  const position = positionLetters(before);
  return {
    number: match[1],
    ...(position ? { position, name: after } : withoutPosition(trimmed(`${before} ${after}`))),
  };
}

/** With no headings, each cell is known by its look. */
function readCells(row: Cells): Told {
  const cells = row.filter((cell) => !isBlank(cell));
  const isName = (cell = ''): boolean => hasLetters(cell) && !NUMBER.test(cell) && !positionLetters(cell);
  if (cells.every(isName)) return readLine(cells.join(', '));
  const at = cells.findIndex(isName);
  const numberIn = (some: Cells): string | undefined => some.find((cell) => NUMBER.test(cell));
  const number = numberIn(cells.slice(0, Math.max(0, at)).reverse()) ?? numberIn(cells);
  const isSplit = at >= 0 && !cells[at].includes(' ') && isName(cells[at + 1]);
  const name = isSplit ? `${cells[at]} ${cells[at + 1]}` : cells[at];
  const position = cells.find(positionLetters);
  return { ...(number ? { number, name } : readLine(name ?? '')), ...(position && { position }) };
}

function readColumns(row: Cells, columns: Columns): Told {
  const cell = (role: keyof Columns): string => (isBlank(row[columns[role]]) ? '' : row[columns[role]]);
  const parts = [cell('first'), cell('last')].filter(Boolean);
  const name = parts.length === 2 ? parts.join(' ') : [cell('name'), ...parts].join(' ').trim();
  const told = columns.number < 0 ? readLine(name) : { number: cell('number'), name };
  return { ...told, ...(cell('position') && { position: cell('position') }) };
}

/** The player, or why the row is none. */
function checkedPlayer({ number: written, name, position = '' }: Told): ListedPlayer | string {
  const digits = written && NUMBER.exec(written)?.[1];
  if (written && !digits) return `“${written}” is not a jersey number.`;
  if (!digits && !hasLetters(name ?? '')) return 'It has no name and no number.';
  if (name && name.length > MOST_PLAYER_LETTERS) return `A name may have ${MOST_PLAYER_LETTERS} letters at most.`;
  if (name && /(^|[\s#])\d+($|[\s,])/.test(name))
    return 'It has a second number. Put each player on a line of his own.';
  const letters = (positionLetters(position) || position).slice(0, MOST_POSITION_LETTERS);
  // 00 is a number of its own, but 07 is 7.
  const number = digits && digits.replace(/^0+(?=[1-9])/, '');
  return { ...(number && { number }), ...(name && { name }), ...(letters && { position: letters }) };
}

/** Typed lines, pasted cells or CSV. Every row that is neither empty nor the headings is a player or is left out. */
export function readPlayerList(text: string): PlayerList {
  const { rows } = rowsOfText(text);
  const headingRow = rows.findIndex((row) => row.filter(Boolean).length > 1 && columnsIn(row));
  const columns = headingRow < 0 ? undefined : columnsIn(rows[headingRow]);
  const read = rows.flatMap((cells, at) => {
    const shown = cells.filter(Boolean).join(', ');
    if (!shown || columnsIn(cells) || isHeadingLine(shown)) return [];
    const line = { row: at + 1, text: shown.slice(0, 80) };
    if (at < headingRow) return { ...line, player: 'It is above the headings.' };
    if (SECTION.test(shown)) return { ...line, player: 'It is a heading.' };
    if (shown.length > LONGEST_ROW) return { ...line, player: 'It is too long for one player.' };
    return {
      ...line,
      player: checkedPlayer(columns && namesPlayers(columns) ? readColumns(cells, columns) : readCells(cells)),
    };
  });
  const isNumbered = 2 * read.filter(({ player }) => typeof player !== 'string' && player.number).length > read.length;
  const players = new Map<string, ListedPlayer>();
  const leftOut: LeftOut[] = [];
  for (const { player, ...line } of read) {
    const key = typeof player === 'string' ? '' : `${player.number} ${nameKey(player.name ?? '')}`;
    if (typeof player === 'string') leftOut.push({ ...line, reason: player });
    else if (isNumbered && !player.number && !player.position)
      leftOut.push({ ...line, reason: 'It has no number or position, as the others do.' });
    else if (players.has(key)) leftOut.push({ ...line, reason: 'He is listed twice.' });
    else players.set(key, player);
  }
  return { players: [...players.values()], leftOut };
}
