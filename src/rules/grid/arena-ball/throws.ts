import { cheapest } from '../../../geometry';
import { action, after, asking, choose, other, tapCell, type Choice, type Effect, type Move } from '../../core';
import { cellName, cellsOf, lengthBetween, named, playerOf } from '../shared';
import { areaAt, feetBetween, feetTo, goalAt, squaresOf } from './arena';
import { drops, mayHandle } from './flight';
import { LONGEST_THROW_FT, throwRoll } from './rolls';
import { playing, type Athlete, type State, type Throw } from './state';

/** A Goalkeeper is open to attack only while an opponent holds the ball in its area. */
export const mayBeAttacked = (state: State, player: Athlete): boolean =>
  player.role !== 'goalkeeper' ||
  playing(state, other(player.team)).some(
    (each) =>
      each.id === state.ball.holder && squaresOf(state, each).some((cell) => areaAt(state, cell) === player.team),
  );

function aim(state: State, thrown: Throw): Effect<State> {
  const thrower = playerOf(state, thrown.thrower);
  const at = thrown.target ? playerOf(state, thrown.target).name : cellName(state.ground, thrown.cell);
  const live: State = { ...state, stage: { at: 'live' } };
  return asking(
    live,
    { ask: 'throw', thrown },
    `${thrower.name} aims at ${at}, ${feetTo(state, thrower, thrown.cell)} ft away.`,
  );
}

/** A choice of the three squares of the opponents' goal, if they are in range. */
export function shotOffers(state: State, thrower: Athlete, { penalty = false, next = false } = {}): Move<State>[] {
  const shots = cellsOf(state.ground)
    .filter((cell) => goalAt(state, cell) === other(thrower.team) && feetTo(state, thrower, cell) <= LONGEST_THROW_FT)
    .map((cell): Throw => ({ thrower: thrower.id, cell, penalty }));
  const heading = {
    id: 'shoot',
    label: penalty ? 'Take the penalty throw' : 'Throw at goal',
    next,
    team: thrower.team,
  };
  return choose(
    { ...heading, rule: penalty ? 'A-penalty' : 'A-throw' },
    shots,
    (shot) => ({
      id: cellName(state.ground, shot.cell),
      label: `At ${cellName(state.ground, shot.cell)}`,
      detail: throwRoll(state, shot).words,
    }),
    (shot) => aim(state, shot),
  );
}

export function holderOffers(state: State, holder: Athlete): Move<State>[] {
  const { id: thrower, team } = holder;
  const atPlayers = (id: string, label: string, asWeapon: boolean, menu?: string): Move<State>[] => {
    const throwAt = (target: Athlete): Throw => {
      const cell = cheapest(squaresOf(state, target), (each) => lengthBetween(state.ground, holder.cell, each))!;
      return { thrower, cell, target: target.id, asWeapon };
    };
    const targets = playing(state, asWeapon ? other(team) : team)
      .filter((each) => each.id !== thrower && feetBetween(state, holder, each) <= LONGEST_THROW_FT)
      .filter((each) => (asWeapon ? mayBeAttacked(state, each) : mayHandle(state, each)));
    const choiceOf = (each: Athlete): Choice => ({ ...named(each), detail: throwRoll(state, throwAt(each)).words });
    return choose({ id, label, menu, team, rule: 'A-throw' }, targets, choiceOf, (each) => aim(state, throwAt(each)));
  };
  const inRange = cellsOf(state.ground).filter((cell) => {
    const feet = feetTo(state, holder, cell);
    return feet > 0 && feet <= LONGEST_THROW_FT;
  });
  return [
    ...atPlayers('pass', 'Pass', false),
    ...(holder.role === 'runner' ? shotOffers(state, holder) : []),
    ...tapCell({ id: 'lob', label: 'Throw to a square', team, rule: 'A-throw' }, inRange, (cell) =>
      aim(state, { thrower, cell }),
    ),
    ...atPlayers('hit', 'Hit an opponent with the ball', true, 'Other actions'),
    action({ id: 'drop', label: 'The ball is knocked loose', menu: 'Other actions', rule: 'A-roles' }, () =>
      after(`${holder.name} loses it.`, drops(state, holder.cell, 'A-roles')),
    ),
  ];
}
