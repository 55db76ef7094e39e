import { clamp } from '../../../geometry';
import { other, teamName, type Effect, type TeamIndex } from '../../core';
import { following } from '../game/moves';
import {
  advancedTo,
  bookedAs,
  carryingTeam,
  driveEnded,
  NO_DOWN,
  returnedTo,
  running,
  scored,
  stopped,
  tallied,
} from '../game/state';
import { onOffense, freeKickBy, kickoffBy, withTimeKept } from './periods';
import { countsPlays, periodsIn, type Toepro } from './state';

const SAFETY_KICK_SPOT = 20;
export const TOUCHBACK_SPOT = 20;
// Spots are kept to a thousandth of a yard, which must not decide a first down.
const CHAIN_SLACK = 0.002;

export const linedUp = (state: Toepro): Toepro => ({
  ...state,
  step: 'offense-sets',
  freeKick: undefined,
  playClockSince: undefined,
  down: NO_DOWN,
});

/** Remembers the game as it is, and starts a down. */
export function snapped(state: Toepro, step: Toepro['step'], down: Toepro['down']): Toepro {
  return { ...state, step, down, afterFairCatch: false, atSnap: { ...state, atSnap: undefined } };
}

export const clockStarted = (state: Toepro, at: number): Toepro =>
  countsPlays(state) || state.tryFor ? state : { ...state, clock: running(state.clock, at) };

const hasHadBall = (state: Toepro, ...teams: TeamIndex[]): Toepro => ({
  ...state,
  hadBall: [...new Set([...state.hadBall, ...teams])],
});

/** `ball` is in that team's own yards. */
export const firstDown = (state: Toepro, team: TeamIndex, ball: number): Toepro => ({
  ...linedUp(onOffense(state, team)),
  ball,
  downNumber: 1,
  lineToGain: Math.min(100, ball + 10),
});

/** Ends the offense's drive, if it had one: a team that only kicked off has not had the ball. */
function driveOver(state: Toepro, result: string): Toepro {
  const kickedOff = state.freeKick === 'kickoff' || state.freeKick === 'safety-kick';
  return driveEnded(kickedOff ? state : hasHadBall(state, state.offense), result);
}

/** The defense takes over at a place in its own yards. */
export function turnedOver(state: Toepro, ball: number, result: string): Effect<Toepro> {
  const team = other(state.offense);
  return { state: firstDown(driveOver(state, result), team, ball), text: `${teamName(state, team)} ball` };
}

export function scoredBy(before: Toepro, team: TeamIndex, how: 'Touchdown' | 'Field goal' | 'Safety'): Effect<Toepro> {
  const rule = { Touchdown: 'P-touchdown', 'Field goal': 'P-fieldgoal', Safety: 'P-safety' }[how];
  if (before.tryFor) {
    const points = how === 'Touchdown' ? 2 : 1;
    const state = kickoffBy(scored(before, team, points), before.offense);
    return {
      state,
      text: `${points} for ${teamName(state, team)}`,
      headline: team === before.offense ? 'Try is good' : how,
      rule,
    };
  }
  const points = { Touchdown: 6, 'Field goal': 3, Safety: 2 }[how];
  const result = team === before.offense || how === 'Safety' ? how : 'Turnover, returned for a touchdown';
  const state = hasHadBall(
    scored(driveOver(before, result), team, points),
    team,
    ...(how === 'Safety' ? [other(team)] : []),
  );
  const words = { text: '', headline: how, rule };
  if (how === 'Safety') return { ...words, state: freeKickBy(state, other(team), SAFETY_KICK_SPOT, 'safety-kick') };
  if (how === 'Field goal') return { ...words, state: kickoffBy(state, team) };
  return { ...words, state: { ...onOffense(state, team), step: 'try-choice', down: NO_DOWN, ballY: 0 } };
}

export const tryFailed = (state: Toepro): Effect<Toepro> => ({
  state: kickoffBy(state, state.offense),
  text: 'The try fails',
  headline: 'Try fails',
});

