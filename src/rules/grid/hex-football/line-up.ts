import { cellKey, cheapest, type Cell } from '../../../geometry';
import { action, choose, counted, other, tapCell, teamName, type Effect, type Move, type TeamIndex } from '../../core';
import { cellsOf, TEAMS } from '../shared';
import { firstDown, handedOver, scored, spotted, touchbackLine } from './downs';
import {
  ballHex,
  hexDepth,
  hexesApart,
  hexesOf,
  hexOf,
  isInBounds,
  lengthOf,
  lineInWords,
  widthOf,
  yardsOf,
} from './field';
import { figuresOf, type Figure, type State } from './state';
import { handoffOffer, matesOf, transferChoice } from './transfers';

const PENALTY_YARDS = 5;
const RULE = 'H-base';

/** Hexes back from the line, and rows aside from the ball, by shirt number. A small team uses the first few. */
const OFFENSE = [
  [0, 0],
  [1, 0],
  [0, -4],
  [3, 1],
  [0, 4],
  [0, -1],
  [0, 1],
  [0, -2],
  [0, 2],
  [3, -1],
  [1, 3],
];
const DEFENSE = [
  [0, 0],
  [2, 0],
  [1, -4],
  [5, 1],
  [1, 4],
  [0, -1],
  [0, 1],
  [2, -2],
  [2, 2],
  [5, -2],
  [0, 3],
];

const ownLine = (state: State, team: TeamIndex): number =>
  team === state.offense ? state.line : lengthOf(state) - state.line;
const isOffside = (state: State, { team, cell }: Figure): boolean => hexDepth(state, team, cell) > ownLine(state, team);

export const misplaced = (state: State): Figure[] =>
  state.stage === 'line-up'
    ? state.players.filter((each) => isOffside(state, each) || !isInBounds(state, each.cell))
    : [];

/** The figure on the line nearest the ball. */
const snapperOf = (state: State): Figure | undefined =>
  cheapest(
    figuresOf(state, state.offense).filter(({ cell }) => hexDepth(state, state.offense, cell) === state.line),
    (figure) => hexesApart(figure, { cell: ballHex(state) }),
  );

export function faultInLineUp(state: State): string | undefined {
  const [first, ...rest] = misplaced(state);
  if (!first) return snapperOf(state) ? undefined : `${teamName(state, state.offense)} need a center on the line.`;
  return `${first.name} is ${isOffside(state, first) ? 'offside' : 'off the field'}${rest.length > 0 ? `, with ${rest.length} more out of place` : ''}.`;
}

export function linedUp(state: State): State {
  const taken = new Set<string>();
  const players = state.players.map((figure) => {
    const { team } = figure;
    const [back, aside] = (team === state.offense ? OFFENSE : DEFENSE)[figure.number - 1];
    const wanted = hexOf(state, team, ownLine(state, team) - back, Math.floor(widthOf(state) / 2) + aside);
    const isFree = (cell: Cell): boolean =>
      isInBounds(state, cell) && !taken.has(cellKey(cell)) && !isOffside(state, { ...figure, cell });
    const cell = isFree(wanted)
      ? wanted
      : cheapest(cellsOf(state.ground).filter(isFree), (each) => hexesApart({ cell: each }, { cell: wanted }))!;
    taken.add(cellKey(cell));
    return { ...figure, cell, facing: team === state.rightward ? 0 : 3 };
  });
  return { ...state, players };
}

function snapOffers(state: State, center: Figure): Move<State>[] {
  const live: State = { ...state, stage: 'live', ball: { is: 'held', by: center.id } };
  const mates = matesOf(state, center);
  const isBehind = ({ cell }: Figure): boolean => hexDepth(state, state.offense, cell) < state.line;
  const quarterback = mates.find((mate) => hexesApart(mate, center) <= 1 && isBehind(mate));
  const heading = {
    id: 'snap-to',
    label: quarterback ? 'Snap to someone else' : 'Snap to…',
    next: !quarterback,
    rule: 'H-handoff',
  };
  return [
    ...(quarterback ? [handoffOffer(live, { from: center.id, to: quarterback.id, snap: true })] : []),
    ...transferChoice(live, { ...heading, menu: quarterback && 'Other actions' }, center, mates, true),
  ];
}

