import { z } from 'zod';
import { later } from '../game/command';
import { openGame, type Game } from '../game/game';
import { GAME_FORMAT, GAME_VERSION, RULING_VERSION, type Entry, type GameLog } from '../game/log';
import { rosterSchema } from '../roster/roster';
import { checked } from '../text/fields';
import { anyObject, color, date, flag, sentence } from '../text/schemas';
import { MOST_NAME_LETTERS } from '../tournament/tournament';

const MOST_ENTRIES = 20_000;
/** Each overrule plays the entries after its target again. */
const MOST_REPLAYED_ENTRIES = 500_000;

const key = z.string().min(1).max(200);
const about = { target: z.int().positive(), note: sentence.optional() };
const stamp = { id: z.int(), at: date };
const ruled = { ...stamp, version: z.literal(RULING_VERSION).optional() };
const namedTeam = z.object({ name: z.string().min(1).max(MOST_NAME_LETTERS), color, roster: rosterSchema.optional() });

const entrySchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('answer'),
    by: z.enum(['camera', 'coach', 'official', 'app']),
    prompt: key,
    answer: anyObject,
    evidence: key.optional(),
  }),
  z.object({
    ...ruled,
    ...about,
    type: z.literal('overrule'),
    prompt: key.optional(),
    answer: anyObject.nullable(),
    later,
  }),
  z.object({ ...ruled, ...about, type: z.literal('review'), open: z.boolean() }),
  z.object({ ...ruled, type: z.literal('settle'), keep: z.boolean() }),
  z.object({ ...stamp, type: z.literal('undo'), target: about.target }),
]);

const logSchema: z.ZodType<GameLog> = z.object({
  format: z.literal(GAME_FORMAT),
  version: z.literal([1, RULING_VERSION, GAME_VERSION]),
  id: key,
  rulebook: key,
  startedAt: date,
  teams: z.tuple([namedTeam, namedTeam]),
  options: z.record(key, z.union([z.string(), z.number(), z.boolean()])),
  needsWinner: flag,
  tags: z.record(key, sentence).optional(),
  entries: z.array(entrySchema).max(MOST_ENTRIES),
});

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

/** One game of a saved file, checked and replayed. It rejects with the reason if the game would not open. */
export async function readGameItem(item: unknown): Promise<Game> {
  const log = checked(logSchema, item, 'the game');
  checkOrder(log.entries);
  return openGame(log);
}
