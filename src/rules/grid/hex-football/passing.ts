import { addCells, neighbors, SIDE_STEPS, type Cell } from '../../../geometry';
import { after, asking, choose, counted, offer, tapCell, type Effect, type Move } from '../../core';
import { cellName, cellsOf, named, playerOf, withPlayer } from '../shared';
import { takenBy } from './ball';
import { incomplete } from './downs';
import { ballHex, hexDepth, hexesApart, isInBounds, MEGAHEX_LENGTH } from './field';
import { accuracyRoll, catchRoll, interceptionOf, rollInWords, rollOffer } from './rolls';
import { carrierOf, withPlay, type Figure, type Pass, type State } from './state';
import { matesOf } from './transfers';

const rangeOf = ({ st }: Figure): number => 2 * st * MEGAHEX_LENGTH;
const hexes = (count: number): string => counted(count, 'hex', 'hexes');
const landedIn = (state: State, cell: Cell): State => ({ ...state, ball: { is: 'down', cell, tried: [] } });

export function passOffers(state: State, passer: Figure): Move<State>[] {
  const { team } = passer;
  const targets = cellsOf(state.ground).filter((cell) => {
    const away = hexesApart(passer, { cell });
    return away > 1 && away <= rangeOf(passer) && hexDepth(state, team, cell) > hexDepth(state, team, passer.cell);
  });
  const heading = {
    id: 'pass',
    label: 'Pass',
    detail: 'The target is secret: defense, look away',
    team,
    rule: 'H-pass',
  };
  return tapCell(heading, state.play.mayPass ? targets : [], (target) =>
    asking(state, { ask: 'speed', target }, `${passer.name} picks a target in secret.`),
  );
}

export function speedOffer(state: State, target: Cell): Move<State> {
  const { id, name, st, team, cell } = carrierOf(state)!;
  const heading = {
    id: 'speed',
    label: 'Announce the speed',
    detail: `At most ST: ${hexes(st)} a turn`,
    next: true,
    team,
    rule: 'H-pass',
  };
  return offer(
    'number',
    { ...heading, least: 1, most: st, suggested: st, unit: 'hexes a turn' },
    ({ number: speed }) => ({
      state: withPlay(
        {
          ...state,
          pending: undefined,
          ball: { is: 'flying', pass: { passer: id, from: cell, target, speed, flown: 0 } },
        },
        { mayPass: false, quiet: false },
      ),
      text: `${name} throws at ${hexes(speed)} a turn.`,
      headline: 'Pass',
    }),
  );
}

/** The ball's part of a turn, which follows the figures'. */
export function flown(state: State, pass: Pass): Effect<State> {
  const onward = pass.flown + pass.speed;
  if (onward < hexesApart({ cell: pass.from }, { cell: pass.target })) {
    const next: State = { ...state, ball: { is: 'flying', pass: { ...pass, flown: onward } } };
    return { state: next, text: `The ball flies on, over ${cellName(state.ground, ballHex(next))}.`, rule: 'H-pass' };
  }
  const text = `The pass was meant for ${cellName(state.ground, pass.target)}.`;
  return { ...asking(landedIn(state, pass.target), { ask: 'accuracy', passer: pass.passer }, text), rule: 'H-pass' };
}

function landed(state: State, passer: Figure): Effect<State> {
  const cell = ballHex(state);
  if (!isInBounds(state, cell)) return after('It lands out of bounds.', incomplete(state));
  const near = matesOf(state, passer).filter((each) => hexesApart(each, { cell }) <= 1);
  const text = `It comes down at ${cellName(state.ground, cell)}.`;
  if (near.length === 0) return after(`${text} No receiver is near.`, incomplete(state));
  const among = near.map(({ id }) => id);
  return asking(state, among.length > 1 ? { ask: 'receiver', among } : { ask: 'catch', receiver: among[0] }, text);
}

export const accuracyOffer = (state: State, passer: Figure): Move<State> =>
  rollOffer(
    { id: 'accuracy', label: `Is the pass of ${passer.name} on target?`, rule: 'H-pass' },
    passer,
    accuracyRoll(passer),
    (miss) => (miss > 0 ? asking(state, { ask: 'scatter', passer: passer.id, miss }) : landed(state, passer)),
  );

export const scatterHexes = (state: State): Cell[] => neighbors('hex', ballHex(state));

export function scatterOffer(state: State, passer: Figure, miss: number): Move<State> {
  const detail = `1 die for the numbered direction; it strays ${hexes(miss)}`;
  const heading = {
    id: 'scatter',
    label: 'Which way does it stray?',
    detail,
    next: true,
    team: passer.team,
    rule: 'H-pass',
  };
  return offer('dice', { ...heading, count: 1, sides: 6 }, ({ dice: [die] }) => {
    const [q, r] = SIDE_STEPS.hex[die - 1];
    const cell = addCells(ballHex(state), [q * miss, r * miss]);
    return after(`The direction roll is ${die}.`, landed(landedIn(state, cell), passer));
  });
}

export const receiverOffers = (state: State, among: readonly string[]): Move<State>[] =>
  choose(
    { id: 'receiver', label: 'Who goes for the catch?', next: true, team: state.offense, rule: 'H-catch' },
    among.map((id) => playerOf(state, id)),
    (each) => ({ ...named(each), detail: rollInWords(catchRoll(state, each)) }),
    ({ id, name }) => asking(state, { ask: 'catch', receiver: id }, `${name} goes for it.`),
  );

const caught = (state: State, figure: Figure, headline: string): Effect<State> =>
  takenBy(withPlayer(state, figure.id, { catches: figure.catches + 1 }), figure, headline);

export const catchOffer = (state: State, receiver: Figure): Move<State> =>
  rollOffer(
    { id: 'catch', label: `${receiver.name} catches`, rule: 'H-catch' },
    receiver,
    catchRoll(state, receiver),
    (miss) => {
      if (miss === 0) return caught(state, receiver, 'Complete');
      if (!interceptionOf(state, receiver)) return incomplete(state);
      return asking(state, { ask: 'interception', receiver: receiver.id }, 'The defense has a chance at it.');
    },
  );

export function interceptionOffer(state: State, receiver: Figure): Move<State> {
  const { defender, roll } = interceptionOf(state, receiver)!;
  return rollOffer(
    { id: 'intercept', label: `${defender.name} tries to intercept`, rule: 'H-catch' },
    defender,
    roll,
    (miss) => (miss > 0 ? incomplete(state) : caught(state, defender, 'Intercepted')),
  );
}
