import { z } from 'zod';
import { date } from '../text/schemas';
import { MOST_NAME_LETTERS } from '../tournament/tournament';

/** A game, tournament or team that cannot be used, and why. */
export type Damage = { readonly title: string; readonly reason: string };

const name = z.string().min(1).max(MOST_NAME_LETTERS).optional().catch(undefined);
const remainsSchema = z
  .object({
    name,
    teams: z.array(z.object({ name }).catch({})).catch([]),
    startedAt: date.optional().catch(undefined),
  })
  .catch({ teams: [] });

/** What to call something damaged, from as much of it as can be read. */
export function titleIn(item: unknown): string | undefined {
  const { name: own, teams, startedAt } = remainsSchema.parse(item);
  const names = [0, 1].map((side) => teams.at(side)?.name);
  if (!names.some(Boolean)) return own;
  const title = names.map((each) => each ?? 'an unknown team').join(' v ');
  return startedAt ? `${title} (${new Date(startedAt).toLocaleDateString('en-US', { dateStyle: 'medium' })})` : title;
}

/** The readers word a fault to follow a colon. */
export const reasonIn = (error: unknown): string =>
  (error as Error).message.replace(/^./, (letter) => letter.toUpperCase()).replace(/(?<![.?])$/, '.');
