import type { Match } from './match';
import type { Score } from './tournament';

/** The single-possession rule: points, then, if nobody scored, the larger gain. Yards never win a playoff. */
export function winnerBy({ points, yards }: Pick<Score, 'points' | 'yards'>, stage: Match['stage']): Score['winner'] {
  if (points[0] !== points[1]) return points[0] > points[1] ? 0 : 1;
  if (stage === 'playoff' || points[0] > 0 || yards[0] === yards[1] || Math.max(...yards) <= 0) return null;
  return yards[0] > yards[1] ? 0 : 1;
}

export const PLAYOFF_RULE = 'A playoff game must be won on points, in a shoot-out or by forfeit.';

const isWonOnYards = ({ points, yards, wonBy }: Score): boolean =>
  !wonBy && points[0] === points[1] && yards[0] !== yards[1];

/** Whether a match of this stage can end so. */
export const canEnd = (stage: Match['stage'], score: Score): boolean =>
  stage === 'season' || (score.winner !== null && !isWonOnYards(score));

/** The score alone, without the other fields of a result. */
export const scoreIn = ({ points, yards, winner, wonBy }: Score): Score => ({
  points,
  yards,
  winner,
  ...(wonBy && { wonBy }),
});

/** The same score, from the other coach's side. */
export const turned = ({ points, yards, winner, wonBy }: Score): Score =>
  scoreIn({
    points: [points[1], points[0]],
    yards: [yards[1], yards[0]],
    winner: winner === null ? null : winner === 0 ? 1 : 0,
    wonBy,
  });

/** People type yards rounded, or leave them out. */
export const looksLike = (typed: Score, score: Score): boolean =>
  typed.winner === score.winner &&
  typed.points.every((points, side) => points === score.points[side]) &&
  (typed.yards.every((yards) => yards === 0) ||
    typed.yards.every((yards, side) => Math.abs(yards - score.yards[side]) < 1));

/** Such as "Hawks 6, Bears 6 (Bears by shoot-out)". */
export function scoreText(names: readonly string[], { points, winner, wonBy }: Score): string {
  const text = names.map((name, side) => `${name} ${points[side]}`).join(', ');
  const goesWithoutSaying = winner === null || (!wonBy && points[winner] > points[1 - winner]);
  return goesWithoutSaying ? text : `${text} (${names[winner]} ${wonBy ? `by ${wonBy}` : 'won'})`;
}
