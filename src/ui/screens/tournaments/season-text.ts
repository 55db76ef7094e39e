import { isFree } from '../../../engine/tournament/free-schedule';
import type { Match } from '../../../engine/tournament/match';
import { byKeys, groupedBy } from '../../../engine/tournament/ordering';
import type { Tournament } from '../../../engine/tournament/tournament';
import { counted } from '../../../rules/core';

// A day has no time zone, so it is read and written in the same one.
const DAY = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  year: 'numeric',
  timeZone: 'UTC',
});

export const dayText = (day: string): string => DAY.format(new Date(day));

export const matchTitle = ({ coaches }: Match): string => coaches.map(({ name }) => name).join(' v ');

function scheduleText({ league, seasonGames }: Tournament): string {
  if (!league) return seasonGames === 8 ? 'Divisions, plus two games across' : 'Divisions';
  if (league.schedule === 'free') return `Free scheduling, up to ${counted(league.mostGames, 'game')} each`;
  return league.schedule === 'single' ? 'Single round' : 'Double round';
}

export const formatText = (tournament: Tournament): string =>
  [
    tournament.rules && `Rules: ${tournament.rules.name}`,
    scheduleText(tournament),
    tournament.playoffPlaces > 0 ? `${tournament.playoffPlaces} in the playoffs` : 'No playoffs',
  ]
    .filter(Boolean)
    .join(' · ');

export function playedText(tournament: Tournament, season: readonly Match[]): string {
  const played = season.filter(({ result }) => result).length;
  if (isFree(tournament)) return `${counted(played, 'season game')} played`;
  return `${played} of ${season.filter(({ result, calledOff }) => result || !calledOff).length} season games played`;
}

export type Section = { readonly title: string; readonly round?: number; readonly matches: readonly Match[] };

const soonestFirst = byKeys(({ day, result }: Match) => [
  day ? 0 : 1,
  day ?? '',
  result?.game?.startedAt ?? result?.ruledAt ?? 0,
]);

/** A season's matches under their headings. */
export function sectionsOf(tournament: Tournament, season: readonly Match[]): Section[] {
  if (!isFree(tournament)) {
    const rounds = groupedBy(season, ({ round }) => (round ? `Round ${round}` : 'Make-up games'));
    return [...rounds].map(([title, matches]) => ({ title, round: matches[0].round, matches }));
  }
  const groups = groupedBy(season.toSorted(soonestFirst), ({ result, calledOff }) =>
    result ? 'Results' : calledOff ? 'Canceled' : 'To play',
  );
  return ['To play', 'Results', 'Canceled'].flatMap((title) =>
    groups.has(title) ? { title, matches: groups.get(title)! } : [],
  );
}
