import { action, counted, other, type Effect, type Move, type PickedPlayer, type Play } from '../../core';
import { atYard, spotAndGain, withTouchdownLength } from '../game/display';
import { following, byName, pick, setUpMoves, watch, type RunEnd, type Run, type SetUpStep } from '../game/moves';
import { bookedAs, returnedTo, scored, tallied, withDown, withReport } from '../game/state';
import { withStationaryNoted } from '../league/stationary';
import { isOutOfStoppages, stoppageIn } from '../league/stoppages';
import { foulName } from '../shared/words';
import { withFormationFouls } from './formation-foul';
import { downAt, endPossession, endTry, incomplete, linedUp, playsIn, RULEBOOK, type Tudor } from './series';

const RUSH_SECONDS = 2;

const OUTCOMES: Partial<Record<Play['call'], readonly RunEnd[]>> = {
  run: ['tackle', 'out-of-bounds', 'touchdown', 'fallen', 'safety', 'live'],
  pass: [
    'may-pass',
    'no-open-receiver',
    'sack',
    'past-scrimmage',
    'deep-drop',
    'out-of-bounds',
    'fallen',
    'safety',
    'touchdown',
    'live',
  ],
  'field-goal': ['kick-away', 'roughing-the-kicker'],
};

/** Each is optional: a play may be called at any of them. */
function setUpSteps({ setup: { options } }: Tudor): SetUpStep<Tudor>[] {
  const { offenseSeconds, defenseSeconds, snapPivots } = options;
  return [
    {
      step: 'offense-count',
      label: 'Center placed',
      detail: offenseSeconds ? `Starts the ${offenseSeconds} seconds` : undefined,
      rule: 'T-set',
    },
    {
      step: 'defense-count',
      label: 'Offense set',
      detail: defenseSeconds ? `The defense has ${defenseSeconds} seconds` : undefined,
      rule: 'T-set',
    },
    {
      step: 'angles',
      label: 'Both set',
      detail: snapPivots ? `${counted(Number(snapPivots), 'angle')} each` : 'No angles',
      rule: 'T-angle',
    },
  ];
}

export function lineUpMoves(state: Tudor): Move<Tudor>[] {
  const called = (call: Play['call'], holder: PickedPlayer, text: string): Effect<Tudor> => ({
    state: { ...state, step: 'board', down: { call, holder } },
    text,
  });
  const common = { side: 'offense', team: state.offense, rule: 'T-call' } as const;
  const passer = { ...common, likelyRole: 'quarterback', obvious: true } as const;
  const mayKick = state.isTry ? state.setup.options.kickedTry : state.play === playsIn(state.setup);
  const kick = { ...passer, id: 'field-goal', label: state.isTry ? 'Kick for 1' : 'Field goal', rule: 'T-kick' };
  return [
    pick(
      { ...common, id: 'run', label: 'Run', detail: 'Name the carrier', likelyRole: 'running-back', next: true },
      (holder) => called('run', holder, `Run${byName(' by', holder)}`),
    ),
    pick({ ...passer, id: 'pass', label: 'Pass' }, (holder) => called('pass', holder, 'Pass play')),
    ...(mayKick ? [pick(kick, (holder) => called('field-goal', holder, 'The kicker comes on'))] : []),
    ...setUpMoves(state, setUpSteps(state)),
  ];
}

function returnEnded(state: Tudor, place: number): Effect<Tudor> {
  const defense = other(state.offense);
  const returned = returnedTo(state, place);
  return endPossession(place <= 0 ? scored(returned, defense, 6) : returned, 'Interception');
}

const dead = (state: Tudor, place: number): Effect<Tudor> =>
  state.down.returning ? returnEnded(state, place) : downAt(state, place);

function afterRun(before: Tudor, { report, spot }: Run): Effect<Tudor> {
  const state = withReport(before, report);
  switch (report.kind) {
    case 'live':
      return { state: withDown(state, { continues: true, at: spot, ...stoppageIn(state, report) }), text: '' };
    case 'may-pass':
    case 'no-open-receiver':
      return { state: { ...state, step: 'stop' }, text: '' };
    case 'deep-drop':
      return incomplete(state);
    case 'kick-away':
      return { state: { ...state, step: 'kick' }, text: '' };
    case 'roughing-the-kicker': {
      const yards = (100 - state.ball) / 2;
      const flagged = tallied(state, 'penalty', { team: other(state.offense), yards });
      return {
        state: linedUp(flagged, state.ball + yards),
        text: 'Half the distance to the goal, and the play is run again',
      };
    }
    default:
      return dead(state, spot);
  }
}

export function boardMoves(state: Tudor): Move<Tudor>[] {
  const { call, report, returning, at = state.ball } = state.down;
  const runSeconds = call === 'field-goal' ? RUSH_SECONDS : undefined;
  const isLast = isOutOfStoppages(state);
  const moves = [
    watch(state, { rulebook: RULEBOOK, outcomes: OUTCOMES[call] ?? [], runSeconds, next: !isLast }, (run) => {
      const touchback = returning && run.report.kind === 'safety';
      const ending = state.isTry ? run.words : withTouchdownLength(state, run);
      const said = following(
        touchback ? { text: 'Down in the end zone', headline: 'Touchback' } : ending,
        afterRun(state, run),
      );
      return withFormationFouls(state, run.report, withStationaryNoted(state, run.report, said));
    }),
  ];
  if (call === 'field-goal') {
    moves.push(
      action({ id: 'fake', label: 'Fake: pass', rule: 'T-rush' }, () => ({
        state: withDown(state, { call: 'pass', fake: true }),
        text: 'A fake: it is a pass play',
      })),
    );
  }
  if (call === 'run' && report?.kind === 'live') {
    const text = `Forward progress stopped ${spotAndGain(state, at)}`;
    const ask = {
      id: 'forward-progress',
      label: 'Down here',
      detail: `Forward progress has stopped ${atYard(state, at)}`,
      rule: isLast ? 'G-stoppage' : 'T-progress',
      ...(isLast && { next: true }),
    };
    moves.push(action(ask, () => following({ text, headline: 'Down' }, dead(state, at))));
  }
  return moves;
}

export function kickMoves(state: Tudor): Move<Tudor>[] {
  function kicked(good: boolean, text: string, headline: string): Effect<Tudor> {
    if (state.isTry) return following({ text, headline }, endTry(state, good ? 1 : 0));
    const kind = good ? 'field-goal' : 'missed-field-goal';
    const after = bookedAs(state, kind);
    return following({ text, headline }, endPossession(good ? scored(after, state.offense, 3) : after, foulName(kind)));
  }
  return [
    action({ id: 'good', label: 'Good', next: true, rule: 'T-kick' }, () =>
      kicked(true, 'The kick is good', 'Field goal'),
    ),
    action({ id: 'no-good', label: 'No good', rule: 'T-rush' }, () => kicked(false, 'The kick is no good', 'No good')),
    action({ id: 'blocked', label: 'Blocked', rule: 'T-rush' }, () => kicked(false, 'The kick is blocked', 'Blocked')),
  ];
}
