import type { Figure } from './player-line';

type Column = readonly [figure: Figure, short: string, heading: string];

export type Category = {
  readonly title: string;
  /** What its players are ranked by. */
  readonly by: Figure;
  readonly columns: readonly Column[];
};

/** The tables of a box score and of season totals. Between them they hold every figure. */
export const CATEGORIES: readonly Category[] = [
  {
    title: 'Rushing',
    by: 'rushingYards',
    columns: [
      ['carries', 'Car', 'Carries'],
      ['rushingYards', 'Yds', 'Rushing yards'],
      ['rushingTouchdowns', 'TD', 'Rushing touchdowns'],
    ],
  },
  {
    title: 'Passing',
    by: 'passingYards',
    columns: [
      ['completions', 'Cmp', 'Completions'],
      ['passAttempts', 'Att', 'Pass attempts'],
      ['passingYards', 'Yds', 'Passing yards'],
      ['passingTouchdowns', 'TD', 'Passing touchdowns'],
      ['interceptionsThrown', 'Int', 'Interceptions thrown'],
    ],
  },
  {
    title: 'Receiving',
    by: 'receivingYards',
    columns: [
      ['catches', 'Rec', 'Catches'],
      ['receivingYards', 'Yds', 'Receiving yards'],
      ['receivingTouchdowns', 'TD', 'Receiving touchdowns'],
    ],
  },
  {
    title: 'Defense',
    by: 'tackles',
    columns: [
      ['tackles', 'Tkl', 'Tackles'],
      ['sacks', 'Sck', 'Sacks'],
      ['interceptions', 'Int', 'Interceptions'],
    ],
  },
  {
    title: 'Kicking',
    by: 'fieldGoals',
    columns: [
      ['fieldGoals', 'FG', 'Field goals'],
      ['fieldGoalAttempts', 'FGA', 'Field goal attempts'],
      ['extraPoints', 'XP', 'Extra points'],
      ['extraPointAttempts', 'XPA', 'Extra point attempts'],
      ['punts', 'Punts', 'Punts'],
    ],
  },
  {
    title: 'Returns',
    by: 'returnYards',
    columns: [
      ['returns', 'Ret', 'Returns'],
      ['returnYards', 'Yds', 'Return yards'],
      ['returnTouchdowns', 'TD', 'Return touchdowns'],
    ],
  },
];

export const COLUMNS: readonly Column[] = CATEGORIES.flatMap(({ columns }) => columns);
