import { action, other, teamName, type Effect, type Move, type Side } from '../../core';
import { choice, following, spot } from '../game/moves';
import { stopped, tallied, teamOf } from '../game/state';
import { foulName, tenths } from '../shared/words';

import { downOver, firstDown, nextDown, scoredBy, turnedOver } from './dead-ball';
import type { Flag, Toepro } from './state';

type Penalty = {
  readonly yards: number;
  readonly rule: string;
  /** Against the defense. */
  readonly firstDown?: boolean;
  readonly lossOfDown?: boolean;
};

const FORMATION: Penalty = { yards: 5, rule: 'P-offside' };
const PENALTIES: ReadonlyMap<string, Penalty> = new Map([
  ['delay-of-game', { yards: 5, rule: 'P-timers' }],
  ['illegal-procedure', { yards: 5, rule: 'P-snap' }],
  ['unsportsmanlike', { yards: 15, rule: 'P-referee', firstDown: true }],
  ['offensive-holding', { yards: 10, rule: 'P-flags' }],
  ['defensive-holding', { yards: 5, rule: 'P-flags', firstDown: true }],
  ['illegal-block', { yards: 10, rule: 'P-flags' }],
  ['crackback', { yards: 15, rule: 'P-flags' }],
  ['assisting', { yards: 10, rule: 'P-flags' }],
  ['foul-in-own-end-zone', { yards: 0, rule: 'P-safety' }],
  ['illegal-forward-pass', { yards: 5, rule: 'P-cross', lossOfDown: true }],
  ['ineligible-receiver', { yards: 5, rule: 'P-catch', lossOfDown: true }],
  ['ineligible-downfield', { yards: 5, rule: 'P-downfield' }],
]);

const penaltyFor = (kind: string): Penalty => PENALTIES.get(kind) ?? FORMATION;

const flagWords = (state: Toepro, { kind, side }: Flag): string =>
  `${foulName(kind)}, ${teamName(state, teamOf(state, side))}`;

/** Walks off a penalty from a game that stands ready for a snap or kick. */
function enforced(before: Toepro, flag: Flag, at: number): Effect<Toepro> {
  const { kind, side, spot: foulSpot } = flag;
  const penalty = penaltyFor(kind);
  const onOffense = side === 'offense';
  // A block by the defense has a spot only on a return, and the returners keep the ball.
  const onReturn = !onOffense && foulSpot !== undefined && !before.tryFor;
  const from = onReturn
    ? Math.min(foulSpot, 99)
    : Math.min(before.ball, (onOffense ? foulSpot : undefined) ?? Infinity);
  const yards = Math.max(0, Math.min(penalty.yards, (onOffense ? from : 100 - from) / 2));
  const ball = onOffense ? from - yards : from + yards;
  const state = tallied({ ...before, clock: stopped(before.clock, at) }, 'penalty', {
    team: teamOf(before, side),
    yards,
  });
  const words = { text: `${flagWords(before, flag)}: ${tenths(yards)} yards`, headline: 'Penalty', rule: penalty.rule };
  const asPenalty = (said: Effect<Toepro>): Effect<Toepro> => ({
    ...following(words, said),
    headline: words.headline,
    rule: words.rule,
  });

  if (onOffense && (from <= 0 || kind === 'foul-in-own-end-zone')) {
    const safety = downOver(state, scoredBy(state, other(state.offense), 'Safety'), at, { uncounted: true });
    return following({ text: `${flagWords(before, flag)}: a safety` }, safety);
  }
  if (onReturn) return asPenalty(turnedOver(state, 100 - Math.max(0.5, ball), 'Turnover'));
  if (state.freeKick) return { ...words, state: { ...state, step: 'free-kick', ball } };
  if (penalty.firstDown && !onOffense && !state.tryFor) {
    return asPenalty({
      state: firstDown(tallied(state, 'first-down'), state.offense, ball),
      text: 'Automatic first down',
    });
  }
  const next = nextDown(state, ball, penalty.lossOfDown ? 1 : 0);
  return asPenalty(
    penalty.lossOfDown ? following({ text: 'Loss of down' }, downOver(state, next, at, { uncounted: true })) : next,
  );
}

