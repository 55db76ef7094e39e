import { sameCell, type Cell } from '../../../geometry';
import { added, action, other, teamName, type Effect, type Move, type TeamIndex } from '../../core';
import { cellName, playerOf, withPlayer } from '../shared';
import {
  areaAt,
  feetBetween,
  fromEndOf,
  goalAt,
  isInGoal,
  isInOwnArea,
  nearestPlace,
  sideAt,
  squaresOf,
} from './arena';
import { heldBy, inRole, playing, withEveryone, type Athlete, type Restart, type State } from './state';

const CLEARANCE_FT = 10;
/** Counted from the defenders' end: two squares from their area. */
export const PENALTY_SPOT: Cell = [1, 2];
export const KEEPER_SPOT: Cell = [-2, 2];
const STRIKER_COLUMN = 9;
const RUNNER_SPOT: Cell = [10, 2];

export const RULE_OF: Readonly<Record<Restart['kind'], string>> = {
  start: 'A-start',
  'free-ball': 'A-restart',
  goalkeeper: 'A-restart',
  penalty: 'A-penalty',
};

type Fault = { readonly kind: string; readonly player: string; readonly text: string };

const takerOf = (state: State, { kind, team }: Restart): Athlete =>
  inRole(state, team, kind === 'goalkeeper' ? 'goalkeeper' : 'runner');

/** What is wrong with where one player stands, as a kind and the words that follow its name. */
function faultOf(state: State, restart: Restart, player: Athlete): [string, string] | undefined {
  const { team } = restart;
  const taker = takerOf(state, restart);
  const squares = squaresOf(state, player);
  const isOpponent = player.team !== team;
  if (isInGoal(state, player)) return ['in-goal', 'is in a goal'];
  switch (restart.kind) {
    case 'start':
      return squares.some((cell) => sideAt(state, cell) !== player.team)
        ? ['wrong-half', 'is in the wrong half']
        : undefined;
    case 'goalkeeper':
      if (player.id === taker.id && !isInOwnArea(state, player)) return ['out-of-area', 'must be in the goal area'];
      return isOpponent && squares.some((cell) => areaAt(state, cell) === team)
        ? ['in-goal-area', 'must leave the goal area']
        : undefined;
    case 'free-ball':
      return isOpponent && feetBetween(state, player, taker) < CLEARANCE_FT
        ? ['too-close', `is under ${CLEARANCE_FT} ft from the Runner`]
        : undefined;
    case 'penalty': {
      const depths = (each: Athlete): number[] =>
        squaresOf(state, each).map((cell) => fromEndOf(state, other(team), cell)[0]);
      if (player.id === taker.id) {
        const isOnSpot = Math.min(...depths(player)) === PENALTY_SPOT[0];
        return isOnSpot ? undefined : ['off-the-spot', 'must stand two squares from the goal area'];
      }
      if (isOpponent && player.role === 'goalkeeper') {
        return isInOwnArea(state, player) ? undefined : ['out-of-area', 'must be in the goal area'];
      }
      return Math.min(...depths(player)) <= PENALTY_SPOT[0]
        ? ['ahead-of-thrower', 'is not behind the thrower']
        : undefined;
    }
  }
}

/** The square of a free ball, or the nearest that the Runner can stand in once the others have made way. */
function markOf(state: State, cell: Cell, taker: Athlete): Cell {
  const onPitch = (placed: Athlete): boolean =>
    squaresOf(state, placed).every((each) => areaAt(state, each) === undefined);
  return nearestPlace({ ...state, players: [taker] }, taker, cell, onPitch);
}

export function faultsOf(state: State): Fault[] {
  if (state.stage.at !== 'restart') return [];
  const { restart } = state.stage;
  const taker = takerOf(state, restart);
  const faults = playing(state).flatMap((player) => {
    const [kind, words] = faultOf(state, restart, player) ?? [];
    return kind ? [{ kind, player: player.id, text: `${player.name} ${words}.` }] : [];
  });
  if (restart.kind !== 'free-ball') return faults;
  const mark = markOf(state, restart.cell, taker);
  const text = `${taker.name} must stand on ${cellName(state.ground, mark)}.`;
  return sameCell(mark, taker.cell) ? faults : [{ kind: 'off-the-spot', player: taker.id, text }, ...faults];
}

