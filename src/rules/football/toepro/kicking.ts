import { action, other, teamName, type Description, type Effect, type Move, type PickedPlayer } from '../../core';
import { atYard } from '../game/display';
import { following, byName, pick, spot, watch } from '../game/moves';
import { across, bookedAs, standingOf, tallied, withDown, type TallyKind } from '../game/state';
import {
  clockStarted,
  deadBall,
  downOver,
  lossOfBall,
  scoredBy,
  touchback,
  TOUCHBACK_SPOT,
  touchbackSpot,
  tryFailed,
  turnedOver,
} from './dead-ball';
import { BEGINNERS_ATTEMPTS } from './passing';
import { runOn } from './running';
import { RULEBOOK, type Toepro } from './state';

const PIVOTS = { rule: 'P-recover', offense: { may: 'pivot' }, defense: { may: 'pivot' } } as const;

const kickedFrom = ({ down, ball }: Toepro): number => down.kickedFrom ?? ball;

/** Books a kick from scrimmage once it is away. */
const booked = (state: Toepro, kind: TallyKind): Toepro => (state.tryFor ? state : bookedAs(state, kind));

const away = (state: Toepro): Toepro =>
  state.down.kick === 'kickoff' ? state : booked(state, state.down.kick === 'punt' ? 'punt' : 'missed-field-goal');

/** The receivers' ball with no return. `yard` is in the kickers' yards. */
function deadKick(before: Toepro, yard: number, words: Description, now: number, ending = {}): Effect<Toepro> {
  const result =
    yard >= 100
      ? touchback(before, lossOfBall(before))
      : turnedOver(before, 100 - Math.max(0.5, yard), lossOfBall(before));
  return following(words, downOver(before, result, now, { uncounted: before.down.kick === 'kickoff', ...ending }));
}

function illegalKickoff(state: Toepro, yard: number, why: string, now: number): Effect<Toepro> {
  const start = Math.min(yard, state.ball + 25, 99);
  const words = {
    text: `Illegal kickoff, ${why}: spotted ${atYard(state, start)}`,
    headline: 'Illegal kickoff',
    rule: 'P-badkick',
  };
  return deadKick(state, start, words, now);
}

function puntOut(state: Toepro, yard: number, how: string, now: number): Effect<Toepro> {
  const words = { text: `${how} ${atYard(state, yard)}`, headline: 'Punt' };
  return deadKick(away(state), yard, words, now, { outOfBounds: true });
}

const isShort = (state: Toepro, yard: number): boolean => state.down.kick === 'kickoff' && yard < state.ball + 10;

function kickersGotIt(state: Toepro, yard: number, now: number): Effect<Toepro> {
  if (state.down.kick !== 'kickoff')
    return deadKick(state, yard, { text: `Downed ${atYard(state, yard)}`, headline: 'Downed' }, now);
  if (isShort(state, yard)) return illegalKickoff(state, yard, 'under 10 yards', now);
  const text = `The kickers recover ${atYard(state, yard)}`;
  return following({ text, headline: 'Kickers recover' }, deadBall(state, yard, now, { uncounted: true }));
}

function returnBy(state: Toepro, returner: PickedPlayer, text: string, now: number): Effect<Toepro> {
  return { state: runOn(clockStarted(state, now), returner, 'defense', PIVOTS), text };
}

function fairCatchMoves(state: Toepro, suggested: number): Move<Toepro>[] {
  const fairCatch = (kicked: Toepro, yard: number, words: Description, now: number): Effect<Toepro> =>
    deadKick({ ...kicked, afterFairCatch: yard < 100 }, yard, words, now, { stopsClock: true });
  const invalid = {
    id: 'invalid-fair-catch',
    label: 'Invalid fair catch',
    detail: 'The deeper of player and ball',
    menu: 'Other kicks',
  };
  return [
    spot(
      state,
      { id: 'fair-catch', label: 'Fair catch', detail: 'Where the ball rests', suggested, rule: 'P-fair' },
      (yard, now) =>
        fairCatch(away(state), yard, { text: `Fair catch ${atYard(state, yard)}`, headline: 'Fair catch' }, now),
    ),
    spot(state, { ...invalid, suggested, rule: 'P-fair' }, (yard, now) => {
      const from = yard >= 100 ? 100 - touchbackSpot(state) : yard;
      const yards = Math.min(5, (100 - from) / 2);
      const flagged = tallied(away(state), 'penalty', { team: other(state.offense), yards });
      const words = { text: `Invalid fair catch: spotted ${atYard(state, from + yards)}`, headline: 'Penalty' };
      return deadKick(flagged, from + yards, words, now, { stopsClock: true, uncounted: true });
    }),
  ];
}

