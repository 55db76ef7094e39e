import { facing } from '../../../engine/tournament/ledger';
import type { Match } from '../../../engine/tournament/match';
import { scoreText } from '../../../engine/tournament/score';
import type { Claim } from '../../../engine/tournament/tournament';

/** The score of a finished claim, with the coaches in the order of one of their matches. */
export const claimText = (claim: Claim, { coaches }: Match): string =>
  scoreText(
    coaches.map(({ name }) => name),
    facing(claim, coaches[0].id).score!,
  );
