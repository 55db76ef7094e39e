import type { Cell } from '../../../geometry';
import { action, after, asking, offer, other, type Effect, type Heading, type Move } from '../../core';
import { adjoining, cellName, hits, percent, playerOf, withPlayer } from '../shared';
import { areaAt, flightPath, goalAt, isInOwnArea, reaches } from './arena';
import { award, goal } from './restarts';
import { BALL_ARMOR, catchRoll, throwRoll, type Roll } from './rolls';
import { shotTaken } from './shoot-out';
import { heldBy, playing, type Flight, type Athlete, type State, type Throw, type Try } from './state';

/** An interception that falls short by this much or less knocks the ball down. */
const WIDEST_DROP = 4;

export const mayHandle = (state: State, player: Athlete): boolean =>
  player.role !== 'goalkeeper' || isInOwnArea(state, player);

function triesOf(state: State, player: Athlete, cell: Cell, penalty = false): Try[] {
  if (!mayHandle(state, player)) return [];
  const attempt = (readied: boolean): Try => ({ player: player.id, cell, readied });
  return [
    ...(penalty || player.readied ? [attempt(true)] : []),
    ...(penalty || player.combatReflexes || !player.triedThisRound ? [attempt(false)] : []),
  ];
}

/** Whoever can reach the ball over a goal area, in the order that it passes them. */
function interceptions(state: State, { thrower, cell, target, penalty }: Throw): Try[] {
  const from = playerOf(state, thrower);
  const inArea = flightPath(state, from, cell).filter((each) => areaAt(state, each) !== undefined);
  const able = penalty
    ? playing(state, other(from.team)).filter(({ role }) => role === 'goalkeeper')
    : playing(state).filter(({ id }) => id !== thrower && id !== target);
  return able
    .map((player) => ({ player, step: inArea.findIndex((each) => reaches(state, player, each)) }))
    .filter(({ step }) => step >= 0)
    .sort((a, b) => a.step - b.step)
    .flatMap(({ player, step }) => triesOf(state, player, inArea[step], penalty));
}

export function drops(state: State, cell: Cell, rule: string): Effect<State> {
  const text = `The ball drops at ${cellName(state.ground, cell)}.`;
  if (state.shootOut) return after(text, shotTaken(state, false));
  const defenders = goalAt(state, cell);
  if (defenders !== undefined) return after(text, award(state, { kind: 'goalkeeper', team: defenders }));
  return { state: { ...state, ball: { cell }, pending: undefined }, text, headline: 'Loose ball', rule };
}

function caught(state: State, player: Athlete): Effect<State> {
  const text = `${player.name} catches it.`;
  const next = withPlayer(state, player.id, { catches: player.catches + 1 });
  if (state.shootOut) return after(text, shotTaken(next, false));
  const headline = player.team === state.lastTeam ? 'Caught' : player.role === 'goalkeeper' ? 'Saved' : 'Intercepted';
  return { state: heldBy(next, player), text, headline, rule: 'A-catch' };
}

function arrive(state: State, { thrower, cell, target, asWeapon, hit }: Flight): Effect<State> {
  if (!hit) return state.shootOut ? shotTaken(state, false) : asking(state, { ask: 'scatter', cell });
  if (target) {
    const player = playerOf(state, target);
    if (player.snatchArrows && mayHandle(state, player)) return caught(state, player);
    if (asWeapon) return asking(state, { ask: 'damage', player: target });
    const tries = triesOf(state, player, cell);
    return tries.length > 0
      ? asking(state, { ask: 'catch', tries })
      : after(`${player.name} has no catch left.`, drops(state, cell, 'A-catch'));
  }
  if (state.shootOut) return shotTaken(state, true);
  const { role, team } = playerOf(state, thrower);
  const defenders = goalAt(state, cell);
  if (defenders === undefined) return drops(state, cell, 'A-throw');
  if (role === 'runner' && defenders !== team) return goal(state, thrower);
  return {
    ...after('Only the attacking Runner scores.', award(state, { kind: 'goalkeeper', team: defenders })),
    headline: 'No goal',
    rule: 'A-goal',
  };
}

function fly(state: State, flight: Flight, lastTried?: string): Effect<State> {
  const [next] = flight.tries;
  if (flight.drops && next?.player !== lastTried) return drops(state, flight.drops, 'A-catch');
  return next ? asking(state, { ask: 'interception', flight }) : arrive(state, flight);
}

