import { sameCell, type Cell } from '../../../geometry';
import { after, asking, type Move, type Effect } from '../../core';
import { cellName } from '../shared';
import { deadIn, touchdown } from './downs';
import { hexDepth, isInBounds, lengthOf } from './field';
import { rollOffer } from './rolls';
import { carrierOf, withPlay, type Figure, type State } from './state';

/** What follows from where the carrier now stands. `mayTackle` leaves out opponents who were in its hex already. */
export function carried(state: State, mayTackle: (opponent: Figure) => boolean = () => true): Effect<State> {
  const carrier = carrierOf(state);
  if (!carrier) return { state, text: '' };
  const { team, cell, name } = carrier;
  const depth = hexDepth(state, team, cell);
  if (!isInBounds(state, cell)) return after(`${name} is out of bounds.`, deadIn(state, cell, 'Out of bounds'));
  if (depth > lengthOf(state)) return touchdown(state, carrier);
  const next = withPlay(state, {
    wonInEndZone: state.play.wonInEndZone && depth <= 0,
    mayPass: state.play.mayPass && depth <= state.line,
  });
  const tackler = state.players.find((each) => each.team !== team && sameCell(each.cell, cell) && mayTackle(each));
  if (!tackler) return { state: next, text: '' };
  const tackle = { ask: 'tackle', attacker: tackler.id, target: carrier.id } as const;
  const text = `${tackler.name} tries to tackle ${name}.`;
  return { ...asking(next, tackle, text), headline: 'Tackle attempt', rule: 'H-contact' };
}

export function takenBy(state: State, { id, team, cell, name }: Figure, headline?: string): Effect<State> {
  const won = { team, changedHands: true, mayPass: false, wonInEndZone: hexDepth(state, team, cell) <= 0 };
  const next = withPlay(
    { ...state, ball: { is: 'held', by: id }, pending: undefined },
    { quiet: false, ...(team !== state.play.team && won) },
  );
  return { headline, ...after(`${name} has the ball.`, carried(next)) };
}

export function fumbled(state: State, cell: Cell): Effect<State> {
  const text = `Fumble at ${cellName(state.ground, cell)}.`;
  if (!isInBounds(state, cell)) return after(`${text} It is out of bounds.`, deadIn(state, cell, 'Out of bounds'));
  return {
    state: withPlay({ ...state, ball: { is: 'down', cell, tried: [] }, pending: undefined }, { quiet: false }),
    text,
    headline: 'Fumble',
  };
}

/** Each figure in a loose ball's hex may roll for it once a turn. */
export function recoveryOffers(state: State): Move<State>[] {
  const { ball } = state;
  if (ball.is !== 'down') return [];
  return state.players
    .filter(({ id, cell }) => sameCell(cell, ball.cell) && !ball.tried.includes(id))
    .map((figure, index) =>
      rollOffer(
        { id: `recover-${figure.id}`, label: `${figure.name} goes for the ball`, rule: 'H-handoff', next: index === 0 },
        figure,
        { dice: 3, most: figure.dx, why: 'DX' },
        (miss) =>
          miss > 0
            ? { state: { ...state, ball: { ...ball, tried: [...ball.tried, figure.id] } }, text: '' }
            : takenBy(state, figure, 'Recovered'),
      ),
    );
}
