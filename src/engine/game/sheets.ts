import { doubtName } from '../../rules/core';
import { tableCsv, toCsv } from '../text/csv';
import type { GameView, Line } from './view';

const STATUS_WORDS = { stands: 'Stands', suspended: 'On hold', struck: 'Struck out' } as const;

/** The lines of a short play-by-play: calls, and whatever an official ruled on. */
export const isCall = ({ headline, review }: Line): boolean => headline !== undefined || review !== undefined;

export const firstCallOf = ({ review, text }: Line): string | undefined =>
  review?.verdict === 'overruled' && review.original !== text ? review.original : undefined;

export const playByPlayCsv = ({ teams, playByPlay }: GameView): string =>
  tableCsv(playByPlay, [
    ['Entry', ({ id }) => id],
    ['Time', ({ at }) => new Date(at).toISOString()],
    ['Period', ({ period }) => period],
    ['Situation', ({ situation }) => situation],
    ['Team', ({ team }) => (team === undefined ? undefined : teams[team].name)],
    ['Call', ({ headline }) => headline],
    ['Play', ({ text }) => text],
    [`${teams[0].name} score`, ({ score }) => score[0]],
    [`${teams[1].name} score`, ({ score }) => score[1]],
    ['Called by', ({ by }) => by],
    ['Rule', ({ rule }) => rule],
    ['Status', ({ status }) => STATUS_WORDS[status]],
    ['First called', firstCallOf],
    ['Note', ({ doubt, review }) => (doubt ? `${doubtName(doubt)}: ${doubt}` : review?.note)],
    ['Kind of play', ({ play }) => play],
  ]);

/** Each table under its title, with an empty row between them. */
export const boxScoreCsv = ({ boxScore }: GameView): string =>
  toCsv(boxScore.flatMap(({ title, columns, rows }) => [[], [title], columns, ...rows]).slice(1));
