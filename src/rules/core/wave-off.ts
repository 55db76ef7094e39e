import { clamp } from '../../geometry';
import type { Answer, AnswerTo, Prompt } from './prompts';

const SHORT_OF_GOAL_YARDS = 0.5;

/** What stands in for an answer that is waved off: the ball is live where the carrier stands. With `null`, nothing does. */
export function wavedOff(prompt: Prompt, answer: Answer): Answer | null {
  if (prompt.kind !== 'watch' || !prompt.outcomes.some(({ id }) => id === 'live')) return null;
  const { certain: _certain, doubt: _doubt, furthestYard: _furthest, ...seen } = (answer as AnswerTo<'watch'>).report;
  const front = seen.players?.[prompt.play.holder.id]?.frontYard;
  // Some outcomes, such as a receiver being open, are entered at the line wherever the carrier is.
  const isSpotFixed = prompt.outcomes.find(({ id }) => id === seen.kind)?.spotYard !== undefined;
  const yard = isSpotFixed ? (front ?? seen.spotYard) : seen.spotYard;
  const spotYard = clamp(yard, SHORT_OF_GOAL_YARDS, 100 - SHORT_OF_GOAL_YARDS);
  return { report: { ...seen, kind: 'live', spotYard, bases: undefined } };
}
