import { z } from 'zod';
import { flag, sentence } from '../text/schemas';

/** What a referee asks a table for. */
export const claimSchema = z.object({
  gameId: sentence,
  isOver: flag,
  /** When the relay gave this game the table, as `paired` said. It outlives the relay's own memory. */
  since: z.number().optional(),
  /** The game that the referee had on the table and has left for this one. */
  after: sentence.optional(),
  /** Someone chose to put this game on the table, whatever is there. */
  isChosen: flag,
});

export type Claim = Readonly<z.infer<typeof claimSchema>>;

/** The game that a table keeps, with or without its referee. */
export type Tenure = {
  readonly gameId: string;
  readonly isOver: boolean;
  readonly since: number;
  /** It found the table empty on a relay that had just started, so the table's own game may still come back. */
  readonly isProvisional?: boolean;
};

/** Whether a claim gets the table from another game. */
export function displaces(claim: Claim, kept: Tenure): boolean {
  if (claim.isChosen || claim.after === kept.gameId) return true;
  if (claim.isOver) return false;
  if (kept.isOver) return true;
  return claim.since !== undefined && (kept.isProvisional === true || claim.since > kept.since);
}
