import { roundTo } from '../../geometry';
import type { Team, TeamIndex } from '../../rules/core';
import { FIGURES, type PlayerLine } from './player-line';

/** The parts that a player can have in a down, each of which one player has at most. The ids are stored. */
export const PARTS = [
  'passer',
  'runner',
  'receiver',
  'kicker',
  'interceptor',
  'returner',
  'sacker',
  'tackler',
] as const;
export type Part = (typeof PARTS)[number];

export type Figures = PlayerLine['figures'];

/** One part in one down, and what it counts for. */
export type Credit = {
  /** The entry that began the down. */
  readonly down: number;
  /** The entry whose call earned it. */
  readonly entry: number;
  readonly part: Part;
  readonly team: TeamIndex;
  /** His id on the roster. Without one, it is not credited. */
  readonly player?: string;
  readonly figures: Figures;
  /** A return whose start nobody saw. */
  readonly isUnmeasured?: boolean;
};

/** The same for a part in a down, whoever is credited with it. */
export const creditKey = ({ down, part, team }: Pick<Credit, 'down' | 'part' | 'team'>): string =>
  `${down} ${part} ${team}`;

export function totalOf(credits: readonly Credit[]): Figures {
  const totals = FIGURES.map((figure) => {
    const total = credits.reduce((sum, { figures }) => sum + (figures[figure] ?? 0), 0);
    return [figure, roundTo(total, 1)] as const;
  });
  return Object.fromEntries(totals.filter(([, total]) => total !== 0));
}

/** In the order of the rosters. */
export const playerLinesOf = (teams: readonly [Team, Team], credits: readonly Credit[]): PlayerLine[] =>
  ([0, 1] as const).flatMap((team) =>
    (teams[team].roster?.players ?? []).flatMap(({ id, number, name }) => {
      const own = credits.filter((credit) => credit.team === team && credit.player === id);
      return own.length > 0
        ? { team, id, ...(number && { number }), ...(name && { name }), figures: totalOf(own) }
        : [];
    }),
  );