/** The possible results of a kick that may be returned. */
function returnableMoves(state: Toepro, next: boolean): Move<Toepro>[] {
  const { kick } = state.down;
  const suggested = Math.min(90, state.ball + (kick === 'kickoff' ? 55 : 40));
  const kicked = withDown(away(state), { at: suggested });
  const rule = kick === 'punt' ? 'P-punt' : 'P-recover';
  const menu = next ? undefined : 'Other kicks';
  const moves = [
    pick(
      {
        id: 'caught',
        label: 'Returned',
        detail: 'By the player it hit, or the deepest if it flew through',
        side: 'defense',
        next,
        menu,
        rule,
      },
      (who, now) => returnBy(kicked, who, `The kick is returned${byName(' by', who)}`, now),
    ),
    spot(
      state,
      { id: 'landed', label: 'Landed in the field', detail: 'Mark where it lies', suggested, menu, rule },
      (yard, now, y = 0): Effect<Toepro> => {
        if (isShort(state, yard)) return illegalKickoff(state, yard, 'under 10 yards', now);
        const loose = withDown(kicked, { at: yard, looseY: y, continues: true, bursts: 0 });
        return { state: { ...loose, step: 'loose-ball' }, text: `The ball is loose ${atYard(state, yard)}` };
      },
    ),
  ];
  if (!next) return moves;
  const rare = { menu: 'Other kicks', suggested };
  return [
    ...moves,
    action({ id: 'touchback', label: 'Touchback', rule }, (now) => deadKick(kicked, 100, { text: '' }, now)),
    ...fairCatchMoves(state, suggested),
    spot(state, { ...rare, id: 'kickers-touched', label: 'Hit one of the kickers', rule }, (yard, now) =>
      kickersGotIt(kicked, yard, now),
    ),
    spot(
      state,
      { ...rare, id: 'out', label: kick === 'punt' ? 'Bounced out of bounds' : 'Out at the side', rule },
      (yard, now) =>
        kick === 'kickoff'
          ? illegalKickoff(state, yard, 'out of bounds', now)
          : puntOut(state, yard, 'The punt is out', now),
    ),
  ];
}

function goalMoves(state: Toepro): Move<Toepro>[] {
  const { attempts = 0 } = state.down;
  const rule = 'P-fieldgoal';
  const good = action({ id: 'good', label: 'Good', next: true, rule }, (now) =>
    following(
      { text: 'The kick is good' },
      downOver(state, scoredBy(booked(state, 'field-goal'), state.offense, 'Field goal'), now),
    ),
  );
  const noGood = action({ id: 'no-good', label: 'No good', rule }, (now): Effect<Toepro> => {
    const words = { text: 'The kick is no good', headline: 'No good' };
    if (state.tryFor) return following(words, downOver(state, tryFailed(state), now));
    if (state.setup.options.threeKicks && attempts + 1 < BEGINNERS_ATTEMPTS) {
      return {
        state: withDown(state, { attempts: attempts + 1 }),
        text: `No good: kick ${attempts + 2} of ${BEGINNERS_ATTEMPTS}`,
        rule: 'P-beginner',
      };
    }
    return deadKick(away(state), Math.min(kickedFrom(state), 100 - TOUCHBACK_SPOT), words, now);
  });
  return [good, noGood];
}

export function kickMoves(state: Toepro): Move<Toepro>[] {
  const { kick } = state.down;
  if (kick === 'kickoff') return returnableMoves(state, true);
  if (kick === 'fair-catch-kick') return [...goalMoves(state), ...returnableMoves(state, false)];
  const rule = kick === 'punt' ? 'P-punt' : 'P-fieldgoal';
  const blocked = action<Toepro>({ id: 'blocked', label: 'Blocked', detail: 'A fumble', rule }, () => ({
    state: { ...withDown(away(state), { at: kickedFrom(state), fumbledByHolder: true }), step: 'fumble' },
    text: 'The kick is blocked',
    headline: 'Blocked',
  }));
  if (kick === 'field-goal') return [...goalMoves(state), blocked];
  const shank = action(
    { id: 'shank', label: 'Out on the fly', detail: '20 yards from the kick', menu: 'Other kicks', rule: 'P-punt' },
    (now) => puntOut(state, kickedFrom(state) + 20, 'A shank, spotted', now),
  );
  return [...returnableMoves(state, true), blocked, shank];
}

/** The receivers run the board in bursts until a base reaches the ball. */
export function looseBallMoves(state: Toepro): Move<Toepro>[] {
  const { at: yard = state.ball, looseY: y = 0, bursts = 0 } = state.down;
  const watching = {
    rulebook: RULEBOOK,
    outcomes: ['recovered', 'kickers-recovered', 'live'] as const,
    runSeconds: bursts === 0 ? 1 : 3,
    play: { looseBall: { yard: across(state, yard), y } },
  };
  const burst = watch(state, watching, ({ report, at: now }): Effect<Toepro> => {
    const after = withDown(state, { report, bursts: bursts + 1, hands: PIVOTS });
    if (report.kind === 'live') return { state: after, text: 'Nobody has reached the ball' };
    const finder = { id: report.bases?.[0] };
    // A camera says only "recovered", and by whom. An official's correction is taken at its word.
    const byKickers = report.certain !== undefined && standingOf(after, finder)?.side === 'offense';
    if (report.kind === 'kickers-recovered' || byKickers) return kickersGotIt(after, yard, now);
    const returner = standingOf(after, finder)?.side === 'defense' ? finder : {};
    const text = `${teamName(state, other(state.offense))} have the ball ${atYard(state, yard)}`;
    const said = returnBy(after, returner, text, now);
    return {
      ...said,
      state: withDown(said.state, { at: yard, returnedFrom: yard }),
      headline: 'Recovered',
      rule: 'P-recover',
    };
  });
  const leave = action(
    { id: 'dead-ball', label: 'Leave it there', detail: 'The receivers take it without a return', rule: 'P-recover' },
    (now) => deadKick(state, yard, { text: `The ball is dead ${atYard(state, yard)}`, headline: 'Dead ball' }, now),
  );
  return [burst, leave];
}
