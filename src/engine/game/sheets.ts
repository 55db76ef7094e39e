import { toCsv } from '../text/csv';
import type { GameView, Line } from './view';

const STATUS_WORDS = { stands: 'Stands', suspended: 'On hold', struck: 'Struck out' } as const;

/** The lines of a short play-by-play: calls, and whatever an official ruled on. */
export const isCall = ({ headline, review }: Line): boolean => headline !== undefined || review !== undefined;

export const firstCallOf = ({ review, text }: Line): string | undefined =>
  review?.verdict === 'overruled' && review.original !== text ? review.original : undefined;

export function playByPlayCsv({ teams, playByPlay }: GameView): string {
  const rows = playByPlay.map((line) => [
    line.id,
    new Date(line.at).toISOString(),
    line.period,
    line.situation,
    line.team === undefined ? undefined : teams[line.team].name,
    line.headline,
    line.text,
    ...line.score,
    line.by,
    line.rule,
    STATUS_WORDS[line.status],
    firstCallOf(line),
    line.doubt ? `Too close to call: ${line.doubt}` : line.review?.note,
  ]);
  const scores = teams.map(({ name }) => `${name} score`);
  return toCsv([
    [
      'Entry',
      'Time',
      'Period',
      'Situation',
      'Team',
      'Call',
      'Play',
      ...scores,
      'Called by',
      'Rule',
      'Status',
      'First called',
      'Note',
    ],
    ...rows,
  ]);
}

/** Each table under its title, with an empty row between them. */
export const boxScoreCsv = ({ boxScore }: GameView): string =>
  toCsv(boxScore.flatMap(({ title, columns, rows }) => [[], [title], columns, ...rows]).slice(1));
