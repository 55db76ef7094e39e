import { rosterLabel, type SheetTable, type Team } from '../../rules/core';
import { CATEGORIES } from './categories';
import { totalOf, type Credit } from './credit';

export const NOT_CREDITED = 'Not credited';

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
  return CATEGORIES.map(({ title, by: rank, columns }) => ({
    title,
    columns: ['Team', 'Player', ...columns.map(([, heading]) => heading)],
    rows: lines
      .filter(({ figures }) => columns.some(([figure]) => figures[figure]))
      .sort((a, b) => a.order - b.order || (b.figures[rank] ?? 0) - (a.figures[rank] ?? 0))
      .map(({ heads, figures, isUnmeasured }) => [
        ...heads,
        ...columns.map(([figure]) =>
          figure === 'returnYards' && isUnmeasured ? 'Not measured' : (figures[figure] ?? 0),
        ),
      ]),
  })).filter(({ rows }) => rows.length > 0);
}
