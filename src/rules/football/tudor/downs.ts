import { action, other, type Effect, type Move, type PickedPlayer, type Play } from '../../core';
import { atYard, spotAndGain, withTouchdownLength } from '../game/display';
import { following, byName, pick, setUpMoves, watch, type RunEnd, type Run, type SetUpStep } from '../game/moves';
import { bookedAs, returnedTo, scored, tallied, withDown, withReport } from '../game/state';
import { foulName } from '../shared/words';
import { downAt, endPossession, endTry, incomplete, linedUp, PLAYS, RULEBOOK, type Tudor } from './series';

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
const SET_UP: readonly SetUpStep<Tudor>[] = [
  { step: 'offense-count', label: 'Center placed', detail: 'Starts the 60 seconds', rule: 'T-set' },
  { step: 'defense-count', label: 'Offense set', detail: 'The defense has 10 seconds', rule: 'T-set' },
  { step: 'angles', label: 'Both set', detail: 'Two angles each', rule: 'T-angle' },
];

export function lineUpMoves(state: Tudor): Move<Tudor>[] {
  const called = (call: Play['call'], holder: PickedPlayer, text: string): Effect<Tudor> => ({
    state: { ...state, step: 'board', down: { call, holder } },
    text,
  });
  const common = { side: 'offense', team: state.offense, rule: 'T-call' } as const;
  const passer = { ...common, likelyRole: 'quarterback', obvious: true } as const;
  const mayKick = state.isTry ? state.setup.options.kickedTry : state.play === PLAYS;
  const kick = { ...passer, id: 'field-goal', label: state.isTry ? 'Kick for 1' : 'Field goal', rule: 'T-kick' };
  return [
    pick(
      { ...common, id: 'run', label: 'Run', detail: 'Name the carrier', likelyRole: 'running-back', next: true },
      (holder) => called('run', holder, `Run${byName(' by', holder)}`),
    ),
    pick({ ...passer, id: 'pass', label: 'Pass' }, (holder) => called('pass', holder, 'Pass play')),
    ...(mayKick ? [pick(kick, (holder) => called('field-goal', holder, 'The kicker comes on'))] : []),
    ...setUpMoves(state, SET_UP),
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
      return { state: withDown(state, { continues: true, at: spot }), text: '' };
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
  const { call, report, fake, returning, at = state.ball } = state.down;
  const runSeconds = call === 'field-goal' ? RUSH_SECONDS : undefined;
  const moves = [
    watch(state, { rulebook: RULEBOOK, outcomes: OUTCOMES[call] ?? [], runSeconds }, (run) => {
      const touchback = returning && run.report.kind === 'safety';
      const ending = state.isTry ? run.words : withTouchdownLength(state, run);
      const said = following(
        touchback ? { text: 'Down in the end zone', headline: 'Touchback' } : ending,
        afterRun(state, run),
      );
      // The book has no penalty for a formation, so a foul is noted for the official.
      const fouls = new Set(fake || report ? [] : run.report.fouls?.map(({ kind }) => foulName(kind).toLowerCase()));
      return fouls.size > 0 ? { ...said, text: `${said.text}. At the snap: ${[...fouls].join(', ')}` } : said;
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
      rule: 'T-progress',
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