function wantedPlace(state: State, restart: Restart, player: Athlete, isTaker: boolean): Cell {
  const own = (cell: Cell): Cell => fromEndOf(state, player.team, cell);
  if (restart.kind === 'free-ball') return isTaker ? markOf(state, restart.cell, player) : player.cell;
  if (restart.kind === 'penalty' && isTaker) return fromEndOf(state, other(player.team), PENALTY_SPOT);
  if (restart.kind !== 'start') return player.cell;
  if (player.role === 'goalkeeper') return own(KEEPER_SPOT);
  const isFirstStriker = playing(state, player.team).find(({ role }) => role === 'striker')?.id === player.id;
  return own(player.role === 'runner' ? RUNNER_SPOT : [STRIKER_COLUMN, isFirstStriker ? 1 : 4]);
}

/** Lifts everyone off, then sets each down on the nearest legal square, the taker first. */
export function arranged(state: State, restart: Restart): State {
  const taker = takerOf(state, restart);
  const rank = ({ id, role }: Athlete): number => (id === taker.id ? 0 : role === 'goalkeeper' ? 1 : 2);
  const down: Athlete[] = [];
  let next = state;
  for (const player of playing(state).sort((a, b) => rank(a) - rank(b))) {
    const wanted = wantedPlace(state, restart, player, player.id === taker.id);
    const isLegal = (placed: Athlete): boolean => !faultOf(next, restart, placed);
    const cell = nearestPlace({ ...state, players: down }, player, wanted, isLegal);
    down.push({ ...player, cell });
    next = withPlayer(next, player.id, { cell });
  }
  return next;
}

/** Stops play, and hands the ball to whoever restarts it. */
export const stoppedFor = (state: State, restart: Restart): State =>
  heldBy({ ...withEveryone(state, { readied: false }), stage: { at: 'restart', restart } }, takerOf(state, restart));

export function restartInWords(state: State, restart: Restart): string {
  const { name } = takerOf(state, restart);
  if (restart.kind === 'free-ball')
    return `${name} restarts at ${cellName(state.ground, markOf(state, restart.cell, takerOf(state, restart)))}.`;
  if (restart.kind === 'penalty') return `Penalty throw to ${teamName(state, restart.team)}.`;
  return restart.kind === 'start' ? `${name} starts with the ball.` : `${name} has the ball in the goal area.`;
}

export function award(state: State, restart: Restart): Effect<State> {
  return { state: stoppedFor(state, restart), text: restartInWords(state, restart), rule: RULE_OF[restart.kind] };
}

/** The restart that a foul on a square earns. */
export function restartAfterFoul(state: State, offenders: TeamIndex, cell: Cell): Restart {
  const team = other(offenders);
  const area = areaAt(state, cell) ?? goalAt(state, cell);
  if (area === undefined) return { kind: 'free-ball', team, cell };
  return { kind: area === team ? 'goalkeeper' : 'penalty', team };
}

export function goal(state: State, scorerId: string): Effect<State> {
  const { team, name, goals } = playerOf(state, scorerId);
  const score = added(state.score, team, 1);
  return {
    state: stoppedFor(
      { ...withPlayer(state, scorerId, { goals: goals + 1 }), score },
      { kind: 'start', team: other(team) },
    ),
    text: `Goal for ${name}: ${score[0]}–${score[1]}.`,
    headline: 'Goal',
    rule: 'A-goal',
  };
}

/** `begin` is what follows once everyone is in place. */
export function lineUpOffers(state: State, restart: Restart, begin: (next: boolean) => Move<State>[]): Move<State>[] {
  const rule = RULE_OF[restart.kind];
  const isInOrder = faultsOf(state).length === 0;
  const arrange = action(
    { id: 'line-up', label: 'Line up for me', detail: 'Or move the ringed players yourself', next: true, rule },
    () => {
      const next = arranged(state, restart);
      // In a crowd of large players there may be no legal square left, and the game must still go on.
      const stage = faultsOf(next).length > 0 ? ({ at: 'live' } as const) : next.stage;
      return { state: { ...next, stage }, text: 'The players take their places.' };
    },
  );
  return isInOrder ? begin(true) : [arrange, ...begin(false)];
}