/** The down is over, and the other team takes the penalty or the play. */
export function decisionMoves(state: Toepro): Move<Toepro>[] {
  const { flags, atSnap = state, timeOuts, period } = state;
  const back = {
    ...atSnap,
    flags: [],
    atSnap: undefined,
    timeOuts: period === atSnap.period ? timeOuts : atSnap.timeOuts,
  };
  const decline = action({ id: 'decline', label: 'Decline', detail: 'The play stands', rule: 'P-flags' }, () => ({
    state: { ...state, flags: [] },
    text: `${flagsInWords(state)}: declined, and the play stands`,
    headline: 'Declined',
  }));
  if (flags.some(({ side }) => side !== flags[0].side)) {
    const offset = action(
      { id: 'offset', label: 'Offsetting fouls', detail: 'Replay the down', next: true, rule: 'P-flags' },
      () => ({
        state: back,
        text: `${flagsInWords(state)}. The fouls offset, and the down is replayed`,
        headline: 'Offsetting',
      }),
    );
    return [offset, decline];
  }
  const team = other(teamOf(atSnap, flags[0].side));
  const accepts = flags.map((flag, index) => {
    const ask = { id: index === 0 ? 'accept' : `accept-${index + 1}`, label: 'Accept', next: index === 0, team };
    return action({ ...ask, detail: enforced(back, flag, state.since).text }, (at) => enforced(back, flag, at));
  });
  return [...accepts, decline];
}

export const flagsInWords = (state: Toepro): string =>
  state.flags.map((flag) => flagWords(state.atSnap ?? state, flag)).join('; ');

const sideChoices = (state: Toepro) =>
  (['offense', 'defense'] as const).map((id) => ({ id, label: `On ${teamName(state, teamOf(state, id))}` }));

/** Fouls while the teams line up, which are walked off at once. */
export function deadBallFlagMoves(state: Toepro): Move<Toepro>[] {
  return ['delay-of-game', 'illegal-procedure', 'illegal-formation', 'unsportsmanlike'].map((kind) =>
    choice({ id: kind, label: foulName(kind), choices: sideChoices(state), menu: 'Flags' }, (side, at) =>
      enforced({ ...state, atSnap: undefined }, { kind, side: side as Side }, at),
    ),
  );
}

/** Fouls in the down that is being played, or in the one that has just ended. */
export function playFlagMoves(state: Toepro, downIsOver: boolean): Move<Toepro>[] {
  const { atSnap } = state;
  if (!atSnap) return [];
  const ask = (kind: string) => ({
    id: downIsOver ? `late-${kind}` : kind,
    label: foulName(kind),
    menu: downIsOver ? 'Flags on the last play' : 'Flags',
    rule: penaltyFor(kind).rule,
    isOnLastDown: downIsOver,
  });
  const thrown = (flag: Flag): Effect<Toepro> => ({
    state: { ...state, flags: [...state.flags, flag] },
    text: `Flag: ${flagWords(atSnap, flag)}`,
    headline: 'Flag',
  });
  const onSide = (kind: string, side: Side): Move<Toepro> => action(ask(kind), () => thrown({ kind, side }));
  const atSpot = (kind: string, side: Side, more = {}): Move<Toepro> =>
    spot(atSnap, { ...ask(kind), suggested: atSnap.ball, detail: 'Mark where it happened', ...more }, (yard) =>
      thrown({ kind, side, spot: yard }),
    );
  const returned = downIsOver ? state.tallies?.last.kind === 'return' : state.down.returning;
  const onReturn = { id: `${ask('illegal-block').id}-on-return`, label: 'Illegal block on the return' };
  return [
    onSide('offensive-holding', 'offense'),
    onSide('defensive-holding', 'defense'),
    onSide('assisting', 'offense'),
    atSpot('illegal-block', 'offense'),
    atSpot('crackback', 'offense'),
    ...(returned ? [atSpot('illegal-block', 'defense', onReturn)] : []),
    ...(atSnap.ball < 20 ? [onSide('foul-in-own-end-zone', 'offense')] : []),
    ...['offside', 'illegal-procedure', 'delay-of-game', 'unsportsmanlike'].map((kind) =>
      choice({ ...ask(kind), choices: sideChoices(atSnap) }, (side) => thrown({ kind, side: side as Side })),
    ),
  ];
}
