import { action, counted, other, teamName, type Attack, type Move, type Timer } from '../../core';
import { choice, clockMoves, following, tossMove } from '../game/moves';
import { carryingTeam, running, type HandRule } from '../game/state';
import { STICK_HANDS, stickInstruction } from '../league/sticks';
import { stoppageInstruction } from '../league/stoppages';
import { boardMoves, kickMoves, lineUpMoves } from './downs';
import { formationFoulInstruction, formationFoulMoves } from './formation-foul';
import { spotCatchMoves, stickPassMoves, stopMoves, throwMoves } from './passing';
import { endPossession, secondsIn, type Tudor } from './series';

const tossMoves = (state: Tudor): Move<Tudor>[] => [
  tossMove(state, 'T-toss', (offense): Tudor => ({ ...state, offense, step: 'choose' })),
];

function chooseMoves(state: Tudor): Move<Tudor>[] {
  const choices = [
    { id: 'offense', label: 'Offense first' },
    { id: 'defense', label: 'Defense first' },
  ];
  const label = `${teamName(state, state.offense)} choose`;
  return [
    choice({ id: 'choose', label, choices, next: true, team: state.offense, rule: 'T-toss' }, (id) => {
      const offense = id === 'offense' ? state.offense : other(state.offense);
      return {
        state: { ...state, offense, step: 'direction' },
        text: `${teamName(state, offense)} have the ball first`,
      };
    }),
  ];
}

function directionMoves(state: Tudor): Move<Tudor>[] {
  const choices = ['right', 'left'].map((id) => ({ id, label: `Toward the ${id}` }));
  const ask = {
    id: 'direction',
    label: 'Which way?',
    detail: `This starts the ${state.setup.options.possessionMinutes} minutes.`,
    choices,
    next: true,
  };
  return [
    choice({ ...ask, team: state.offense, rule: 'T-series' }, (attack, at) => ({
      state: { ...state, attack: attack as Attack, step: 'placing', clock: running(state.clock, at) },
      text: `${teamName(state, state.offense)} start at the 25, going ${attack}`,
    })),
  ];
}

function boardInstruction(state: Tudor): string {
  const { call, report, hands } = state.down;
  if (call === 'field-goal') return 'Run the board for 2 seconds.';
  if (call === 'pass') return `${teamName(state, state.offense)}: switch on, and off when a receiver is open.`;
  const defense = teamName(state, other(carryingTeam(state)));
  if (report?.kind === 'live') return stoppageInstruction(state, defense) ?? `Still live. ${defense}: switch on again.`;
  if (!hands) return `${defense}: switch on.`;
  const angle = hands.offense.may === 'pivot' || hands.defense.may === 'pivot' ? 'Angle the carrier. ' : '';
  return `${angle}${defense}: adjust free players, then switch on.`;
}

type StepRules = {
  readonly moves: (state: Tudor) => Move<Tudor>[];
  readonly instruction: (state: Tudor) => string;
  readonly hands?: (state: Tudor) => HandRule | undefined;
  readonly count?: (state: Tudor) => Pick<Timer, 'label' | 'seconds' | 'whenUp'>;
};

const frozen = (): HandRule => ({
  rule: 'T-throw',
  offense: { may: 'nothing', passerBackYards: 1 },
  defense: { may: 'nothing' },
});

const countOf =
  (label: string, option: string, whenUp?: string): StepRules['count'] =>
  ({ setup }) => ({ label, seconds: Number(setup.options[option]), whenUp });

function anglesInstruction({ setup }: Tudor): string {
  const most = Number(setup.options.snapPivots);
  return most === 0 ? 'No angles. Call the play.' : `Angle up to ${counted(most, 'player')} each, then call the play.`;
}

export const STEPS: Record<Tudor['step'], StepRules> = {
  toss: { moves: tossMoves, instruction: () => 'Toss the coin.' },
  choose: { moves: chooseMoves, instruction: () => 'Choose, then look over each other’s equipment.' },
  direction: {
    moves: directionMoves,
    instruction: (state) => `${teamName(state, state.offense)} pick an end to attack.`,
  },
  placing: { moves: lineUpMoves, instruction: () => 'Line up, then call the play.' },
  'offense-count': {
    moves: lineUpMoves,
    instruction: () => 'Line up, then call the play.',
    count: countOf('Offense', 'offenseSeconds', 'defense-count'),
  },
  'defense-count': {
    moves: lineUpMoves,
    instruction: () => 'The offense is frozen. Defense: finish lining up.',
    count: countOf('Defense', 'defenseSeconds', 'angles'),
    hands: () => ({ rule: 'T-set', offense: { may: 'nothing' }, defense: { may: 'adjust' } }),
  },
  angles: {
    moves: lineUpMoves,
    instruction: anglesInstruction,
    hands: ({ setup }) => ({
      rule: 'T-angle',
      offense: { may: 'pivot', who: 'non-linemen', most: Number(setup.options.snapPivots) },
      defense: { may: 'pivot', most: 'as-offense' },
    }),
  },
  board: {
    moves: boardMoves,
    instruction: boardInstruction,
    hands: ({ down }) => down.hands,
    count: ({ down, setup }) => ({ label: 'Pivot', seconds: down.hands ? Number(setup.options.pivotSeconds) : 0 }),
  },
  'formation-foul': { moves: formationFoulMoves, instruction: formationFoulInstruction },
  stop: {
    moves: stopMoves,
    instruction: ({ down }) => (down.report?.kind === 'may-pass' ? 'Name the receiver.' : 'No one is open.'),
    hands: frozen,
  },
  throw: {
    moves: throwMoves,
    instruction: () => 'Throw from the quarterback’s front. What did the ball hit first?',
    hands: frozen,
    count: countOf('Pass', 'passSeconds'),
  },
  sticks: {
    moves: stickPassMoves,
    instruction: stickInstruction,
    hands: () => STICK_HANDS,
    count: countOf('Pass', 'passSeconds'),
  },
  'spot-catch': { moves: spotCatchMoves, instruction: () => 'Spot the ball at the receiver’s front.' },
  kick: { moves: kickMoves, instruction: () => 'Kick.' },
  over: { moves: () => [], instruction: () => 'The game is over.' },
};

export const isLiningUp = ({ step }: Tudor): boolean => STEPS[step].moves === lineUpMoves;
export const hasBall = ({ step }: Tudor): boolean => !['toss', 'choose', 'direction', 'over'].includes(step);
export const isDownUnderWay = (state: Tudor): boolean => hasBall(state) && !isLiningUp(state);

export function movesOf(state: Tudor): Move<Tudor>[] {
  const timeUp = action(
    { id: 'time-up', label: 'End the possession', detail: 'Plays not run are lost', menu: 'Clock', rule: 'T-clock' },
    () => following({ text: 'Time is up', headline: 'Time' }, endPossession(state, 'Out of time')),
  );
  return [
    ...STEPS[state.step].moves(state),
    ...(hasBall(state) ? clockMoves(state, 'T-clock', secondsIn(state.setup)) : []),
    ...(isLiningUp(state) ? [timeUp] : []),
  ];
}
