import { other, teamName, type Move, type TeamIndex } from '../../core';
import { clockMoves } from '../game/moves';
import { carryingTeam, type HandRule } from '../game/state';
import { passesBySticks, STICK_HANDS, stickInstruction } from '../league/sticks';
import { stoppageInstruction } from '../league/stoppages';
import { kickMoves, looseBallMoves } from './kicking';
import { audibles, freeKickMoves, lineUpMoves, timeMoves, tryMoves } from './line-up';
import { passMoves, stickPassMoves } from './passing';
import { deadBallFlagMoves, decisionMoves, playFlagMoves } from './penalties';
import { choiceMoves, tossMoves } from './periods';
import { boardMoves, brokenTackleMoves, fumbleMoves, recoveryMoves } from './running';
import { countsPlays, periodLength, type Toepro } from './state';

type StepRules = {
  /** `lining-up` is before a snap or free kick, and `between` is any other time that the ball is dead. */
  readonly phase: 'between' | 'lining-up' | 'in-play';
  readonly moves: (state: Toepro) => Move<Toepro>[];
  readonly instruction: string | ((state: Toepro) => string);
  readonly hands?: HandRule | ((state: Toepro) => HandRule);
};

export function switching(state: Toepro): TeamIndex {
  const { call } = state.down;
  if (state.step === 'loose-ball') return other(state.offense);
  return call === 'run' ? other(carryingTeam(state)) : state.offense;
}

function boardInstruction(state: Toepro): string {
  const { call, hands, returning, report } = state.down;
  const team = teamName(state, switching(state));
  if (call === 'punt' || call === 'field-goal') return `${team}: run the board for 1 second.`;
  if (report?.kind === 'broken-tackle') return `Move the fallen tackler clear. ${team}: switch on.`;
  if (call === 'pass') return `${team}: switch on, and off when a receiver is free.`;
  const atStoppage = stoppageInstruction(state, team);
  if (atStoppage || !hands) return atStoppage ?? `${team}: switch on.`;
  const allowed = {
    nothing: '',
    pivot: 'Pivot the runner. ',
    adjust: 'Pivot or adjust the runner and free teammates. ',
  };
  return `${allowed[hands[returning ? 'defense' : 'offense'].may]}${team}: react, then switch on.`;
}

function passInstruction(state: Toepro): string {
  const {
    down,
    setup: { options },
  } = state;
  if (down.report?.kind === 'must-run') return 'The defense reacts. No forward pass now: the quarterback runs.';
  if (passesBySticks(state)) return down.report?.kind === 'may-pass' ? 'Name the receiver.' : 'No one is open.';
  const passer = options.tiltedPasser ? 'The passer may tilt.' : 'Keep the passer level.';
  return `The defense reacts. ${passer} What did the ball hit first${options.bouncedCatches ? ', even on a bounce' : ''}?`;
}

const FREE = { may: 'adjust' } as const;
export const STEPS: Record<Toepro['step'], StepRules> = {
  toss: { phase: 'between', moves: tossMoves, instruction: 'Toss the coin.' },
  'first-choice': { phase: 'between', moves: choiceMoves, instruction: 'Choose the ball or an end.' },
  'second-choice': { phase: 'between', moves: choiceMoves, instruction: 'The other team has the choice that is left.' },
  'try-choice': { phase: 'between', moves: tryMoves, instruction: 'Choose the try.' },
  'free-kick': {
    phase: 'lining-up',
    moves: freeKickMoves,
    instruction: ({ freeKick }) => `Line up for the ${freeKick === 'safety-kick' ? 'punt after the safety' : 'kick'}.`,
  },
  'kickers-pivot': {
    phase: 'lining-up',
    moves: freeKickMoves,
    instruction: 'Pivot up to two of the kickers, then kick.',
    hands: { rule: 'P-kickoff', offense: { may: 'pivot', most: 2 }, defense: { may: 'nothing' } },
  },
  'offense-sets': { phase: 'lining-up', moves: lineUpMoves, instruction: 'Line up, then call the play.' },
  'defense-sets': {
    phase: 'lining-up',
    moves: lineUpMoves,
    instruction: 'The offense is set. Defense: line up.',
    hands: { rule: 'P-snap', offense: { may: 'nothing' }, defense: FREE },
  },
  audibles: {
    phase: 'lining-up',
    moves: lineUpMoves,
    instruction: (state) => `${audibles(state)}, then call the play.`,
    hands: ({ setup }) => ({
      rule: 'P-snap',
      offense: { may: 'pivot', most: Number(setup.options.snapPivots), quarterbackShifts: true },
      defense: { may: 'nothing' },
    }),
  },
  board: { phase: 'in-play', moves: boardMoves, instruction: boardInstruction },
  pass: {
    phase: 'in-play',
    moves: passMoves,
    instruction: passInstruction,
    hands: { rule: 'P-pass', offense: { may: 'pivot', who: 'holder' }, defense: FREE },
  },
  sticks: { phase: 'in-play', moves: stickPassMoves, instruction: stickInstruction, hands: STICK_HANDS },
  'broken-tackle': { phase: 'in-play', moves: brokenTackleMoves, instruction: 'The tackler went over. Flip a coin.' },
  fumble: { phase: 'in-play', moves: fumbleMoves, instruction: 'The ball is loose. Flip a coin.' },
  recovery: { phase: 'in-play', moves: recoveryMoves, instruction: 'The player nearest the ball has it.' },
  kick: { phase: 'in-play', moves: kickMoves, instruction: 'Kick. What became of the ball?' },
  'loose-ball': {
    phase: 'in-play',
    moves: looseBallMoves,
    instruction: (state) =>
      `${state.down.bursts ? 'Pivot free players toward the ball. ' : ''}${teamName(state, switching(state))}: switch on.`,
  },
  over: { phase: 'between', moves: () => [], instruction: 'The game is over.' },
};

export const isDeciding = ({ flags, step }: Toepro): boolean => flags.length > 0 && STEPS[step].phase !== 'in-play';

export function movesOf(state: Toepro): Move<Toepro>[] {
  const { phase, moves } = STEPS[state.step];
  if (isDeciding(state)) return decisionMoves(state);
  return [
    ...moves(state),
    ...(phase === 'lining-up' ? [...deadBallFlagMoves(state), ...timeMoves(state)] : []),
    ...playFlagMoves(state, phase !== 'in-play'),
    ...(phase === 'between' || countsPlays(state) ? [] : clockMoves(state, 'P-period', 60 * periodLength(state))),
  ];
}
