import { capitalized, rosterLabel, type TeamIndex } from '../../rules/core';
import { carryingTeam } from '../../rules/football/game/state';
import { creditsOf } from '../game/credits';
import type { Game } from '../game/game';
import { reportAt, type FootballStep } from '../game/who-played';
import type { Credit, Part } from '../stats/credit';

/** Who had the ball in one run of the board, and who stopped him. */
export type RunNames = { readonly carrier?: string; readonly tackler?: string };

const CARRIERS: readonly Part[] = ['runner', 'receiver', 'returner', 'interceptor'];
const TACKLERS: readonly Part[] = ['tackler', 'sacker'];

/** The credits have the last word, since people correct them. Where one names nobody, neither does the film. */
export function namesIn(game: Game, steps: readonly FootballStep[], run: FootballStep): RunNames {
  const credits = creditsOf(game).filter(({ down }) => down === steps[0].entry.id);
  const labelOf = (team: TeamIndex, id?: string): string | undefined =>
    game.log.teams[team].roster?.players.filter((player) => player.id === id).map(rosterLabel)[0];
  const credited = (credit?: Credit): string | undefined => credit && labelOf(credit.team, credit.player);

  const { call, continues, holder } = run.before.down;
  const team = carryingTeam(run.before);
  const isLast = run === steps.findLast(reportAt);
  const opener = continues || call === 'run' ? undefined : call === 'pass' ? 'passer' : 'kicker';
  const carried =
    credits.find(({ part }) => part === opener) ??
    credits.findLast((credit) => isLast && credit.team === team && CARRIERS.includes(credit.part));
  const picked = labelOf(team, holder.rosterId) ?? (holder.name && capitalized(holder.name));
  return {
    carrier: carried && game.log.teams[team].roster ? credited(carried) : picked,
    tackler: credited(credits.findLast(({ part }) => isLast && TACKLERS.includes(part))),
  };
}
