import { z } from 'zod';
import { leagueRulesSchema, type LeagueRules } from '../league/league-rules';
import { playerLineSchema } from '../stats/player-line';
import { checked } from '../text/fields';
import { date, flag, versionUpTo } from '../text/schemas';
import { nameKey } from '../text/text';

export const TOURNAMENT_FORMAT = 'linejudge-tournament';
export const TOURNAMENT_VERSION = 2;
export const MOST_COACHES = 256;
const MOST_DIVISION_COACHES = 16;
const MOST_LEAGUE_COACHES = 48;
export const MOST_FREE_GAMES = 40;
export const MOST_NAME_LETTERS = 60;

const name = z.string().trim().min(1).max(MOST_NAME_LETTERS);
const id = z.string().min(1).max(200);
const points = z.int().min(0).max(999);
const yards = z.number().min(-9999).max(9999);

const day = z.iso.date();

const coachSchema = z.object({
  id,
  name,
  team: name.optional(),
  division: name,
  /** Only for one who came after the schedule was drawn. */
  enteredAt: date.optional(),
});

const leagueSchema = z.discriminatedUnion('schedule', [
  z.object({ schedule: z.enum(['single', 'double']) }),
  z.object({ schedule: z.literal('free'), mostGames: z.int().min(1).max(MOST_FREE_GAMES) }),
]);

const stamp = { at: date, undone: flag };

/** What the organizer has changed since the draw, other than a result. */
const amendmentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('round-date'), round: z.int().min(1), day: day.optional(), ...stamp }),
  z.object({ kind: z.literal('match-date'), match: id, day: day.optional(), ...stamp }),
  z.object({ kind: z.literal('pairing'), coaches: z.tuple([id, id]), meeting: z.int().min(1), ...stamp }),
  z.object({ kind: z.literal('withdrawal'), coach: id, forfeits: flag, inPlayoffs: flag, ...stamp }),
  z.object({ kind: z.literal('end'), ...stamp }),
]);

const scoreSchema = z.object({
  points: z.tuple([points, points]),
  yards: z.tuple([yards, yards]),
  winner: z.union([z.literal(0), z.literal(1), z.null()]),
  wonBy: z.enum(['shoot-out', 'forfeit']).optional(),
});

const origin = {
  /** Who played, in the order of the score. */
  coaches: z.tuple([id, id]),
  /** The game it came from, unless it was typed. A longer log of the same game is a later version of it. */
  game: z.object({ id, entries: z.int().min(0), startedAt: date.optional(), otherRules: flag }).optional(),
  /** The game's box score. `team` counts in the order of `coaches`. */
  players: z.array(playerLineSchema).max(1000).optional(),
  /** When someone last typed, chose or cleared it. */
  ruledAt: z.number().min(0).optional(),
};

const resultSchema = z.object({
  match: id,
  ...origin,
  ...scoreSchema.shape,
  /** The game did not name this match, so it makes way for a result that does. */
  byName: flag,
});

/** One word on how a match ended, which may or may not count. A game that is not over has no score. */
export const claimSchema = z.object({ match: id.optional(), ...origin, score: scoreSchema.optional(), cleared: flag });

const tournamentSchema = z.object({
  format: z.literal(TOURNAMENT_FORMAT),
  version: versionUpTo(TOURNAMENT_VERSION),
  id,
  name,
  seasonGames: z.union([z.literal(6), z.literal(8)]),
  /** Without it, the season has the 2017 format. */
  league: leagueSchema.optional(),
  rules: leagueRulesSchema.optional(),
  /** 0 for no playoffs. */
  playoffPlaces: z.int(),
  // Late entries from several tables may together pass the limit that each table kept.
  coaches: z.array(coachSchema).max(2 * MOST_COACHES),
  amendments: z.array(amendmentSchema).max(20_000).optional(),
  results: z.array(resultSchema).max(5000),
  /** Every claim that does not count. Without them, merging an old file would bring a cleared result back. */
  setAside: z.array(claimSchema).optional(),
});

export type Tournament = z.infer<typeof tournamentSchema>;
export type Coach = z.infer<typeof coachSchema>;
export type MatchResult = z.infer<typeof resultSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type League = z.infer<typeof leagueSchema>;
export type Amendment = z.infer<typeof amendmentSchema>;
export type Entrant = { readonly name: string; readonly team?: string; readonly division?: string };
export type Division = { readonly name: string; readonly coaches: readonly Coach[] };

/** A tournament stays of version 1, which every release reads, until it holds something of version 2. */
export function versioned(tournament: Tournament): Tournament {
  const { league, rules, amendments, playoffPlaces, coaches, results, setAside = [] } = tournament;
  const isOfVersion2 =
    Boolean(league ?? rules ?? amendments) ||
    playoffPlaces === 0 ||
    coaches.some(({ enteredAt }) => enteredAt !== undefined) ||
    [...results, ...setAside].some(({ players }) => players);
  return { ...tournament, version: isOfVersion2 ? TOURNAMENT_VERSION : 1 };
}

