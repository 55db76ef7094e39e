import {
  action,
  counted,
  other,
  teamName,
  type Effect,
  type Move,
  type PickedPlayer,
  type Play,
  type TeamIndex,
} from '../../core';
import { following, byName, pick, setUpMoves, type SetUpStep } from '../game/moves';
import { stopped, withDown } from '../game/state';
import { clockStarted, linedUp, snapped } from './dead-ball';
import { endPeriod, freeKickBy } from './periods';
import { countsPlays, periodsIn, type Toepro } from './state';

const FIELD_GOAL_RANGE = 50;
/** Where a kicker is taken to stand when no camera saw it. */
const KICKER_DEPTH = { punt: 15, 'field-goal': 8 };

export const audibles = ({ setup: { options } }: Toepro): string =>
  options.snapPivots ? `Up to ${counted(Number(options.snapPivots), 'audible')}` : 'No audibles';

function setUpSteps(state: Toepro): SetUpStep<Toepro>[] {
  const { defenseSeconds } = state.setup.options;
  const detail = defenseSeconds ? `The defense has ${defenseSeconds} seconds` : undefined;
  return [
    { step: 'defense-sets', label: 'Offense set', detail, rule: 'P-timers' },
    { step: 'audibles', label: 'Defense set', detail: audibles(state), rule: 'P-snap' },
  ];
}

/** The call that a coach is likeliest to want, which takes the fewest taps. */
function likelyCall(state: Toepro): Play['call'] {
  if (state.tryFor) return state.tryFor === 1 ? 'field-goal' : 'run';
  if (state.down.intended) return 'pass';
  const [own, theirs] = [state.offense, other(state.offense)].map((team) => state.score[team]);
  const mustGo = state.period >= periodsIn(state) && own < theirs;
  if (state.downNumber < 4 || mustGo) return 'run';
  return state.ball >= 100 - FIELD_GOAL_RANGE ? 'field-goal' : 'punt';
}

export function lineUpMoves(state: Toepro): Move<Toepro>[] {
  const { offense, ball, tryFor, down, downNumber, playClockSince = state.since } = state;
  const likely = likelyCall(state);
  function call(
    id: Exclude<Play['call'], 'kickoff'>,
    label: string,
    rule: string,
    words: (holder: PickedPlayer) => string,
  ) {
    const kick = id === 'punt' || id === 'field-goal' ? { kick: id, kickedFrom: ball - KICKER_DEPTH[id] } : undefined;
    const who =
      id === 'run'
        ? ({ likelyRole: 'running-back', detail: 'Name the runner' } as const)
        : ({ likelyRole: 'quarterback', obvious: true } as const);
    const menu = kick && id !== likely && downNumber < 4 ? 'Kicks' : undefined;
    return pick(
      { ...who, id, label, side: 'offense', team: offense, next: id === likely, menu, rule },
      (holder, at) => {
        const begun = snapped(state, 'board', { call: id, holder, intended: down.intended, ...kick });
        return { state: id === 'punt' ? begun : clockStarted(begun, at), text: words(holder) };
      },
    );
  }
  const intend = {
    id: 'intend',
    label: 'Name a receiver',
    detail: 'For pass actions downfield',
    side: 'offense',
    likelyRole: 'receiver',
  } as const;
  const freeKick = action({ id: 'fair-catch-kick', label: 'Free kick at goal', rule: 'P-fair' }, () => ({
    state: freeKickBy(state, offense, ball, 'fair-catch-kick'),
    text: 'A free kick at goal',
  }));
  return [
    call('run', 'Run', 'P-runner', (runner) => `Run${byName(' by', runner)}`),
    call('pass', 'Pass', 'P-pass', () => 'Pass play'),
    ...(tryFor ? [] : [call('punt', 'Punt', 'P-punt', () => 'The punter comes on')]),
    ...(tryFor === 1 || (!tryFor && ball >= 100 - FIELD_GOAL_RANGE)
      ? [call('field-goal', tryFor ? 'Kick' : 'Field goal', 'P-fieldgoal', () => 'The kicker comes on')]
      : []),
    ...(state.afterFairCatch ? [freeKick] : []),
    pick({ ...intend, rule: 'P-catch' }, (intended) => ({
      state: withDown({ ...state, playClockSince }, { intended }),
      text: byName('The pass is for', intended) || 'A receiver is named',
    })),
    ...setUpMoves({ ...state, playClockSince }, setUpSteps(state)),
  ];
}

export function freeKickMoves(state: Toepro): Move<Toepro>[] {
  const kick = state.freeKick === 'fair-catch-kick' ? state.freeKick : 'kickoff';
  const ask = {
    id: 'kick-off',
    label: 'Ready to kick',
    side: 'offense',
    likelyRole: 'quarterback',
    obvious: true,
  } as const;
  const set = action(
    { id: 'kickers-pivot', label: 'Both set', detail: 'The kickers may pivot two', rule: 'P-kickoff' },
    (): Effect<Toepro> => ({ state: { ...state, step: 'kickers-pivot' }, text: 'Both set' }),
  );
  return [
    ...(state.step === 'free-kick' ? [set] : []),
    pick({ ...ask, next: true, team: state.offense, rule: 'P-kickoff' }, (holder) => ({
      state: snapped(state, 'kick', { call: 'kickoff', holder, kick }),
      text: `${teamName(state, state.offense)} kick${kick === 'kickoff' ? ' off' : ' at goal'}`,
    })),
  ];
}

export function tryMoves(state: Toepro): Move<Toepro>[] {
  const lineUp = (tryFor: 1 | 2, ball: number, text: string) => (): Effect<Toepro> => ({
    state: { ...linedUp(state), tryFor, ball },
    text,
  });
  return [
    action(
      { id: 'try-for-1', label: 'Kick for 1', detail: 'From the 15', next: true, rule: 'P-fieldgoal' },
      lineUp(1, 85, 'The try is a kick'),
    ),
    action(
      { id: 'try-for-2', label: 'Go for 2', detail: 'From the 2', rule: 'P-fieldgoal' },
      lineUp(2, 98, 'Going for two'),
    ),
  ];
}

/** What can be done about time between downs. */
export function timeMoves(state: Toepro): Move<Toepro>[] {
  const timeOut = (team: TeamIndex): Move<Toepro> =>
    action(
      { id: `time-out-${team}`, label: `Time-out, ${teamName(state, team)}`, menu: 'Clock', team, rule: 'P-period' },
      (at) => ({
        state: {
          ...state,
          since: at,
          playClockSince: undefined,
          clock: stopped(state.clock, at),
          timeOuts: [state.timeOuts[0] - Number(team === 0), state.timeOuts[1] - Number(team === 1)],
        },
        text: `Time-out, ${teamName(state, team)}`,
        headline: 'Time-out',
      }),
    );
  const end = action({ id: 'end-period', label: 'End the period', menu: 'Clock', rule: 'P-period' }, () =>
    following({ text: '', headline: 'Time' }, endPeriod({ ...state, atSnap: undefined, afterFairCatch: false })),
  );
  const timeOuts = ([0, 1] as const).filter((team) => state.timeOuts[team] > 0).map(timeOut);
  return countsPlays(state) || state.tryFor ? timeOuts : [...timeOuts, end];
}
