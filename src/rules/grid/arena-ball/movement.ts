import { sameCell } from '../../../geometry';
import { after, offer, other, type Applied, type Effect, type Move } from '../../core';
import { lengthBetween, movesInWords, playerOf, withPlayer, zoneOf, type PieceMove } from '../shared';
import { flightPath, goalAt, isInGoal, isInOwnArea, obstacleTo, sideAt, squaresOf } from './arena';
import { flagged } from './referee';
import { goal } from './restarts';
import { playing, type FoulCall, type Athlete, type State } from './state';

/** The part of a move that lies on the opponents' side, in feet. */
function feetOnFarSide(state: State, before: Athlete, { cell }: Athlete): number {
  const path = [before.cell, ...flightPath(state, before, cell), cell];
  const first = path.findIndex((each) => sideAt(state, each) !== before.team);
  const last = path.findLastIndex((each) => sideAt(state, each) !== before.team);
  return first < 0 ? 0 : lengthBetween(state.ground, path[Math.max(0, first - 1)], path[last]);
}

const scores = (state: State, player: Athlete): boolean =>
  state.ball.holder === player.id &&
  player.role === 'runner' &&
  squaresOf(state, player).some((cell) => goalAt(state, cell) === other(player.team));

function foulIn(state: State, before: Athlete, player: Athlete): FoulCall | undefined {
  const holds = state.ball.holder === player.id;
  const foul = (kind: string, rule: string, cell = player.cell): FoulCall => ({
    offender: player.id,
    cell,
    kind,
    rule,
  });
  if (holds && player.role === 'striker') return foul('carrying', 'A-roles', before.cell);
  if (isInGoal(state, player) && !scores(state, player)) return foul('in-goal', 'A-arena');
  if (holds && player.role === 'goalkeeper' && !isInOwnArea(state, player)) return foul('handling', 'A-roles');
  const hurries =
    state.setup.options.walking === 'single-move' && player.walkedFt > Math.max(player.speedFt, before.walkedFt);
  return hurries ? foul('running', 'A-move') : undefined;
}

function judged(before: State, state: State, ids: readonly string[]): Effect<State> {
  const movers = ids.map((id) => [playerOf(before, id), playerOf(state, id)] as const);
  const [foul] = movers.flatMap(([was, player]) => foulIn(state, was, player) ?? []);
  if (foul) return flagged(state, foul);
  const scorer = movers.find(([, player]) => scores(state, player));
  if (scorer) return goal(state, scorer[1].id);
  const slips = movers.some(([was, { cell }]) =>
    [...flightPath(state, was, cell), cell].some((each) => zoneOf(state.ground, each)?.paint === 'hazard'),
  );
  return { state, text: slips ? 'The way leads over the grease.' : '' };
}

function moved(state: State, given: readonly PieceMove[]): Applied<State> {
  const moves = given.filter(({ piece, cell }) => !sameCell(cell, playerOf(state, piece).cell));
  if (moves.length === 0) return { refused: 'Nobody has moved.' };
  const placed = moves.reduce((next, { piece, cell }) => withPlayer(next, piece, { cell, readied: false }), state);
  const [refused] = moves.flatMap(({ piece }) => obstacleTo(placed, playerOf(placed, piece)) ?? []);
  if (refused) return { refused };
  const text = movesInWords(state.ground, state, moves);
  if (state.stage.at !== 'live') return { state: placed, text };
  const walked = moves.reduce((next, { piece }) => {
    const player = playerOf(next, piece);
    return withPlayer(next, piece, {
      walkedFt: player.walkedFt + feetOnFarSide(state, playerOf(state, piece), player),
    });
  }, placed);
  return after(
    text,
    judged(
      state,
      walked,
      moves.map(({ piece }) => piece),
    ),
  );
}

export const moveOffer = (state: State): Move<State> =>
  offer(
    'move',
    {
      id: 'move',
      label: 'Move a player',
      menu: 'Other actions',
      rule: 'A-move',
      pieces: playing(state).map(({ id }) => id),
    },
    ({ moves }) => moved(state, moves),
  );