/** `take` is told whether the roll succeeded, its total, and the words for it. */
const rollOffer = (
  heading: Heading,
  { name, team }: Athlete,
  roll: Roll,
  take: (hit: boolean, total: number, said: string) => Effect<State>,
): Move<State> =>
  offer('dice', { next: true, ...heading, team, detail: roll.words, count: 1, sides: 20 }, ({ dice: [die] }) => {
    const total = die + roll.bonus;
    return take(
      hits(die, roll.bonus, roll.target),
      total,
      `${name} rolls ${die}${roll.bonus === 0 ? '' : `, making ${total}`}`,
    );
  });

export function throwOffer(state: State, thrown: Throw): Move<State> {
  const roll = throwRoll(state, thrown);
  const player = playerOf(state, thrown.thrower);
  const heading = { id: 'throw', label: `${player.name} throws`, rule: thrown.penalty ? 'A-penalty' : 'A-throw' };
  return rollOffer(heading, player, roll, (hit, total, said) => {
    const flight = { ...thrown, total, hit, tries: interceptions(state, thrown) };
    const next = { ...withPlayer(state, player.id, { throws: player.throws + 1 }), ball: { cell: thrown.cell } };
    return after(`${said} against AC ${roll.target}: ${hit ? 'on' : 'off'} target.`, fly(next, flight));
  });
}

const spent = (state: State, { player, readied }: Try): State =>
  withPlayer(state, player, readied ? { readied: false } : { triedThisRound: true });

export function interceptionOffers(state: State, flight: Flight): Move<State>[] {
  const [attempt, ...tries] = flight.tries;
  const player = playerOf(state, attempt.player);
  const roll = catchRoll(player, flight.total, `the throw’s ${flight.total}`);
  const isOpponent = player.team !== state.lastTeam;
  const label = `${player.name} reaches for it${attempt.readied ? ' (readied)' : ''}`;
  return [
    rollOffer({ id: 'intercept', label, next: isOpponent, rule: 'A-catch' }, player, roll, (hit, total, rolled) => {
      const said = `${rolled} against ${flight.total}`;
      if (hit) return after(`${said}.`, caught(spent(state, attempt), player));
      const isNear = roll.target - total <= WIDEST_DROP;
      const onward = { ...flight, tries, drops: isNear ? attempt.cell : flight.drops };
      return after(`${said}: ${isNear ? 'a touch' : 'a miss'}.`, fly(spent(state, attempt), onward, player.id));
    }),
    action({ id: 'let-go', label: 'Let it go', next: !isOpponent, team: player.team, rule: 'A-catch' }, () =>
      after(
        `${player.name} lets it go.`,
        fly(state, { ...flight, tries: tries.filter((each) => each.player !== player.id) }, player.id),
      ),
    ),
  ];
}

export function catchOffer(state: State, [attempt, ...tries]: readonly Try[]): Move<State> {
  const player = playerOf(state, attempt.player);
  const roll = catchRoll(player, BALL_ARMOR, `AC ${BALL_ARMOR}`);
  const label = `${player.name} catches${attempt.readied ? ' (readied)' : ''}`;
  return rollOffer({ id: 'catch', label, rule: 'A-catch' }, player, roll, (hit, _, said) => {
    const next = spent(state, attempt);
    const missed =
      tries.length > 0 ? asking(next, { ask: 'catch', tries }, 'One more try.') : drops(next, attempt.cell, 'A-catch');
    return after(`${said} against AC ${BALL_ARMOR}.`, hit ? caught(next, player) : missed);
  });
}

export const scatterSquares = (state: State, cell: Cell): Cell[] =>
  adjoining(state.ground, cell).filter((each) => goalAt(state, each) === undefined);

export function scatterOffer(state: State, cell: Cell): Move<State> {
  const squares = scatterSquares(state, cell);
  const sides = squares.length;
  const again = sides < 8 ? ` With a d8, roll again on anything over ${sides}.` : '';
  const detail = `One of the ${sides} numbered squares: ${percent(1 / sides)} each.${again}`;
  return offer(
    'dice',
    { id: 'scatter', label: 'Where does it land?', detail, next: true, rule: 'A-throw', count: 1, sides },
    ({ dice: [die] }) => after(`The scatter roll is ${die}.`, drops(state, squares[die - 1], 'A-throw')),
  );
}

export function damageOffer(state: State, { id, name, damage, cell }: Athlete): Move<State> {
  const heading = { id: 'damage', label: `Damage to ${name}`, detail: '1d2, nonlethal', next: true, rule: 'A-throw' };
  return offer('dice', { ...heading, count: 1, sides: 2 }, ({ dice: [die] }) =>
    after(
      `${name} takes ${die} nonlethal damage.`,
      drops(withPlayer(state, id, { damage: damage + die }), cell, 'A-throw'),
    ),
  );
}
