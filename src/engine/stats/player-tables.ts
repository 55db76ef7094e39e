import { rosterLabel, type SheetTable, type Team } from '../../rules/core';
import { totalOf, type Credit } from './credit';
import type { Figure } from './player-line';

export const NOT_CREDITED = 'Not credited';

type Column = readonly [heading: string, figure: Figure];

/** A player is in a table once he has any of its figures, and those with most of `rank` come first. */
const TABLES: readonly { title: string; rank: Figure; columns: readonly Column[] }[] = [
  {
    title: 'Passing',
    rank: 'passingYards',
    columns: [
      ['Comp', 'completions'],
      ['Att', 'passAttempts'],
      ['Yards', 'passingYards'],
      ['TD', 'passingTouchdowns'],
      ['Int', 'interceptionsThrown'],
    ],
  },
  {
    title: 'Rushing',
    rank: 'rushingYards',
    columns: [
      ['Carries', 'carries'],
      ['Yards', 'rushingYards'],
      ['TD', 'rushingTouchdowns'],
    ],
  },
  {
    title: 'Receiving',
    rank: 'receivingYards',
    columns: [
      ['Catches', 'catches'],
      ['Yards', 'receivingYards'],
      ['TD', 'receivingTouchdowns'],
    ],
  },
  {
    title: 'Defense',
    rank: 'tackles',
    columns: [
      ['Tackles', 'tackles'],
      ['Sacks', 'sacks'],
      ['Int', 'interceptions'],
    ],
  },
  {
    title: 'Kicking',
    rank: 'fieldGoals',
    columns: [
      ['FG', 'fieldGoals'],
      ['FG att', 'fieldGoalAttempts'],
      ['XP', 'extraPoints'],
      ['XP att', 'extraPointAttempts'],
      ['Punts', 'punts'],
    ],
  },
  {
    title: 'Returns',
    rank: 'returnYards',
    columns: [
      ['Returns', 'returns'],
      ['Yards', 'returnYards'],
      ['TD', 'returnTouchdowns'],
    ],
  },
];

/** The box score by player. With the row of what is not credited, each team's rows add up to its own figures. */
export function playerTablesOf(teams: readonly Team[], credits: readonly Credit[]): SheetTable[] {
  const lines = teams.flatMap(({ name, roster }, team) =>
    [...(roster?.players ?? []), undefined].map((player) => {
      const own = credits.filter((credit) => credit.team === team && credit.player === player?.id);
      const isUnmeasured = own.some((credit) => credit.isUnmeasured);
      const heads = [name, player ? rosterLabel(player) : NOT_CREDITED];
      return { order: 2 * team + Number(!player), heads, isUnmeasured, figures: totalOf(own) };
    }),
  );
  return TABLES.map(({ title, rank, columns }) => ({
    title,
    columns: ['Team', 'Player', ...columns.map(([heading]) => heading)],
    rows: lines
      .filter(({ figures }) => columns.some(([, figure]) => figures[figure]))
      .sort((a, b) => a.order - b.order || (b.figures[rank] ?? 0) - (a.figures[rank] ?? 0))
      .map(({ heads, figures, isUnmeasured }) => [
        ...heads,
        ...columns.map(([, figure]) =>
          figure === 'returnYards' && isUnmeasured ? 'Not measured' : (figures[figure] ?? 0),
        ),
      ]),
  })).filter(({ rows }) => rows.length > 0);
}
