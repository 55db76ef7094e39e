import { action, type Effect, type Move, type PickedPlayer } from '../../core';
import { spotAndGain, touchdownWords } from '../game/display';
import { following, byName, pick, spot } from '../game/moves';
import { bookedAs, frontOf, GOAL_EDGE_YARDS, standingOf, withDown, type HandRule } from '../game/state';
import { stickMoves } from '../league/stick-race';
import { passesBySticks, thrownBySticks } from '../league/sticks';
import { downAt, endPossession, endTry, incomplete, nextPlay, RULEBOOK, type Tudor } from './series';

const afterCatch = ({ setup }: Tudor): HandRule['offense'] =>
  setup.options.angleAfterCatch ? { may: 'pivot', who: 'holder' } : { may: 'nothing' };

const runOn = (state: Tudor, change: Partial<Tudor['down']>): Tudor => ({
  ...withDown(state, { call: 'run', continues: true, ...change }),
  step: 'board',
});

/** Undefined when no camera has seen who is open. */
function openReceivers({ down }: Tudor, except?: PickedPlayer): string[] | undefined {
  const open = Object.entries(down.report?.receivers ?? {}).filter(([, status]) => status === 'open');
  return open.length > 0 ? open.map(([id]) => id).filter((id) => id !== except?.id) : undefined;
}

function downAtCatch(state: Tudor, place: number): Effect<Tudor> {
  const text =
    place >= 100
      ? `Touchdown: ${touchdownWords(state)}`
      : `Complete${byName(' to', state.down.holder)} and down ${spotAndGain(state, place)}`;
  return following({ text, headline: 'Complete' }, downAt(state, place));
}

function caught(before: Tudor, holder: PickedPlayer, live: boolean, how = 'Complete'): Effect<Tudor> {
  const front = frontOf(before, holder);
  const state = withDown(before, { holder, caught: true, at: front });
  if (front !== undefined && front >= 100 - GOAL_EDGE_YARDS) return downAtCatch(state, 100);
  const said = { text: `${how}${byName(' to', holder)}`, headline: 'Complete' };
  if (live && !standingOf(state, holder)?.fallen) {
    const hands = { rule: 'T-after', offense: afterCatch(state), defense: { may: 'adjust' } } as const;
    return { ...said, state: runOn(state, { hands }) };
  }
  return front === undefined ? { ...said, state: { ...state, step: 'spot-catch' } } : downAtCatch(state, front);
}

function intercepted(before: Tudor, holder: PickedPlayer): Effect<Tudor> {
  const words = { text: `Intercepted${byName(' by', holder)}`, headline: 'Intercepted' };
  if (before.isTry) return following(words, endTry(before, 0));
  const state = bookedAs(before, 'interception');
  const { interception } = state.setup.options;
  if (interception === 'lose-play') return following(words, nextPlay(state, state.ball, 2));
  if (interception !== 'return') return following(words, endPossession(state, 'Interception'));
  const hands = { rule: 'T-after', offense: { may: 'adjust' }, defense: afterCatch(state) } as const;
  const at = frontOf(state, holder);
  return { ...words, state: runOn(state, { holder, returning: true, hands, at, returnedFrom: at }) };
}

const missed = (state: Tudor, text: string): Effect<Tudor> =>
  following({ text, headline: 'Incomplete' }, incomplete(state));

/** The board has stopped with the quarterback free. */
export function stopMoves(state: Tudor): Move<Tudor>[] {
  if (state.down.report?.kind !== 'may-pass') {
    const hands = { rule: 'T-stop', offense: { may: 'nothing' }, defense: { may: 'adjust' } } as const;
    return [
      action({ id: 'incomplete', label: 'Incomplete', next: true, rule: 'T-stop' }, () =>
        missed(state, 'Incomplete: no one was open'),
      ),
      action(
        { id: 'scramble', label: 'Quarterback runs', detail: 'Only on a base that moves', rule: 'T-stop' },
        () => ({
          state: runOn(state, { hands, at: frontOf(state, state.down.holder) }),
          text: 'The quarterback runs',
        }),
      ),
    ];
  }
  const aimed = (target?: PickedPlayer): Tudor => ({ ...withDown(state, { target }), step: 'throw' });
  const naming = {
    id: 'target',
    label: 'Name the receiver',
    next: true,
    side: 'offense',
    among: openReceivers(state),
  } as const;
  const throwAway = action({ id: 'throw-away', label: 'Throw it away', rule: 'T-throw' }, () =>
    missed(state, 'Thrown away'),
  );
  if (passesBySticks(state))
    return [pick({ ...naming, rule: 'G-sticks' }, (target) => thrownBySticks(state, target)), throwAway];
  return [
    pick({ ...naming, rule: 'T-shovel' }, (target) => ({
      state: aimed(target),
      text: byName('The pass is for', target) || 'The receiver is named',
    })),
    action(
      { id: 'no-target', label: 'Throw without naming', detail: 'Any catch is down on the spot', rule: 'T-shovel' },
      () => ({
        state: aimed(),
        text: 'No receiver is named',
      }),
    ),
    throwAway,
  ];
}

export const stickPassMoves = (state: Tudor): Move<Tudor>[] =>
  stickMoves(state, {
    rulebook: RULEBOOK,
    caught: (last, receiver) => caught(last, receiver, true),
    intercepted,
    missed,
  });

/** One tap for what the ball hit first. */
export function throwMoves(state: Tudor): Move<Tudor>[] {
  const { target, report } = state.down;
  const rule = 'T-catch';
  const among = openReceivers(state, target);
  const shovels = report?.offers?.some(({ bases }) => bases.includes(target?.id ?? '')) ?? false;
  const moves: Move<Tudor>[] = [];
  if (target && (shovels || target.id === undefined)) {
    const detail = shovels ? 'Complete without a throw' : 'Within 5 yards, with no defender between';
    const shovel = { id: 'shovel', label: 'Shovel pass', detail, next: shovels, rule: 'T-shovel' };
    moves.push(action(shovel, () => caught(state, target, true, 'Shovel pass')));
  }
  if (target)
    moves.push(action({ id: 'complete', label: 'Complete', next: !shovels, rule }, () => caught(state, target, true)));
  moves.push(action({ id: 'incomplete', label: 'Incomplete', rule }, () => missed(state, 'Incomplete')));
  const interception = { id: 'intercepted', label: 'Intercepted', rule };
  moves.push(
    state.setup.options.interception === 'return' && !state.isTry
      ? pick({ ...interception, side: 'defense' }, (defender) => intercepted(state, defender))
      : action(interception, () => intercepted(state, {})),
  );
  if (among?.length === 0) return moves;
  const label = target ? 'Caught by another' : 'Caught';
  const another = {
    id: 'caught-down',
    label,
    detail: 'Down on the spot',
    side: 'offense',
    among,
    next: !target,
    rule,
  } as const;
  return [...moves, pick(another, (receiver) => caught(state, receiver, false))];
}

export const spotCatchMoves = (state: Tudor): Move<Tudor>[] => [
  spot(
    state,
    { id: 'catch-spot', label: 'Where was it caught?', next: true, suggested: state.ball + 5, rule: 'T-catch' },
    (place) => downAtCatch(state, place),
  ),
];
