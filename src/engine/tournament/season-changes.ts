import { counted } from '../../rules/core';
import { nameKey } from '../text/text';
import { amended, endedAt, withdrawalOf } from './amendments';
import { gamesOf, isFree, mostGamesIn, pairingOf, possibleMatches } from './free-schedule';
import { claimsOf } from './ledger';
import type { Match } from './match';
import { place } from './placement';
import { matchesOf } from './playoffs';
import { stampFor } from './rulings';
import { seasonMatches } from './schedule';
import { coachesFinder } from './team-names';
import { faultIn, readTournament, type Amendment, type Coach, type Entrant, type Tournament } from './tournament';

// What an organizer changes in a season under way. `now` is in milliseconds since 1970, and days are as 2026-01-31.

/** Reading it back refuses what could not be opened again, such as a date in the year 20261. */
const settled = (tournament: Tournament): Tournament => readTournament(place(tournament).tournament);

const withAmendments = (tournament: Tournament, ...amendments: Amendment[]): Tournament =>
  settled(amended(tournament, { amendments }));

export const havePlayoffsBegun = (tournament: Tournament): boolean =>
  matchesOf(tournament).some(({ stage, result }) => stage === 'playoff' && result);

export const withRoundDate = (
  tournament: Tournament,
  round: number,
  day: string | undefined,
  now: number,
): Tournament =>
  withAmendments(tournament, { kind: 'round-date', round, ...(day && { day }), at: stampFor(tournament, now) });

/** With no day, the match goes back to its round's. */
export const withMatchDate = (
  tournament: Tournament,
  { id }: Match,
  day: string | undefined,
  now: number,
): Tournament =>
  withAmendments(tournament, { kind: 'match-date', match: id, ...(day && { day }), at: stampFor(tournament, now) });

/** Short enough for two to fit in a match's id. */
const LATE_ID_LETTERS = 80;

type LateEntrant = Entrant & { readonly division: string };

const coachFrom = ({ name, team, division }: LateEntrant): Coach => ({
  // From his name, so that a coach who is entered at two tables is one coach.
  id: `late.${[...nameKey(name)].slice(0, LATE_ID_LETTERS).join('')}`,
  name: name.trim(),
  ...(team?.trim() && { team: team.trim() }),
  division,
});

/** Why this coach cannot enter now, if he cannot. */
export function faultInEntry(tournament: Tournament, entrant: LateEntrant): string | undefined {
  const { coaches, league } = tournament;
  if (havePlayoffsBegun(tournament)) return 'The playoffs have begun, so nobody else can enter.';
  if (endedAt(tournament) !== undefined) return 'The season has been ended. Reopen it to enter a coach.';
  if (!coaches.some(({ division }) => division === entrant.division))
    return `There is no division called “${entrant.division}”.`;
  const coach = coachFrom(entrant);
  const [namesake] = coachesFinder(coaches)([coach.name]);
  return (
    faultIn([...coaches, coach], league) ??
    (namesake && `“${coach.name}” is the name of ${namesake.name}’s team. Add an initial.`)
  );
}

export function withLateEntry(tournament: Tournament, entrant: LateEntrant, now: number): Tournament {
  const fault = faultInEntry(tournament, entrant);
  if (fault) throw new Error(fault);
  return settled(amended(tournament, { coaches: [{ ...coachFrom(entrant), enteredAt: stampFor(tournament, now) }] }));
}

/** His results stand. His unplayed games are forfeited or canceled; a free season owes nobody a game, so it cancels. */
export function withWithdrawal(
  tournament: Tournament,
  coach: Coach,
  unplayed: 'forfeit' | 'cancel',
  now: number,
): Tournament {
  if (withdrawalOf(tournament, coach)) throw new Error(`${coach.name} has withdrawn already.`);
  return withAmendments(tournament, {
    kind: 'withdrawal',
    coach: coach.id,
    ...(unplayed === 'forfeit' && !isFree(tournament) && { forfeits: true }),
    ...(havePlayoffsBegun(tournament) && { inPlayoffs: true }),
    at: stampFor(tournament, now),
  });
}

export const withoutWithdrawal = (tournament: Tournament, { id }: Coach, now: number): Tournament =>
  withAmendments(tournament, { kind: 'withdrawal', coach: id, at: stampFor(tournament, now), undone: true });

/** Ends the regular season as it stands, or reopens it. */
export const withSeasonEnded = (tournament: Tournament, isEnded: boolean, now: number): Tournament =>
  withAmendments(tournament, { kind: 'end', at: stampFor(tournament, now), ...(!isEnded && { undone: true }) });

/** How many more games of a free season can be arranged for a coach. */
export const gamesLeftFor = (tournament: Tournament, coach: Coach, season: readonly Match[]): number =>
  Math.max(
    0,
    mostGamesIn(tournament) -
      gamesOf(
        coach,
        season.filter(({ calledOff }) => !calledOff),
      ),
  );

/** Puts a game on a free season's schedule. */
export function withPairing(
  tournament: Tournament,
  coaches: Match['coaches'],
  day: string | undefined,
  now: number,
): Tournament {
  const [home, away] = coaches;
  if (home.id === away.id) throw new Error('Choose two different coaches.');
  if (endedAt(tournament) !== undefined) throw new Error('The season has been ended. Reopen it to add a game.');
  const season = seasonMatches(tournament);
  for (const coach of coaches) {
    if (withdrawalOf(tournament, coach)) throw new Error(`${coach.name} has withdrawn.`);
    if (gamesLeftFor(tournament, coach, season) === 0)
      throw new Error(`${coach.name} has ${counted(mostGamesIn(tournament), 'game')} already, which is the limit.`);
  }
  const unlisted = possibleMatches(tournament, [[home.id, away.id]]).filter(
    ({ id }) => !season.some((match) => match.id === id),
  );
  const used = new Set(claimsOf(tournament).map(({ match }) => match));
  const match = unlisted.find(({ id }) => !used.has(id)) ?? unlisted.at(0);
  if (!match) throw new Error(`${home.name} and ${away.name} have no more games to arrange.`);
  const at = stampFor(tournament, now);
  return withAmendments(tournament, pairingOf({ ...match, coaches }, at), {
    kind: 'match-date',
    match: match.id,
    ...(day && { day }),
    at,
  });
}

/** Takes an unplayed game off a free season's schedule. */
export function withoutPairing(tournament: Tournament, match: Match, now: number): Tournament {
  if (tournament.results.some((result) => result.match === match.id))
    throw new Error('That game has a result now, so it stays on the schedule.');
  return withAmendments(tournament, { ...pairingOf(match, stampFor(tournament, now)), undone: true });
}