/** Five yards, or half the way to the goal line if that is less, and the down again. */
function penalized(state: State, team: TeamIndex, headline: string): Effect<State> {
  const hexes = Math.min(hexesOf(state, PENALTY_YARDS), Math.floor(ownLine(state, team) / 2));
  const line = state.line + (team === state.offense ? -hexes : hexes);
  const isFirstDown = line >= state.lineToGain && !state.isTry;
  return {
    state: isFirstDown ? firstDown(state, state.offense, line) : spotted(state, line),
    text: `${headline}, ${teamName(state, team)}: ${counted(yardsOf(state, hexes), 'yard')}, to ${lineInWords(state, state.offense, line)}.${isFirstDown ? ' First down.' : ''}`,
    headline,
  };
}

function flagOffers(state: State): Move<State>[] {
  const flag = (id: string, label: string, teams: readonly TeamIndex[]): Move<State>[] =>
    choose(
      { id, label, menu: 'Flags', rule: RULE },
      teams,
      (team) => ({ id: String(team), label: teamName(state, team) }),
      (team) => penalized(state, team, label),
    );
  const offside = TEAMS.filter((team) => figuresOf(state, team).some((each) => isOffside(state, each)));
  return [...flag('offside', 'Offside', offside), ...flag('too-many-players', 'Too many players', TEAMS)];
}

/** The book has no kicking, so the players settle a kick their own way and tap the result. */
function kickOffers(state: State): Move<State>[] {
  const { offense, isTry } = state;
  const [name, points] = isTry ? ['Extra point', 1] : ['Field goal', 3];
  const heading = { team: offense, rule: RULE, menu: isTry || state.down === 4 ? undefined : 'Kicks' };
  const atGoal = choose(
    { ...heading, id: 'kick', label: name },
    [true, false],
    (good) => ({ id: good ? 'good' : 'no-good', label: good ? 'It is good' : 'No good' }),
    (good) => {
      const said = { text: `${name}: ${good ? 'good' : 'no good'}.`, headline: good ? name : 'No good' };
      const line = good || isTry ? undefined : Math.max(lengthOf(state) - state.line, touchbackLine(state));
      return handedOver(state, { ...said, state: good ? scored(state, offense, points) : state }, other(offense), line);
    },
  );
  const downfield = cellsOf(state.ground).filter((cell) => hexDepth(state, offense, cell) > state.line);
  const punt = tapCell(
    { ...heading, id: 'punt', label: 'Punt', detail: 'Tap where it ends up' },
    isTry ? [] : downfield,
    (cell) => {
      const depth = hexDepth(state, other(offense), cell);
      const line = depth > 0 ? depth : touchbackLine(state);
      const text = `${teamName(state, offense)} punt${depth > 0 ? '' : ' for a touchback'}, to ${lineInWords(state, other(offense), line)}.`;
      return handedOver(state, { state, text, headline: 'Punt' }, other(offense), line);
    },
  );
  return [...atGoal, ...punt];
}

export function lineUpOffers(state: State): Move<State>[] {
  const isReady = !faultInLineUp(state);
  const heading = isReady ? { menu: 'Other actions' } : { next: true, detail: 'Or move the figures yourself' };
  const lineUp = action({ id: 'line-up', label: 'Line up for me', rule: RULE, ...heading }, () => ({
    state: linedUp(state),
    text: 'The teams line up.',
  }));
  return [...(isReady ? snapOffers(state, snapperOf(state)!) : []), lineUp, ...kickOffers(state), ...flagOffers(state)];
}