/** The offense has the ball at a spot: a first down, its next down, or the other team's ball. */
export function nextDown(state: Toepro, ball: number, used = 1): Effect<Toepro> {
  const { offense, lineToGain } = state;
  if (state.tryFor) return used > 0 ? tryFailed(state) : { state: { ...linedUp(state), ball }, text: '' };
  if (ball >= lineToGain - CHAIN_SLACK) {
    return {
      state: firstDown(tallied(state, 'first-down'), offense, ball),
      text: 'First down',
      headline: 'First down',
    };
  }
  const downNumber = state.downNumber + used;
  if (downNumber <= 4) return { state: { ...linedUp(state), ball, downNumber }, text: '' };
  return following(
    { text: 'Short on fourth down', headline: 'Turnover on downs', rule: 'P-downs' },
    turnedOver(state, 100 - ball, 'Downs'),
  );
}

export const touchbackSpot = ({ down, setup }: Toepro): number =>
  down.kick === 'kickoff' ? Number(setup.options.kickoffTouchback) : TOUCHBACK_SPOT;

export function touchback(state: Toepro, result: string): Effect<Toepro> {
  const ball = touchbackSpot(state);
  return following(
    { text: `Touchback, out to the ${ball}`, headline: 'Touchback' },
    turnedOver({ ...state, ballY: 0 }, ball, result),
  );
}

/** Why the offense lost the ball, for its drive. */
export function lossOfBall({ down, drive }: Toepro): string {
  if (down.kick === 'punt') return 'Punt';
  if (down.kick) return 'Missed field goal';
  return drive?.plays.at(-1)?.kind === 'interception' ? 'Interception' : 'Fumble';
}

function returnEnded(before: Toepro, spot: number): Effect<Toepro> {
  const { offense, tryFor } = before;
  const state = tryFor ? before : returnedTo(before, spot);
  if (spot <= 0) return scoredBy(state, other(offense), 'Touchdown');
  if (tryFor) return tryFailed(state);
  return spot >= 100 ? touchback(state, lossOfBall(state)) : turnedOver(state, 100 - spot, lossOfBall(state));
}

/** The score, first down or next down that follows when the carrier is down at a spot. */
function spotted(before: Toepro, spot: number): Effect<Toepro> {
  const { offense, down, tryFor } = before;
  if (carryingTeam(before) !== offense) return returnEnded(before, spot);
  const fromScrimmage = !tryFor && !down.changedHands && !down.kick;
  const state = fromScrimmage ? advancedTo(before, clamp(spot, 0, 100)) : before;
  if (spot >= 100) return scoredBy(state, offense, 'Touchdown');
  if (spot <= 0) return scoredBy(state, other(offense), 'Safety');
  if (tryFor || !(down.changedHands || down.kick === 'kickoff')) return nextDown(state, spot);
  return { state: firstDown(state, offense, spot), text: `First down, ${teamName(state, offense)}` };
}

type DownEnd = { readonly outOfBounds?: boolean; readonly stopsClock?: boolean; readonly uncounted?: boolean };

/** Closes a down: counts it, stops the clock where the rules do, and ends the period if it is spent. */
export function downOver(before: Toepro, result: Effect<Toepro>, at: number, ending: DownEnd = {}): Effect<Toepro> {
  const { period, playsLeft, tryFor, atSnap } = before;
  const lastTwo = (period === periodsIn(before) / 2 || period >= periodsIn(before)) && playsLeft <= 2;
  const counted = countsPlays(before) && !tryFor && !ending.uncounted && !(lastTwo && ending.outOfBounds);
  const held = stopped(before.clock, at);
  const stops = ending.outOfBounds || ending.stopsClock || result.state.scores !== before.scores;
  const state = {
    ...result.state,
    playsLeft: Math.max(0, playsLeft - Number(counted)),
    clock: stops ? held : before.clock,
    atSnap: atSnap && { ...atSnap, clock: held },
  };
  const kept = withTimeKept(state, at);
  // Nobody has won, and no period is over, while a flag is down.
  return following(result, state.flags.length > 0 ? { ...kept, text: 'There is a flag on the play' } : kept);
}

export function deadBall(before: Toepro, spot: number, at: number, ending?: DownEnd): Effect<Toepro> {
  const state = { ...before, ballY: before.down.report?.ballY ?? before.ballY };
  return downOver(state, spotted(state, spot), at, ending);
}

export const incomplete = (state: Toepro, at: number): Effect<Toepro> =>
  downOver(state, nextDown(state.tryFor ? state : bookedAs(state, 'incomplete'), state.ball), at, { stopsClock: true });
