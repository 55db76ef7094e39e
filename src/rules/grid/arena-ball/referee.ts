import { action, after, choose, tapCell, type Move, type Effect } from '../../core';
import { cellName, cellsOf, named, playerOf, withPlayer } from '../shared';
import { areaAt, goalAt, squaresOf } from './arena';
import { booked } from './cards';
import { award, restartAfterFoul } from './restarts';
import { ballCell, playing, type FoulCall, type Athlete, type State } from './state';

const FOULS: Readonly<Record<string, string>> = {
  carrying: 'Carrying',
  handling: 'Handling outside the area',
  'in-goal': 'Entering a goal',
  running: 'More than a walk',
  flying: 'Flying or burrowing',
  'keeper-attacked': 'Attacking the Goalkeeper',
  magic: 'Illegal magic',
  foul: 'Foul',
};

const CALLED_BY_HAND = [
  { kind: 'foul', rule: 'A-restart' },
  { kind: 'flying', rule: 'A-move' },
  { kind: 'keeper-attacked', rule: 'A-roles' },
  { kind: 'magic', rule: 'A-magic' },
];

/** The app only points a foul out: the referee whistles it or plays on. */
export const flagged = (state: State, foul: FoulCall): Effect<State> => ({
  state: { ...state, pending: { ask: 'foul', foul } },
  text: `${FOULS[foul.kind]}: ${playerOf(state, foul.offender).name}, at ${cellName(state.ground, foul.cell)}.`,
  headline: FOULS[foul.kind],
  rule: foul.rule,
});

function whistled(state: State, { offender, cell, kind }: FoulCall): Effect<State> {
  const restart = restartAfterFoul(state, playerOf(state, offender).team, cell);
  const headline = restart.kind === 'penalty' ? 'Penalty throw' : 'Foul';
  if (kind !== 'in-goal') return { ...award(state, restart), headline };
  const card = booked({ ...state, pending: undefined }, offender, false, kind);
  return card.state.stage.at === 'over'
    ? card
    : { ...after(card.text, award(card.state, restart)), headline: card.headline };
}

export const foulOffers = (state: State, foul: FoulCall): Move<State>[] => [
  action({ id: 'whistle-foul', label: 'Whistle the foul', next: true, rule: 'A-restart' }, () => whistled(state, foul)),
  action({ id: 'advantage', label: 'Play advantage', rule: 'A-referee' }, () => ({
    state: { ...state, pending: undefined },
    text: 'The referee plays advantage.',
    headline: 'Advantage',
  })),
  ...tapCell(
    { id: 'foul-square', label: 'It was on another square', rule: 'A-restart' },
    cellsOf(state.ground),
    (cell) => flagged(state, { ...foul, cell }),
  ),
];

const mayCast = (state: State, player: Athlete): boolean =>
  squaresOf(state, player).every((cell) => (areaAt(state, cell) ?? goalAt(state, cell)) === undefined);

/** What the referee may do while the ball is live. */
export const refereeOffers = (state: State): Move<State>[] => [
  ...CALLED_BY_HAND.flatMap(({ kind, rule }) =>
    choose(
      { id: kind, label: FOULS[kind], detail: 'By whom?', menu: 'Referee', rule },
      playing(state),
      named,
      ({ id, cell }) => flagged(state, { offender: id, cell, kind, rule }),
    ),
  ),
  action({ id: 'stop', label: 'Stop play', detail: 'Nobody’s fault', menu: 'Referee', rule: 'A-restart' }, () => ({
    ...after('Play is stopped.', award(state, { kind: 'free-ball', team: state.lastTeam, cell: ballCell(state) })),
    headline: 'Stoppage',
  })),
  action(
    { id: 'add-round', label: 'Add a round', detail: 'For time lost', menu: 'Referee', rule: 'A-referee' },
    () => ({
      state: { ...state, rounds: state.rounds + 1 },
      text: `A round is added: this period has ${state.rounds + 1}.`,
    }),
  ),
  ...choose(
    { id: 'spell', label: 'A spell begins or ends', menu: 'Other actions', rule: 'A-magic' },
    playing(state).filter((player) => player.spell || mayCast(state, player)),
    (player) => ({ ...named(player), detail: player.spell ? 'Ends a spell' : 'Casts a spell' }),
    ({ id, name, spell }) => ({
      state: withPlayer(state, id, { spell: !spell }),
      text: `${name} ${spell ? 'ends' : 'casts'} a spell.`,
    }),
  ),
];
