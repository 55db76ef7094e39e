import { z } from 'zod';
import { openGame, type Game } from '../game/game';
import { GAME_FORMAT, GAME_VERSION, type Entry, type GameLog } from '../game/log';
import { checked } from '../text/fields';
import { parseJson } from '../text/json-text';
import { anyObject, color, date, flag, sentence } from '../text/schemas';
import {
  faultIn,
  MOST_NAME_LETTERS,
  playoffSizesFor,
  TOURNAMENT_FORMAT,
  TOURNAMENT_VERSION,
  tournamentSchema,
  type Tournament,
} from '../tournament/tournament';

export const MOST_FILE_BYTES = 100 * 2 ** 20;
const MOST_ITEMS = 5000;
const MOST_ENTRIES = 20_000;
/** Each overrule plays the entries after its target again. */
const MOST_REPLAYED_ENTRIES = 500_000;

const key = z.string().min(1).max(200);
const about = { target: z.int().positive(), note: sentence.optional() };
const stamp = { id: z.int(), at: date };
const namedTeam = z.object({ name: z.string().min(1).max(MOST_NAME_LETTERS), color });

const entrySchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('answer'),
    by: z.enum(['camera', 'coach', 'official', 'app']),
    prompt: key,
    answer: anyObject,
    evidence: key.optional(),
  }),
  z.object({ ...stamp, ...about, type: z.literal('overrule'), answer: anyObject.nullable() }),
  z.object({ ...stamp, ...about, type: z.literal('review'), open: z.boolean() }),
  z.object({ ...stamp, type: z.literal('settle'), keep: z.boolean() }),
  z.object({ ...stamp, type: z.literal('undo'), target: about.target }),
]);

const logSchema: z.ZodType<GameLog> = z.object({
  format: z.literal(GAME_FORMAT),
  version: z.literal(GAME_VERSION),
  id: key,
  rulebook: key,
  startedAt: date,
  teams: z.tuple([namedTeam, namedTeam]),
  options: z.record(key, z.union([z.string(), z.number(), z.boolean()])),
  needsWinner: flag,
  tags: z.record(key, sentence).optional(),
  entries: z.array(entrySchema).max(MOST_ENTRIES),
});

export type SavedFile = { readonly games: readonly Game[]; readonly tournaments: readonly Tournament[] };

function checkOrder(entries: readonly Entry[]): void {
  const standing: number[] = [];
  let replayed = 0;
  for (const [at, entry] of entries.entries()) {
    if (entry.id !== at + 1) throw new Error(`entry ${at + 1} is missing or out of order.`);
    if (entry.type !== 'undo') standing.push(entry.id);
    else if (standing.pop() !== entry.target)
      throw new Error(`entry ${entry.id} undoes an entry that was not the latest.`);
    if (entry.type === 'overrule') replayed += Math.abs(entry.id - entry.target);
  }
  if (replayed > MOST_REPLAYED_ENTRIES) throw new Error('it holds too many corrections of early plays to replay.');
}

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
    else {
      const log = checked(logSchema, item, 'the game');
      checkOrder(log.entries);
      games.push(await openGame(log));
    }
  }
  return { games, tournaments };
}

/** A game, a tournament or a list of them, as exported. Every game is replayed, so whatever is returned will open. */
export const readSavedFile = (bytes: Uint8Array, fileName: string): Promise<SavedFile> =>
  readItems(bytes).catch((error: Error) => {
    throw new Error(`${fileName} cannot be used: ${error.message}`, { cause: error });
  });
