import { cached, roundTo } from '../../geometry';
import { COLUMNS, type Category } from './categories';
import { FIGURES, type Figure, type PlayerLine } from './player-line';

/** A game's box score, with the season's id for each of its teams. */
export type CountedGame = { readonly teams: readonly [string, string]; readonly players: readonly PlayerLine[] };

export type PlayerTotals = Pick<PlayerLine, 'id' | 'number' | 'name'> & {
  readonly team: string;
  /** The games in whose box score he has a line. */
  readonly games: number;
  readonly figures: Readonly<Record<Figure, number>>;
};

/** Sums the games by player. Give the earliest first: a player goes by his latest name and number. */
export function totalsOf(games: readonly CountedGame[]): PlayerTotals[] {
  const linesByPlayer = new Map<string, (Omit<PlayerLine, 'team'> & { team: string })[]>();
  for (const { teams, players } of games) {
    for (const line of players) {
      const team = teams[line.team];
      cached(linesByPlayer, JSON.stringify([team, line.id]), (): never[] => []).push({ ...line, team });
    }
  }
  return [...linesByPlayer.values()].map((lines) => {
    // Tenths do not add up exactly as binary fractions.
    const total = (figure: Figure): number =>
      lines.reduce((sum, { figures }) => roundTo(sum + (figures[figure] ?? 0), 1), 0) || 0;
    const figures = Object.fromEntries(FIGURES.map((figure) => [figure, total(figure)])) as Record<Figure, number>;
    return { ...lines.at(-1)!, games: lines.length, figures };
  });
}

const bestFirst = (totals: readonly PlayerTotals[], figure: Figure): PlayerTotals[] =>
  totals.toSorted((a, b) => b.figures[figure] - a.figures[figure]);

/** Everyone who has a figure in a category, the best first. */
export const playersIn = ({ by, columns }: Category, totals: readonly PlayerTotals[]): PlayerTotals[] =>
  bestFirst(
    totals.filter(({ figures }) => columns.some(([figure]) => figures[figure] !== 0)),
    by,
  );

const LED: readonly Figure[] = [
  'rushingYards',
  'passingYards',
  'receivingYards',
  'tackles',
  'sacks',
  'interceptions',
  'fieldGoals',
  'returnYards',
];
const LEADING_PLACES = 5;

type Leader = { readonly place: number; readonly player: PlayerTotals; readonly value: number };

export type Leaderboard = {
  readonly figure: Figure;
  readonly title: string;
  readonly leaders: readonly Leader[];
  /** How many more are level with the last of them. */
  readonly alsoLevel: number;
};

/** The first five in each figure that anyone has gained. Level players share a place. */
export function leadersOf(totals: readonly PlayerTotals[]): Leaderboard[] {
  return LED.flatMap((figure) => {
    const ranked = bestFirst(totals, figure).filter(({ figures }) => figures[figure] > 0);
    const values = ranked.map(({ figures }) => figures[figure]);
    const leaders = ranked
      .slice(0, LEADING_PLACES)
      .map((player, at) => ({ place: values.indexOf(values[at]) + 1, player, value: values[at] }));
    const alsoLevel = values.slice(LEADING_PLACES).filter((value) => value === values[LEADING_PLACES - 1]).length;
    const [, , title] = COLUMNS.find(([each]) => each === figure)!;
    return leaders.length > 0 ? [{ figure, title, leaders, alsoLevel }] : [];
  });
}
