import { other, secondsLeft, teamName, type Attack, type Effect, type Move, type TeamIndex } from '../../core';
import { ordinal, resultText } from '../game/display';
import { choice, tossMove } from '../game/moves';
import { driveEnded, leaderOf, NO_DOWN, opposite, stopped } from '../game/state';
import { countsPlays, kickoffSpot, periodLength, periodsIn, type Toepro } from './state';

/** Makes a team the offense. Each team keeps its end. */
export const onOffense = (state: Toepro, team: TeamIndex): Toepro =>
  team === state.offense ? state : { ...state, offense: team, attack: opposite(state.attack) };

export const freeKickBy = (state: Toepro, team: TeamIndex, ball: number, freeKick: Toepro['freeKick']): Toepro => ({
  ...onOffense(state, team),
  step: 'free-kick',
  freeKick,
  ball,
  ballY: 0,
  tryFor: undefined,
  down: NO_DOWN,
});

export const kickoffBy = (state: Toepro, team: TeamIndex): Toepro =>
  freeKickBy(state, team, kickoffSpot(state), 'kickoff');

function nextPeriod(state: Toepro): Toepro {
  const period = state.period + 1;
  const length = periodLength({ ...state, period });
  return { ...state, period, playsLeft: length, clock: { seconds: 60 * length } };
}

function gameOver(state: Toepro): Effect<Toepro> {
  const over = { ...driveEnded(state, 'End of the game'), step: 'over', down: NO_DOWN } as const;
  return { state: over, text: resultText(state, leaderOf(state.score)) };
}

export function endPeriod(state: Toepro): Effect<Toepro> {
  const { period, setup, attack } = state;
  const periods = periodsIn(state);
  const afresh = (timeOuts: number): Toepro => ({
    ...nextPeriod(driveEnded(state, period === periods / 2 ? 'Half time' : 'End of regulation')),
    timeOuts: [timeOuts, timeOuts],
    chosen: undefined,
    tryFor: undefined,
    afterFairCatch: false,
    down: NO_DOWN,
    hadBall: [],
  });
  if (period === periods / 2)
    return { state: { ...afresh(3), step: 'first-choice', chooser: state.secondHalfChooser }, text: 'Half time' };
  const level = leaderOf(state.score) === null;
  if (period === periods && level)
    return {
      state: { ...afresh(2), step: 'toss' },
      text: `Level after ${periods === 2 ? 'two halves' : 'four quarters'}: overtime`,
    };
  if (period >= periods && !(level && setup.needsWinner)) return gameOver(state);
  const name = period > periods ? 'overtime period' : `${ordinal(period)} quarter`;
  const timeOuts = period > periods ? ([2, 2] as const) : state.timeOuts;
  // Seen from the board, changing ends also swaps the two sides of the field.
  const turned = { ...nextPeriod(state), timeOuts, attack: opposite(attack), ballY: 0 - state.ballY };
  return { state: turned, text: `End of the ${name}: change ends` };
}

/** After a down, ends the period or the game if it is over. */
export function withTimeKept(state: Toepro, at: number): Effect<Toepro> {
  const leader = leaderOf(state.score);
  const tryMatters = state.step === 'try-choice' && leader !== state.offense;
  if (state.period > periodsIn(state) && state.hadBall.length === 2 && leader !== null && !tryMatters)
    return gameOver(state);
  const spent = countsPlays(state) ? state.playsLeft <= 0 : secondsLeft(state.clock, at) === 0;
  if (!spent || state.step === 'try-choice' || state.afterFairCatch) return { state, text: '' };
  return endPeriod({ ...state, clock: stopped(state.clock, at) });
}

export const tossMoves = (state: Toepro): Move<Toepro>[] => [
  tossMove(state, 'P-toss', (chooser): Toepro => ({
    ...state,
    step: 'first-choice',
    chooser,
    secondHalfChooser: other(chooser),
  })),
];

const BALL_CHOICES = [
  { id: 'receive', label: 'Receive' },
  { id: 'kick', label: 'Kick off' },
];
const END_CHOICES = ['right', 'left'].map((id) => ({ id, label: `Attack the ${id} end` }));

/** One team settles who kicks or who has which end, and the other settles the rest. */
export function choiceMoves(state: Toepro): Move<Toepro>[] {
  const { chooser, chosen, period, step } = state;
  const name = teamName(state, chooser);
  const defer = period === 1 && !chosen ? [{ id: 'defer', label: 'Defer to the second half' }] : [];
  const choices = [...(chosen === 'ball' ? [] : BALL_CHOICES), ...(chosen === 'end' ? [] : END_CHOICES), ...defer];
  return [
    choice(
      { id: 'choose', label: `${name} choose`, choices, next: true, team: chooser, rule: 'P-toss' },
      (id): Effect<Toepro> => {
        const passedOn = { ...state, chooser: other(chooser) };
        if (id === 'defer')
          return { state: { ...passedOn, chosen: 'defer', secondHalfChooser: chooser }, text: `${name} defer` };
        const ofBall = id === 'receive' || id === 'kick';
        const attack = chooser === state.offense ? (id as Attack) : opposite(id as Attack);
        const settled = ofBall
          ? onOffense(passedOn, id === 'kick' ? chooser : other(chooser))
          : { ...passedOn, attack };
        const text = `${name} will ${ofBall ? id : `attack the ${id} end`}`;
        if (step === 'second-choice') return { state: kickoffBy(settled, settled.offense), text };
        return { state: { ...settled, step: 'second-choice', chosen: ofBall ? 'ball' : 'end' }, text };
      },
    ),
  ];
}
