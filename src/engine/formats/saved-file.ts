import { COMBINE_FORMAT, COMBINE_VERSION, sheetSchema, type Sheet } from '../combine/sheet';
import type { Game } from '../game/game';
import { GAME_FORMAT, GAME_VERSION } from '../game/log';
import { LEAGUE_RULES_FORMAT, LEAGUE_RULES_VERSION, type LeagueRules } from '../league/league-rules';
import { checked } from '../text/fields';
import { parseJson } from '../text/json-text';
import { readTournament, TOURNAMENT_FORMAT, TOURNAMENT_VERSION, type Tournament } from '../tournament/tournament';
import { reasonIn, titleIn, type Damage } from './damage';
import { readGameItem } from './game-file';
import { readLeagueRulesItem } from './league-rules-file';
import { readTeamItem, TEAM_FORMAT, TEAM_VERSION, type SavedTeam } from './team-item';

export const MOST_FILE_BYTES = 100 * 2 ** 20;
export const MOST_ITEMS = 5000;

export type SavedFile = {
  readonly games: readonly Game[];
  readonly tournaments: readonly Tournament[];
  readonly leagueRules?: readonly LeagueRules[];
  readonly combines?: readonly Sheet[];
  /** Present for a list. What is damaged in one is named, and the rest is kept. */
  readonly backup?: { readonly teams: readonly SavedTeam[]; readonly damaged: readonly Damage[] };
};

type Item = {
  readonly game?: Game;
  readonly tournament?: Tournament;
  readonly team?: SavedTeam;
  readonly rules?: LeagueRules;
  readonly combine?: Sheet;
};

const NEWEST = new Map<unknown, number>([
  [GAME_FORMAT, GAME_VERSION],
  [TOURNAMENT_FORMAT, TOURNAMENT_VERSION],
  [TEAM_FORMAT, TEAM_VERSION],
  [LEAGUE_RULES_FORMAT, LEAGUE_RULES_VERSION],
  [COMBINE_FORMAT, COMBINE_VERSION],
]);

async function readItem(item: unknown): Promise<Item> {
  const { format, version } = (item ?? {}) as { format?: unknown; version?: unknown };
  const newest = NEWEST.get(format);
  if (!newest) throw new Error('it is not a Line Judge game or tournament.');
  if (typeof version === 'number' && version > newest)
    throw new Error('it was saved by a newer Line Judge. Update this one to open it.');
  if (format === TOURNAMENT_FORMAT) return { tournament: readTournament(item) };
  if (format === LEAGUE_RULES_FORMAT) return { rules: await readLeagueRulesItem(item) };
  if (format === COMBINE_FORMAT) return { combine: checked(sheetSchema, item, 'the combine’s cards') };
  return format === TEAM_FORMAT ? { team: readTeamItem(item) } : { game: await readGameItem(item) };
}

async function readItems(bytes: Uint8Array): Promise<SavedFile> {
  const json = parseJson(bytes, 'it', MOST_FILE_BYTES);
  const listed = [json].flat();
  if (listed.length === 0) throw new Error('it holds no games.');
  if (listed.length > MOST_ITEMS) throw new Error(`it holds more than ${MOST_ITEMS} games, tournaments and teams.`);
  const items: Item[] = [];
  const damaged: Damage[] = [];
  for (const [at, item] of listed.entries()) {
    try {
      items.push(await readItem(item));
    } catch (error) {
      const isAllDamaged = damaged.length === listed.length - 1;
      if (isAllDamaged) throw error;
      damaged.push({ title: titleIn(item) ?? `Item ${at + 1} of the backup`, reason: reasonIn(error) });
    }
  }
  const teams = items.flatMap(({ team }) => team ?? []);
  const leagueRules = items.flatMap(({ rules }) => rules ?? []);
  const combines = items.flatMap(({ combine }) => combine ?? []);
  return {
    ...(leagueRules.length > 0 && { leagueRules }),
    ...(combines.length > 0 && { combines }),
    games: items.flatMap(({ game }) => game ?? []),
    tournaments: items.flatMap(({ tournament }) => tournament ?? []),
    ...((Array.isArray(json) || teams.length > 0) && { backup: { teams, damaged } }),
  };
}

/** A game, a tournament, league rules or a backup, as exported. Every game is replayed, so whatever is returned will open. */
export const readSavedFile = (bytes: Uint8Array, fileName: string): Promise<SavedFile> =>
  readItems(bytes).catch((error: Error) => {
    throw new Error(`${fileName} cannot be used: ${error.message}`, { cause: error });
  });
