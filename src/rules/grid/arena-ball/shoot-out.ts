import { added, choose, other, teamName, type Effect, type Move, type TeamIndex } from '../../core';
import { named, playerOf, TEAMS } from '../shared';
import { arenaOf, fromEndOf, nearestPlace } from './arena';
import { KEEPER_SPOT, PENALTY_SPOT } from './restarts';
import { heldBy, inRole, type Athlete, type ShootOut, type State } from './state';

const THROWERS = 3;

export const openShootOut = (state: State): State => ({
  ...state,
  stage: { at: 'choose-goal' },
  shootOut: { series: 1, first: other(state.starter), order: [[], []], taken: 0, goals: [0, 0] },
});

export const withLeft = (state: State, left: TeamIndex): State => ({
  ...state,
  left,
  ground: arenaOf(Number(state.setup.options.greaseColumns), left),
});

function throwerOf(state: State, { first, order, taken }: ShootOut): Athlete {
  const team = taken % 2 === 0 ? first : other(first);
  return playerOf(state, order[team][Math.floor(taken / 2)]);
}

/** The thrower and the Goalkeeper, who are alone in the arena for a throw. */
export function pairOf(state: State): Athlete[] {
  const thrower = throwerOf(state, state.shootOut!);
  return [thrower, inRole(state, other(thrower.team), 'goalkeeper')];
}

/** Both teams throw at one goal, so it changes hands for each throw. */
function setUpThrow(state: State): State {
  const [thrower, keeper] = pairOf(state);
  const next = withLeft(state, state.shootOut!.leftGoal ? keeper.team : thrower.team);
  const alone = { ...next, players: [] };
  const placed = (player: Athlete): Athlete => {
    const wanted = fromEndOf(next, keeper.team, player.id === keeper.id ? KEEPER_SPOT : PENALTY_SPOT);
    // A large player is placed by its top left square.
    const corner = [wanted[0] - (player.large && !state.shootOut!.leftGoal ? 1 : 0), wanted[1]] as const;
    return { ...player, cell: nearestPlace(alone, player, corner, () => true) };
  };
  const players = next.players.map((player) => (player === thrower || player === keeper ? placed(player) : player));
  return heldBy({ ...next, players, stage: { at: 'live' } }, thrower);
}

export function shotTaken(state: State, scored: boolean): Effect<State> {
  const before = state.shootOut!;
  const goals = added(before.goals, throwerOf(state, before).team, Number(scored));
  const shootOut = { ...before, goals, taken: before.taken + 1 };
  const said = { headline: scored ? 'Goal' : 'No goal', rule: 'A-shootout' };
  const text = `${said.headline}: the shoot-out stands at ${goals[0]}–${goals[1]}.`;
  const next = { ...state, shootOut, pending: undefined };
  if (shootOut.taken < 2 * THROWERS) return { ...said, state: setUpThrow(next), text };
  if (goals[0] !== goals[1]) return { ...said, state: { ...next, stage: { at: 'over' } }, text };
  const again: ShootOut = { ...shootOut, series: before.series + 1, order: [[], []], taken: 0 };
  return {
    ...said,
    state: { ...next, shootOut: again, stage: { at: 'name-throwers' } },
    text: `${text} It is taken again, without magic.`,
  };
}

export const goalChoiceOffers = (state: State): Move<State>[] =>
  choose(
    { id: 'shoot-out-goal', label: 'Referee: which goal?', next: true, rule: 'A-shootout' },
    ['left', 'right'],
    (id) => ({ id, label: `The ${id} goal` }),
    (end) => ({
      state: { ...state, stage: { at: 'name-throwers' }, shootOut: { ...state.shootOut!, leftGoal: end === 'left' } },
      text: `The shoot-out is at the ${end} goal.`,
    }),
  );

export function throwerOffers(state: State): Move<State>[] {
  const shootOut = state.shootOut!;
  const team = TEAMS.find((each) => shootOut.order[each].length < THROWERS)!;
  const order = shootOut.order[team];
  const able = state.players.filter((each) => each.team === team && ['playing', 'bench'].includes(each.status));
  // A team that is down to two sends one of them twice.
  const fresh = able.filter(({ id }) => !order.includes(id));
  const label = `${teamName(state, team)}: who throws ${['first', 'second', 'third'][order.length]}?`;
  return choose(
    { id: 'thrower', label, next: true, team, rule: 'A-shootout' },
    fresh.length > 0 ? fresh : able,
    named,
    ({ id, name }) => {
      const both: ShootOut['order'] = team === 0 ? [[...order, id], []] : [shootOut.order[0], [...order, id]];
      const next = { ...state, shootOut: { ...shootOut, order: both } };
      return { state: both[1].length === THROWERS ? setUpThrow(next) : next, text: `${name} is named to throw.` };
    },
  );
}
