import { action, type Effect, type Move, type Offer, type PickedPlayer } from '../../core';
import { touchdownWords } from '../game/display';
import { following, byName, pick, spot } from '../game/moves';
import { bookedAs, frontOf, GOAL_EDGE_YARDS, withDown } from '../game/state';
import { stickMoves } from '../league/stick-race';
import { passesBySticks, thrownBySticks } from '../league/sticks';
import { deadBall, incomplete } from './dead-ball';
import { HANDS_OFF, PASS_ACTIONS, reacting, runOn } from './running';
import { RULEBOOK, type Toepro } from './state';

export const BEGINNERS_ATTEMPTS = 3;

const flagged = (state: Toepro, kind: string): Toepro => ({
  ...state,
  flags: [...state.flags, { kind, side: 'offense' }],
});

/** The eligible players who may take the ball, or undefined where no camera has seen them. */
function freeReceivers({ down: { report } }: Toepro): string[] | undefined {
  const free = Object.entries(report?.receivers ?? {})
    .filter(([, status]) => status === 'open' || status === 'behind-quarterback')
    .map(([id]) => id);
  return free.length > 0 || report?.kind === 'no-open-receiver' ? free : undefined;
}

/** Flags a lineman who is too far downfield for a forward throw to this target, or to any. */
function thrownTo(state: Toepro, { id }: PickedPlayer = {}): Toepro {
  const { flags = [], receivers = {} } = state.down.report ?? {};
  const targets = id === undefined ? Object.keys(receivers) : [id];
  const backward = id !== undefined && receivers[id] === 'behind-quarterback';
  const foul = flags.some(
    ({ kind, bases }) => kind === 'ineligible-downfield' && targets.every((target) => bases.includes(target)),
  );
  return foul && !backward ? flagged(state, 'ineligible-downfield') : state;
}

function caught(before: Toepro, receiver: PickedPlayer, at: number): Effect<Toepro> {
  const { ball, setup, down } = before;
  const front = frontOf(before, receiver);
  const inZone = front === undefined || (front <= ball && front >= ball - Number(setup.options.offensiveZoneYards));
  const acts = inZone || down.intended?.id === receiver.id;
  const hands = reacting('P-catch', 'offense', acts ? PASS_ACTIONS : HANDS_OFF);
  const state = withDown(runOn(thrownTo(before, receiver), receiver, 'offense', hands), { caught: true });
  const words = { text: `Complete${byName(' to', receiver)}`, headline: 'Complete' };
  if (front === undefined || front < 100 - GOAL_EDGE_YARDS) return { ...words, state };
  return following({ ...words, text: `Touchdown: ${touchdownWords(state)}` }, deadBall(state, 100, at));
}

function intercepted(before: Toepro, defender: PickedPlayer, at: number): Effect<Toepro> {
  const thrown = thrownTo(before, before.down.intended);
  const booked = before.tryFor ? thrown : bookedAs(thrown, 'interception');
  const state = runOn(booked, defender, 'defense', reacting('P-catch', 'defense', PASS_ACTIONS));
  const words = { text: `Intercepted${byName(' by', defender)}`, headline: 'Intercepted' };
  return (frontOf(before, defender) ?? 50) <= 0 ? following(words, deadBall(state, 0, at)) : { ...words, state };
}

const missed = (state: Toepro, text: string, at: number): Effect<Toepro> =>
  following({ text, headline: 'Incomplete' }, incomplete(state, at));

