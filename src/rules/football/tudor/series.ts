import {
  other,
  teamName,
  type Effect,
  type GameSetup,
  type PickedPlayer,
  type Scoreboard,
  type TeamIndex,
} from '../../core';
import { resultText } from '../game/display';
import { following } from '../game/moves';
import {
  advancedTo,
  bookedAs,
  driveEnded,
  forBoth,
  leaderOf,
  NO_DOWN,
  scored,
  yardsDriven,
  type Down,
  type Football,
} from '../game/state';
import type { StickPass } from '../league/sticks';
import { tenths } from '../shared/words';

export const RULEBOOK = 'tudor-2017';
export const START = 75;
const TRY_SPOT = 98;

type LiningUp = 'placing' | 'offense-count' | 'defense-count' | 'angles';

export type Tudor = Football & {
  readonly step:
    | LiningUp
    | 'toss'
    | 'choose'
    | 'direction'
    | 'board'
    | 'stop'
    | 'throw'
    | 'sticks'
    | 'spot-catch'
    | 'kick'
    | 'formation-foul'
    | 'over';
  readonly down: Down & {
    readonly target?: PickedPlayer;
    readonly fake?: boolean;
    readonly stoppages?: number;
    readonly stickPass?: StickPass;
  };
  /** The play that waits on a formation foul, and the team with the choice, unless both fouled. */
  readonly foul?: { readonly played: Effect<Tudor>; readonly wronged?: TeamIndex };
  /** Counts from 1 in each possession. A try is not one of them. */
  readonly play: number;
  readonly isTry: boolean;
  /** The possessions that are over. Each period has two. */
  readonly possessions: number;
};

export const playsIn = ({ options }: GameSetup): number => Number(options.possessionPlays);
export const secondsIn = ({ options }: GameSetup): number => 60 * Number(options.possessionMinutes);

export const netYards = (state: Tudor): [number, number] => forBoth((team) => tenths(yardsDriven(state)[team]));

export function resultOf(state: Tudor): NonNullable<Scoreboard['result']> {
  const { negativeYards, equalPoints } = state.setup.options;
  const { score } = state;
  const yards = netYards(state);
  const onPoints = leaderOf(score);
  const yardsDecide =
    score[0] > 0 ? equalPoints === 'yards' : negativeYards === 'higher-wins' || Math.max(...yards) > 0;
  const winner = onPoints ?? (yardsDecide ? leaderOf(yards) : null);
  const text =
    winner === null || onPoints !== null
      ? resultText(state, winner)
      : `${teamName(state, winner)} win on yards, ${yards[winner]} to ${yards[other(winner)]}`;
  return { winner, yards, text };
}

export const linedUp = (state: Tudor, ball: number): Tudor => ({ ...state, step: 'placing', ball, down: NO_DOWN });

export function endPossession(before: Tudor, result: string): Effect<Tudor> {
  const possessions = before.possessions + 1;
  const state: Tudor = {
    ...linedUp(driveEnded(before, result), START),
    step: 'direction',
    possessions,
    play: 1,
    isTry: false,
    clock: { seconds: secondsIn(before.setup) },
  };
  if (possessions % 2 === 1) {
    const offense = other(state.offense);
    return { state: { ...state, offense }, text: `${teamName(state, offense)} take over` };
  }
  if (state.setup.needsWinner && leaderOf(state.score) === null) {
    // The order is swapped, so the team that has just played goes again.
    return { state: { ...state, period: state.period + 1 }, text: 'Level on points: overtime' };
  }
  return { state: { ...state, step: 'over' }, text: resultOf(state).text };
}

/** Uses up plays, and lines up for the next if there is one. */
export function nextPlay(state: Tudor, ball: number, used = 1): Effect<Tudor> {
  const play = state.play + used;
  return play > playsIn(state.setup)
    ? endPossession(state, 'Out of plays')
    : { state: linedUp({ ...state, play }, ball), text: '' };
}

export function endTry(before: Tudor, points: number): Effect<Tudor> {
  const state = { ...(points > 0 ? scored(before, before.offense, points) : before), isTry: false };
  const words = {
    text: points > 0 ? `The try is good for ${points}` : 'The try fails',
    headline: points > 0 ? 'Try is good' : 'Try fails',
    rule: 'T-try',
  };
  return following(
    words,
    state.setup.options.afterTouchdown === 'end' ? endPossession(state, 'Touchdown') : nextPlay(state, START),
  );
}

/** The offense is down at a spot, or has scored there. */
export function downAt(state: Tudor, spot: number): Effect<Tudor> {
  if (state.isTry) return endTry(state, spot >= 100 ? 2 : 0);
  if (spot >= 100) {
    const touchdown = scored(driveEnded(advancedTo(state, 100), 'Touchdown'), state.offense, 6);
    return {
      state: { ...linedUp(touchdown, TRY_SPOT), isTry: true },
      text: '',
      headline: 'Touchdown',
      rule: 'T-touchdown',
    };
  }
  if (spot <= 0) return endPossession(scored(advancedTo(state, 0), other(state.offense), 2), 'Safety');
  return nextPlay(advancedTo(state, spot), spot);
}

export const incomplete = (state: Tudor): Effect<Tudor> =>
  state.isTry ? endTry(state, 0) : nextPlay(bookedAs(state, 'incomplete'), state.ball);