export function divisionsOf(coaches: readonly Coach[]): Division[] {
  const names = [...new Set(coaches.map(({ division }) => division))];
  return names.map((division) => ({ name: division, coaches: coaches.filter((coach) => coach.division === division) }));
}

/** Fours, as in the 2017 format. Beyond 64 coaches the sixteen divisions grow instead. */
const divisionCountFor = (coachCount: number): number => Math.min(16, Math.max(1, Math.round(coachCount / 4 - 0.01)));

const divisionNamesFor = (coachCount: number, league?: League): string[] =>
  league
    ? ['League']
    : Array.from({ length: divisionCountFor(coachCount) }, (_, at) => `Division ${'ABCDEFGHIJKLMNOP'[at]}`);

/** Keeps the divisions that were given, and puts everyone else in whichever is smallest. */
export function placeInDivisions(entrants: readonly Entrant[], league?: League): Coach[] {
  const spellings = new Map<string, string>();
  const given = entrants.map(({ division }) => {
    if (!division?.trim()) return undefined;
    if (!spellings.has(nameKey(division))) spellings.set(nameKey(division), division.trim());
    return spellings.get(nameKey(division));
  });
  const names = spellings.size ? [...spellings.values()] : divisionNamesFor(entrants.length, league);
  const sizes = names.map((division) => given.filter((other) => other === division).length);
  const joinSmallest = (): string => {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest] += 1;
    return names[smallest];
  };
  return entrants.map((entrant, at) => ({
    id: `c${at + 1}`,
    name: entrant.name.trim(),
    ...(entrant.team?.trim() ? { team: entrant.team.trim() } : {}),
    division: given[at] ?? joinSmallest(),
  }));
}

/** The sizes of bracket that hold every division winner and need no byes. */
export const playoffSizesFor = (coaches: readonly Coach[]): number[] =>
  [2, 4, 8, 16, 32, 64, 128].filter((size) => size >= divisionsOf(coaches).length && size <= coaches.length);

/** Why these coaches cannot play a tournament, if they cannot. */
export function faultIn(coaches: readonly Coach[], league?: League): string | undefined {
  if (coaches.length < 2) return 'A tournament needs at least two coaches.';
  const most = league ? MOST_LEAGUE_COACHES : MOST_COACHES;
  if (coaches.length > most) return `That is ${coaches.length} coaches: the limit is ${most}.`;
  const seen = new Set<string>();
  for (const coach of coaches) {
    if (!nameKey(coach.name)) return 'Every coach needs a name.';
    const long = [coach.name, coach.team ?? '', coach.division].find((text) => text.length > MOST_NAME_LETTERS);
    if (long) return `“${long.slice(0, 24)}…” is too long for a name: the limit is ${MOST_NAME_LETTERS} letters.`;
    if (seen.has(nameKey(coach.name))) return `${coach.name} is listed twice. Remove one, or add an initial.`;
    seen.add(nameKey(coach.name));
  }
  for (const division of divisionsOf(coaches)) {
    const size = division.coaches.length;
    if (size < 2 && league?.schedule !== 'free')
      return `${division.coaches[0].name} is alone in “${division.name}”, with nobody to play.`;
    if (size > MOST_DIVISION_COACHES && !league)
      return `“${division.name}” has ${size} coaches: the limit is ${MOST_DIVISION_COACHES}.`;
  }
  return undefined;
}

/** A tournament from a file or from storage. It throws the reason if the tournament could not be run. */
export function readTournament(item: unknown): Tournament {
  const tournament = checked(tournamentSchema, item, 'the tournament');
  const { coaches, playoffPlaces, league } = tournament;
  const drawn = coaches.filter(({ enteredAt }) => enteredAt === undefined);
  const fault = faultIn(drawn, league);
  if (fault) throw new Error(fault);
  if (new Set(coaches.map((coach) => coach.id)).size < coaches.length) throw new Error('two coaches have the same id.');
  if (![0, ...playoffSizesFor(coaches)].includes(playoffPlaces))
    throw new Error(`its coaches cannot fill ${playoffPlaces} playoff places.`);
  return tournament;
}

export function createTournament(plan: {
  readonly id: string;
  readonly name: string;
  readonly entrants: readonly Entrant[];
  readonly seasonGames?: Tournament['seasonGames'];
  readonly league?: League;
  readonly rules?: LeagueRules;
  /** 0 for no playoffs. */
  readonly playoffPlaces?: number;
}): Tournament {
  const { league, rules } = plan;
  const coaches = placeInDivisions(plan.entrants, league);
  const fault = faultIn(coaches, league);
  if (fault) throw new Error(fault);
  const sizes = playoffSizesFor(coaches);
  return versioned({
    format: TOURNAMENT_FORMAT,
    version: TOURNAMENT_VERSION,
    id: plan.id,
    name: plan.name.trim().slice(0, MOST_NAME_LETTERS) || 'Tournament',
    seasonGames: plan.seasonGames ?? 6,
    ...(league && { league }),
    ...(rules && { rules }),
    playoffPlaces:
      plan.playoffPlaces === 0 ? 0 : (sizes.find((size) => size === plan.playoffPlaces) ?? sizes.at(0) ?? 0),
    coaches,
    results: [],
  });
}
