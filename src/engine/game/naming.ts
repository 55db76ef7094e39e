import { z } from 'zod';
import { rosterLabel, UNITS, type Roster, type Starters, type Team, type TeamIndex, type Unit } from '../../rules/core';
import { PARTS, type Part } from '../stats/credit';
import { label, team } from '../text/schemas';
import type { Refusal } from './step';

// Two prompts are the engine's own, and always on offer in a game with rosters. No rulebook hears their answers.
export const CREDIT_PROMPT = 'roster-credit';
export const LINE_UP_PROMPT = 'roster-line-up';

const namingSchema = z.discriminatedUnion('prompt', [
  z.object({
    prompt: z.literal(CREDIT_PROMPT),
    /** `down` is the entry that began it. With no player, the part is nobody's. */
    answer: z.object({ team, down: z.int().positive(), part: z.enum(PARTS), player: label.optional() }),
  }),
  /** `lineUp` counts from 0 in the roster's list, and holds from the next down. */
  z.object({ prompt: z.literal(LINE_UP_PROMPT), answer: z.object({ team, lineUp: z.int().nonnegative() }) }),
]);

/** An answer that says who played. It changes nothing in the game itself. */
export type Naming = z.infer<typeof namingSchema>;
export type LoggedNaming = Naming & { readonly id: number };

export const PART_NAMES: Readonly<Record<Part, string>> = {
  passer: 'Pass',
  runner: 'Run',
  receiver: 'Catch',
  kicker: 'Kick',
  interceptor: 'Interception',
  returner: 'Return',
  sacker: 'Sack',
  tackler: 'Tackle',
};

export const isNaming = (prompt: string): boolean => prompt === CREDIT_PROMPT || prompt === LINE_UP_PROMPT;
export const hasRosters = (teams: readonly Team[]): boolean => teams.some(({ roster }) => roster);

/** The naming with nothing but its own fields, and its words. */
export function checkNaming(teams: readonly Team[], told: unknown): { naming: Naming; text: string } | Refusal {
  const { data: naming } = namingSchema.safeParse(told);
  if (!naming) return { refused: 'That names neither a player nor a line-up.' };
  const { name, roster } = teams[naming.answer.team];
  if (!roster) return { refused: `${name} have no roster in this game.` };
  if (naming.prompt === LINE_UP_PROMPT) {
    const lineUp = roster.lineUps.at(naming.answer.lineUp);
    if (!lineUp) return { refused: `${name} have no such line-up in this game.` };
    return { naming, text: `${name} send in ${lineUp.name}` };
  }
  const player = roster.players.find(({ id }) => id === naming.answer.player);
  if (!player && naming.answer.player !== undefined) return { refused: `That player is not on the roster of ${name}.` };
  return { naming, text: `${PART_NAMES[naming.answer.part]} credited to ${player ? rosterLabel(player) : 'nobody'}` };
}

/** The places in a roster's list of the line-ups that were in the game before an entry, one for each unit. */
export function lineUpsInUse(
  { lineUps }: Roster,
  side: TeamIndex,
  namings: readonly LoggedNaming[],
  before = Infinity,
): number[] {
  const sentIn = namings.flatMap(({ id, answer }) =>
    'lineUp' in answer && answer.team === side && id < before ? answer.lineUp : [],
  );
  const inUse = (unit: Unit): number =>
    sentIn.findLast((at) => lineUps[at].unit === unit) ?? lineUps.findIndex((lineUp) => lineUp.unit === unit);
  return UNITS.map(inUse).filter((at) => at >= 0);
}

export const startersOf = ({ lineUps }: Roster, inUse: readonly number[]): Starters =>
  Object.assign({}, ...inUse.map((at) => lineUps[at].starters));
