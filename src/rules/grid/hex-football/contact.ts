import { addCells, neighbors, sameCell, SIDE_STEPS } from '../../../geometry';
import { action, after, asking, choose, other, tapCell, type Effect, type Move } from '../../core';
import { cellName, withPlayer, zoneOf } from '../shared';
import { carried } from './ball';
import { deadIn } from './downs';
import { asideOf, faces } from './field';
import { carrierOf, figuresOf, withAction, type Figure, type State } from './state';

const RULE = 'H-contact';

/** Blocks of an opponent in a front hex, and further tries at a carrier by whoever shares its hex. */
export function contactOffers(state: State): Move<State>[] {
  const carrier = carrierOf(state);
  const pairs = state.players.flatMap((attacker) =>
    figuresOf(state, other(attacker.team))
      .filter((target) => faces(attacker, target) && !sameCell(attacker.cell, target.cell))
      .map((target) => ({ attacker, target })),
  );
  const blocks = choose(
    { id: 'block', label: 'Block', rule: RULE },
    pairs,
    ({ attacker, target }) => ({ id: `${attacker.id}-${target.id}`, label: `${attacker.name} on ${target.name}` }),
    ({ attacker, target }) =>
      asking(
        withAction(state),
        { ask: 'block', attacker: attacker.id, target: target.id },
        `${attacker.name} blocks ${target.name}.`,
      ),
  );
  const isHeld = carrier && figuresOf(state, other(carrier.team)).some(({ cell }) => sameCell(cell, carrier.cell));
  return isHeld
    ? [
        ...blocks,
        action({ id: 'tackle-again', label: 'Try the tackle again', rule: RULE }, () => carried(withAction(state))),
      ]
    : blocks;
}

export function winnerOffers(state: State, kind: 'block' | 'tackle', attacker: Figure, target: Figure): Move<State>[] {
  const label = kind === 'block' ? 'Who wins the shield bash?' : 'Who wins the hand-to-hand?';
  const wins = (winner: Figure): Effect<State> => {
    if (kind === 'tackle' && winner === attacker) {
      const next = withPlayer(state, attacker.id, { tackles: attacker.tackles + 1 });
      return after(`${attacker.name} tackles ${target.name}.`, deadIn(next, target.cell, 'Tackle', RULE));
    }
    const loser = winner === attacker ? target : attacker;
    const text = `${winner.name} gets the better of ${loser.name}.`;
    const headline = kind === 'tackle' ? 'Straight-arm' : undefined;
    return { ...asking(state, { ask: 'shove', winner: winner.id, loser: loser.id }, text), headline };
  };
  return choose(
    { id: `${kind}-winner`, label, detail: 'Fight it out by your own combat rules', next: true, rule: RULE },
    [attacker, target],
    (figure) => ({ id: figure.id, label: figure.name, detail: `ST ${figure.st}, DX ${figure.dx}` }),
    wins,
  );
}

export function shoveOffers(state: State, winner: Figure, loser: Figure): Move<State>[] {
  const ahead = sameCell(winner.cell, loser.cell) ? addCells(winner.cell, SIDE_STEPS.hex[winner.facing]) : loser.cell;
  const aside = neighbors('hex', loser.cell).filter(
    (cell) =>
      asideOf(winner.cell, ahead, cell) !== 0 &&
      zoneOf(state.ground, cell) &&
      !state.players.some((each) => sameCell(each.cell, cell)),
  );
  const next: State = { ...state, pending: undefined };
  const heading = { team: winner.team, rule: RULE };
  const shoves = tapCell(
    { ...heading, id: 'shove', label: `Shove ${loser.name} left or right`, next: true },
    aside,
    (cell) =>
      after(
        `${loser.name} is shoved to ${cellName(state.ground, cell)}.`,
        carried(withPlayer(next, loser.id, { cell }), () => false),
      ),
  );
  const leave = action({ ...heading, id: 'no-shove', label: 'No shove', next: shoves.length === 0 }, () => ({
    state: next,
    text: `${loser.name} stays put.`,
  }));
  return [...shoves, leave];
}
