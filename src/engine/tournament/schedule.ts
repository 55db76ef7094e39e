import { endedAt, matchDaysOf, roundDaysOf, seasonWithdrawalsOf } from './amendments';
import { gamesOf, isFree, listedMatches, mostGamesIn } from './free-schedule';
import { idsOf, isOpen, type Match } from './match';
import { drawnMatches } from './rounds';
import type { Coach, Tournament } from './tournament';

/** The coaches of a free season who have played all their games. */
function coachesSpent(tournament: Tournament, season: readonly Match[]): Set<Coach> {
  const played = isFree(tournament) ? season.filter(({ result }) => result) : [];
  return new Set(tournament.coaches.filter((coach) => gamesOf(coach, played) >= mostGamesIn(tournament)));
}

/** The regular season in playing order, with its dates and results, and what will not be played. */
export function seasonMatches(tournament: Tournament): Match[] {
  const results = new Map(tournament.results.map((result) => [result.match, result]));
  const roundDays = roundDaysOf(tournament);
  const matchDays = matchDaysOf(tournament);
  const season = (isFree(tournament) ? listedMatches : drawnMatches)(tournament).map((match): Match => ({
    ...match,
    day: matchDays.get(match.id) ?? roundDays.get(match.round ?? 0),
    result: results.get(match.id),
  }));

  const withdrawals = seasonWithdrawalsOf(tournament);
  const spent = coachesSpent(tournament, season);
  const isEnded = endedAt(tournament) !== undefined;
  return season.map((match): Match => {
    if (match.result) return match;
    const [home, away] = idsOf(match).map((id) => withdrawals.get(id));
    if (home?.forfeits && !away) return { ...match, calledOff: 'withdrawal', walkover: 1 };
    if (away?.forfeits && !home) return { ...match, calledOff: 'withdrawal', walkover: 0 };
    if (home || away) return { ...match, calledOff: 'withdrawal' };
    if (match.coaches.some((coach) => spent.has(coach))) return { ...match, calledOff: 'game-limit' };
    return isEnded ? { ...match, calledOff: 'season-ended' } : match;
  });
}

/** Whether no more games can be played before the playoffs. */
export function isSeasonOver(tournament: Tournament, season: readonly Match[]): boolean {
  if (endedAt(tournament) !== undefined) return true;
  if (!isFree(tournament)) return !season.some(isOpen);
  const withdrawals = seasonWithdrawalsOf(tournament);
  const spent = coachesSpent(tournament, season);
  return tournament.coaches.filter((coach) => !withdrawals.has(coach.id) && !spent.has(coach)).length < 2;
}