function throwMoves(state: Toepro, among: string[] | undefined): Move<Toepro>[] {
  const { report, intended, attempts = 0 } = state.down;
  const rule = 'P-catch';
  const free = Object.entries(report?.players ?? {}).filter(
    ([, each]) => each.side === 'defense' && !each.engaged && !each.wasOut,
  );
  const anyone = among?.length !== 0;
  const complete = { id: 'complete', label: 'Complete', detail: 'Name the receiver', next: true, rule };
  const moves = [
    ...(anyone ? [pick({ ...complete, side: 'offense', among }, (who, at) => caught(state, who, at))] : []),
    action({ id: 'incomplete', label: 'Incomplete', next: !anyone, rule }, (at) =>
      missed(thrownTo(state, intended), 'Incomplete', at),
    ),
    pick(
      {
        id: 'intercepted',
        label: 'Intercepted',
        side: 'defense',
        among: free.length > 0 ? free.map(([id]) => id) : undefined,
        rule,
      },
      (who, at) => intercepted(state, who, at),
    ),
    action({ id: 'hit-lineman', label: 'Hit a free lineman', menu: 'Other throws', rule }, (at) =>
      missed(flagged(state, 'ineligible-receiver'), 'The pass hit a lineman', at),
    ),
    spot(
      state,
      {
        id: 'backward',
        label: 'Backward, not caught',
        detail: 'A fumble',
        menu: 'Other throws',
        suggested: state.ball - 10,
        rule,
      },
      (yard): Effect<Toepro> => ({
        state: { ...withDown(state, { at: yard, fumbledByHolder: false }), step: 'fumble' },
        text: 'A backward pass is loose',
        headline: 'Fumble',
      }),
    ),
  ];
  if (!state.setup.options.threeThrows || attempts + 1 >= BEGINNERS_ATTEMPTS) return moves;
  const again = action(
    { id: 'again', label: 'Throw again', detail: 'The best of three counts', rule: 'P-beginner' },
    () => ({
      state: withDown(state, { attempts: attempts + 1 }),
      text: `Throw ${attempts + 2} of ${BEGINNERS_ATTEMPTS}`,
    }),
  );
  return [...moves, again];
}

function aimMoves(state: Toepro, among: string[] | undefined): Move<Toepro>[] {
  const anyone = among?.length !== 0;
  const aim = { id: 'aim', label: 'Name the receiver', next: true, side: 'offense', among, rule: 'G-sticks' } as const;
  return [
    ...(anyone ? [pick(aim, (who) => thrownBySticks(withDown(state, { intended: who }), who))] : []),
    action({ id: 'incomplete', label: 'Throw it away', next: !anyone, rule: 'P-catch' }, (at) =>
      missed(state, 'Thrown away', at),
    ),
  ];
}

/** The race to the target has a report of its own, so a lineman downfield is taken from the throw's. */
export function stickPassMoves(state: Toepro): Move<Toepro>[] {
  const { report, intended } = state.down;
  const thrown = withDown(thrownTo(state, intended), { report: report && { ...report, flags: undefined } });
  return stickMoves(thrown, { rulebook: RULEBOOK, caught, intercepted, missed });
}

function transferMoves(state: Toepro, kind: Exclude<Offer['kind'], 'shovel-pass'>): Move<Toepro>[] {
  const { offers } = state.down.report ?? {};
  const among = offers?.find((offer) => offer.kind === kind)?.bases;
  if (offers && !among) return [];
  const label = kind === 'pitch' ? 'Pitch' : 'Handoff';
  const rule = `P-${kind}`;
  const hands = reacting(rule, 'offense', kind === 'pitch' ? HANDS_OFF : PASS_ACTIONS);
  return [
    pick({ id: kind, label, side: 'offense', among, rule }, (runner) => ({
      state: runOn(state, runner, 'offense', hands),
      text: `${label}${byName(' to', runner)}`,
      headline: label,
    })),
  ];
}

/** The board has stopped with the quarterback free, and the defense has reacted. */
export function passMoves(state: Toepro): Move<Toepro>[] {
  const { holder, report } = state.down;
  const mustRun = report?.kind === 'must-run';
  const rule = 'P-cross';
  const keep = (text: string, allowed: Parameters<typeof reacting>[2]) => (): Effect<Toepro> => ({
    state: runOn(state, holder, 'offense', reacting(rule, 'offense', allowed)),
    text,
  });
  const keepers = [
    action(
      { id: 'keep', label: 'Quarterback runs', detail: 'As it stands', next: mustRun, rule },
      keep('The quarterback runs', HANDS_OFF),
    ),
    action(
      { id: 'scramble', label: 'Scramble', detail: 'After a pivot', rule },
      keep('The quarterback scrambles', { may: 'pivot', who: 'holder' }),
    ),
  ];
  if (!mustRun) {
    return [
      ...(passesBySticks(state) ? aimMoves : throwMoves)(state, freeReceivers(state)),
      ...transferMoves(state, 'pitch'),
      ...transferMoves(state, 'handoff'),
      ...keepers,
    ];
  }
  const threw = action({ id: 'threw-anyway', label: 'Threw forward anyway', menu: 'Other throws', rule }, (at) =>
    missed(flagged(state, 'illegal-forward-pass'), 'A forward pass from past the line', at),
  );
  return [...keepers, threw];
}
