import type { Timer } from '../../core';
import { DEFENSE_SECONDS } from './house-rules';
import { lineUpMoves } from './line-up';
import { countsPlays, type Toepro } from './state';
import { isDeciding, STEPS } from './steps';

const KICK_SECONDS = 5;

/** Labels and seconds, counted from the start of the step. */
function countsOf({ step, down, setup: { options } }: Toepro): [string, number][] {
  const [defense, pivot, pass] = [options.defenseSeconds, options.pivotSeconds, options.passSeconds].map(Number);
  if (step === 'defense-sets') return [['Defense', defense]];
  if (step === 'kick') return [['Kick', KICK_SECONDS]];
  if (step === 'board' && down.hands) return [['React', pivot]];
  if (step === 'sticks') return [['Pass', pass && pivot + pass]];
  if (step !== 'pass') return [];
  return [
    ['React', pivot],
    ['Pass', pass && pivot + pass],
  ];
}

/** The book's play clock runs on through the defense's short count, but a longer one is not charged to the offense. */
function isOnPlayClock({ step, setup }: Toepro): boolean {
  const defense = Number(setup.options.defenseSeconds);
  return step === 'offense-sets' || (STEPS[step].moves === lineUpMoves && defense > 0 && defense <= DEFENSE_SECONDS);
}

export function timersOf(state: Toepro): Timer[] {
  const { since, clock, setup, playClockSince = since } = state;
  const main = countsPlays(state) ? [] : [{ id: 'game', label: 'Clock', ...clock, main: true, whenUp: 'end-period' }];
  if (setup.options.noTimers || isDeciding(state)) return main;
  const count = (label: string, seconds: number, runningSince = since): Timer => ({
    id: label.toLowerCase(),
    label,
    seconds,
    runningSince,
    whenUp: label === 'React' ? undefined : 'delay-of-game',
  });
  const playClock = isOnPlayClock(state) ? [count('Play', Number(setup.options.offenseSeconds), playClockSince)] : [];
  const counts = [...playClock, ...countsOf(state).map(([label, seconds]) => count(label, seconds))];
  return [...main, ...counts.filter(({ seconds }) => seconds > 0)];
}
