import { asking, choose, counted, type Effect, type Heading, type Move } from '../../core';
import { named, playerOf } from '../shared';
import { fumbled, takenBy } from './ball';
import { hexDepth, faces, hexesApart, isInBounds } from './field';
import { handoffRoll, lateralCatchRoll, lateralRoll, rollInWords, rollOffer } from './rolls';
import { figuresOf, type Figure, type State, type Transfer } from './state';

export function handoffOffer(state: State, { from, to, snap }: Transfer): Move<State> {
  const giver = playerOf(state, from);
  const taker = playerOf(state, to);
  const heading = { id: snap ? 'snap' : 'handoff-roll', label: `${snap ? 'Snap' : 'Hand off'} to ${taker.name}` };
  return rollOffer({ ...heading, rule: 'H-handoff' }, giver, handoffRoll(state, giver, taker, snap), (miss) =>
    miss > 0 ? fumbled(state, taker.cell) : takenBy(state, taker),
  );
}

export function lateralOffer(state: State, { from, to }: Transfer): Move<State> {
  const thrower = playerOf(state, from);
  const catcher = playerOf(state, to);
  const heading = { id: 'lateral-roll', label: `${thrower.name} throws the lateral`, rule: 'H-lateral' };
  return rollOffer(heading, thrower, lateralRoll(thrower, catcher), (miss) =>
    asking(
      state,
      { ask: 'lateral-catch', catcher: to, miss },
      `${catcher.name} needs ${lateralCatchRoll(catcher, miss).most}.`,
    ),
  );
}

export function lateralCatchOffer(state: State, catcher: Figure, throwMiss: number): Move<State> {
  const heading = { id: 'lateral-catch', label: `${catcher.name} catches the lateral`, rule: 'H-lateral' };
  return rollOffer(heading, catcher, lateralCatchRoll(catcher, throwMiss), (miss) =>
    miss > 0 ? fumbled(state, catcher.cell) : takenBy(state, catcher, 'Lateral'),
  );
}

/** A choice of teammates to give the ball to: by handoff within a hex, and by lateral beyond. */
export function transferChoice(
  state: State,
  heading: Heading,
  giver: Figure,
  takers: readonly Figure[],
  snap = false,
): Move<State>[] {
  const isHandoff = (taker: Figure): boolean => hexesApart(giver, taker) <= 1;
  const begin = (taker: Figure): Effect<State> =>
    asking(
      state,
      { ask: isHandoff(taker) ? 'handoff' : 'lateral', transfer: { from: giver.id, to: taker.id, snap } },
      `${giver.name} looks to ${taker.name}, ${counted(hexesApart(giver, taker), 'hex', 'hexes')} away.`,
    );
  return choose(
    { ...heading, team: giver.team },
    takers.toSorted((a, b) => hexesApart(giver, a) - hexesApart(giver, b)),
    (taker) => ({
      ...named(taker),
      detail: rollInWords(isHandoff(taker) ? handoffRoll(state, giver, taker, snap) : lateralRoll(giver, taker)),
    }),
    begin,
  );
}

export const matesOf = (state: State, { id, team }: Figure): Figure[] =>
  figuresOf(state, team).filter((each) => each.id !== id && isInBounds(state, each.cell));

export function transferOffers(state: State, carrier: Figure): Move<State>[] {
  const mates = matesOf(state, carrier);
  const depth = ({ cell }: Figure): number => hexDepth(state, carrier.team, cell);
  const facing = mates.filter((mate) => faces(carrier, mate) && faces(mate, carrier));
  const behind = mates.filter((mate) => hexesApart(carrier, mate) > 1 && depth(mate) <= depth(carrier));
  return [
    ...transferChoice(state, { id: 'handoff', label: 'Hand off', rule: 'H-transfer' }, carrier, facing),
    ...transferChoice(state, { id: 'lateral', label: 'Lateral', rule: 'H-transfer' }, carrier, behind),
  ];
}
