import type { Game } from '../game/game';
import { GAME_FORMAT, GAME_VERSION } from '../game/log';
import { checked } from '../text/fields';
import { parseJson } from '../text/json-text';
import {
  faultIn,
  playoffSizesFor,
  TOURNAMENT_FORMAT,
  TOURNAMENT_VERSION,
  tournamentSchema,
  type Tournament,
} from '../tournament/tournament';
import { readGameItem } from './game-file';

export const MOST_FILE_BYTES = 100 * 2 ** 20;
const MOST_ITEMS = 5000;

export type SavedFile = { readonly games: readonly Game[]; readonly tournaments: readonly Tournament[] };

function readTournament(item: unknown): Tournament {
  const tournament = checked(tournamentSchema, item, 'the tournament');
  const { coaches, playoffPlaces } = tournament;
  const fault = faultIn(coaches);
  if (fault) throw new Error(fault);
  if (new Set(coaches.map(({ id }) => id)).size < coaches.length) throw new Error('two coaches have the same id.');
  if (!playoffSizesFor(coaches).includes(playoffPlaces))
    throw new Error(`its coaches cannot fill ${playoffPlaces} playoff places.`);
  return tournament;
}

async function readItems(bytes: Uint8Array): Promise<SavedFile> {
  const json = parseJson(bytes, 'it', MOST_FILE_BYTES);
  const items = [json].flat() as ({ format?: unknown; version?: unknown } | null)[];
  if (items.length === 0) throw new Error('it holds no games.');
  if (items.length > MOST_ITEMS) throw new Error(`it holds more than ${MOST_ITEMS} games.`);
  const games: Game[] = [];
  const tournaments: Tournament[] = [];
  for (const item of items) {
    const newest =
      item?.format === GAME_FORMAT ? GAME_VERSION : item?.format === TOURNAMENT_FORMAT ? TOURNAMENT_VERSION : undefined;
    if (!item || !newest) throw new Error('it is not a Line Judge game or tournament.');
    if (typeof item.version === 'number' && item.version > newest)
      throw new Error('it was saved by a newer Line Judge. Update this one to open it.');
    if (item.format === TOURNAMENT_FORMAT) tournaments.push(readTournament(item));
    else games.push(await readGameItem(item));
  }
  return { games, tournaments };
}

/** A game, a tournament or a list of them, as exported. Every game is replayed, so whatever is returned will open. */
export const readSavedFile = (bytes: Uint8Array, fileName: string): Promise<SavedFile> =>
  readItems(bytes).catch((error: Error) => {
    throw new Error(`${fileName} cannot be used: ${error.message}`, { cause: error });
  });
