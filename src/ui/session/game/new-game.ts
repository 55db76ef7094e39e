import { newGame } from '../../../engine/game/game';
import type { GameHeader } from '../../../engine/game/log';
import type { LeagueRules } from '../../../engine/league/league-rules';
import { nameKey } from '../../../engine/text/text';
import { fixtureOf, type Fixture } from '../../../engine/tournament/fixture';
import { faultInOptions, type Options, type Rulebook, type Team } from '../../../rules/core';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { askToKeepStorage } from '../../platform/storage/database';
import { listGames } from '../../platform/storage/games';
import { listLeagueRules } from '../../platform/storage/league-rules';
import { newId } from '../../platform/storage/new-id';
import { listTeams } from '../../platform/storage/teams';
import { loadTournament } from '../../platform/storage/tournaments';
import { fielded, remember, SIDES } from './fielded-teams';
import { gameHost } from './game-host';

/** What the new-game form starts from. */
export type GamePlan = {
  readonly rulebook: string;
  readonly teams: readonly Team[];
  readonly savedTeams: readonly Team[];
  readonly savedRules: readonly LeagueRules[];
  /** The name of those to start from. */
  readonly rulesName?: string;
  /** The latest first. */
  readonly earlier: readonly GameHeader[];
  readonly fixture?: Fixture;
};

async function fixtureIn(query: URLSearchParams): Promise<Fixture | undefined> {
  const id = query.get('tournament');
  if (!id) return undefined;
  const tournament = await loadTournament(id);
  const fixture = tournament && fixtureOf(tournament, query.get('match'));
  if (!fixture) throw new Error('That match is not on the schedule of a tournament on this device.');
  return fixture;
}

export async function planGame(query: URLSearchParams): Promise<GamePlan> {
  // A game can be played where nothing can be stored.
  const [savedTeams, savedRules, games, fixture] = await Promise.all([
    listTeams().catch(() => []),
    listLeagueRules().catch(() => []),
    listGames().catch(() => []),
    fixtureIn(query),
  ]);
  const earlier = games.map(({ header }) => header);
  const likeThis = earlier.find(({ tags }) => !fixture || tags?.tournament === query.get('tournament'));
  const wanted = query.get('rulebook') ?? likeThis?.rulebook;
  const wantedRules = query.get('rules') ?? (query.has('rulebook') ? undefined : likeThis?.tags?.league);
  const teams = SIDES.map(({ color }, at): Team => {
    const name = fixture?.names[at] ?? '';
    return { name, color: savedTeams.find((team) => nameKey(team.name) === nameKey(name))?.color ?? color };
  });
  return {
    rulebook: (RULEBOOKS.find(({ id }) => id === wanted) ?? RULEBOOKS[0]).id,
    teams,
    savedTeams,
    savedRules,
    rulesName: savedRules.find(({ name }) => nameKey(name) === nameKey(wantedRules ?? ''))?.name,
    earlier,
    fixture,
  };
}

/** A table keeps its house rules from one game to the next, but not a league's. */
export function usualOptions({ id, houseRules }: Rulebook, { earlier }: GamePlan): Options {
  const options = earlier.find(({ rulebook, tags }) => rulebook === id && !tags?.league)?.options ?? {};
  return faultInOptions(houseRules, options) ? {} : options;
}

/** Returns the new game's id. */
export async function beginGame(setup: Omit<GameHeader, 'format' | 'version' | 'id' | 'startedAt'>): Promise<string> {
  const id = newId();
  void askToKeepStorage();
  const [home, away] = await Promise.all(setup.teams.map((team) => fielded(team, setup.rulebook)));
  await gameHost.start(await newGame({ ...setup, teams: [home, away], id, startedAt: Date.now() }));
  // If storage fails, the game's own screen says so.
  await Promise.allSettled(setup.teams.map(remember));
  return id;
}
