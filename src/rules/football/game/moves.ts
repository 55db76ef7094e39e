import { clamp } from '../../../geometry';
import {
  action,
  clockText,
  offer,
  offering,
  secondsLeft,
  teamName,
  type Description,
  type Effect,
  type Move,
  type PickedPlayer,
  type Prompt,
  type PromptOf,
  type Rulebook,
  type RunReport,
  type TeamIndex,
} from '../../core';
import { callWords } from '../shared/words';
import { across, opposite, running, stopped, type Football } from './state';

type PromptBody<Kind extends Prompt['kind']> = Omit<PromptOf<Kind>, 'kind'>;

type OnAnswer<State, Given> = (given: Given, at: number) => Effect<State>;

/** `go` is given true for heads. */
export const coin = <State>(ask: PromptBody<'coin'>, go: OnAnswer<State, boolean>): Move<State> =>
  offer('coin', ask, ({ face }, at) => go(face === 'heads', at));

export const choice = <State>(ask: PromptBody<'choice'>, go: OnAnswer<State, string>): Move<State> =>
  offer('choice', ask, (answer, at) => go(answer.choice, at));

export const pick = <State>(ask: PromptBody<'player'>, go: OnAnswer<State, PickedPlayer>): Move<State> =>
  offer('player', ask, ({ player }, at) => go(player, at));

/** A place on the field or in an end zone. `suggested` and the answer are in the offense's yards. */
export function spot<State extends Football>(
  state: State,
  ask: Omit<PromptBody<'spot'>, 'least' | 'most'>,
  go: (yard: number, at: number, y?: number) => Effect<State>,
): Move<State> {
  const suggested = across(state, Math.round(clamp(ask.suggested, -5, 105)));
  return offer('spot', { ...ask, least: -10, most: 110, suggested }, ({ yard, y }, at) =>
    go(across(state, yard), at, y),
  );
}

/** `words` and then the player's name, such as "by #22", or nothing if no camera named one. */
export const byName = (words: string, { name, rosterId }: PickedPlayer): string =>
  name ? `${words} ${rosterId || /^(#|the )/.test(name) ? name : `the ${name}`}` : '';

/** Puts what happened before what followed from it. */
export const following = <State>(first: Description, then: Effect<State>): Effect<State> => ({
  ...first,
  ...then,
  text: [first.text, then.text].filter(Boolean).join('. '),
  headline: then.headline ?? first.headline,
  rule: then.rule ?? first.rule,
});

const OUTCOMES = {
  tackle: 'Tackled',
  sack: 'Sacked',
  'out-of-bounds': 'Out of bounds',
  touchdown: 'Touchdown',
  fallen: 'Fell over',
  'turn-around': 'Turned around',
  fumble: 'Fumble',
  'broken-tackle': 'Knocked the tackler over',
  safety: 'Down in own end zone',
  live: 'Still running',
  'may-pass': 'A receiver is open',
  'no-open-receiver': 'No one is open',
  'past-scrimmage': 'Reached the line',
  'must-run': 'Reached the line',
  'deep-drop': 'Dropped over 20 yards',
  'kick-away': 'Kick away',
  'roughing-the-kicker': 'Kicker was touched',
  recovered: 'Receivers recovered',
  'kickers-recovered': 'Kickers recovered',
  caught: 'Complete',
  incomplete: 'Incomplete',
  intercepted: 'Intercepted',
} as const;

export type RunEnd = keyof typeof OUTCOMES;

const SPOT_IS_ASKED: readonly RunEnd[] = [
  'tackle',
  'sack',
  'out-of-bounds',
  'fallen',
  'turn-around',
  'fumble',
  'broken-tackle',
  'live',
];

/** A run of the board that has ended: `spot` is in the offense's yards, and `words` say what happened. */
export type Run = {
  readonly report: RunReport;
  readonly spot: number;
  readonly words: Description;
  readonly at: number;
};

type WatchOptions = {
  readonly rulebook: string;
  readonly outcomes: readonly RunEnd[];
  readonly runSeconds?: number;
  /** False where something else is the obvious next step. */
  readonly next?: boolean;
  readonly play?: Partial<PromptOf<'watch'>['play']>;
  /** Moves the spot, for a book that remembers more of the down than one run of the board. */
  readonly respot?: (spot: number, report: RunReport) => number;
};

/** The board runs, with the camera watching or a coach to tell how it ended. */
export function watch<State extends Football>(
  state: State,
  how: WatchOptions,
  go: (run: Run) => Effect<State>,
): Move<State> {
  const { call, holder, continues, returning, at: lastAt = state.ball } = state.down;
  const play = {
    rulebook: how.rulebook,
    scrimmageYard: across(state, state.ball),
    attack: returning ? opposite(state.attack) : state.attack,
    call,
    holder: { id: holder.id ?? '' },
    options: state.setup.options,
    ...(continues && { continues }),
    ...(returning && { returning }),
    ...how.play,
  };
  const suggested = across(state, clamp(lastAt, 0, 100));
  const goals = { touchdown: returning ? 0 : 100, safety: returning ? 100 : 0 };
  const outcomes = how.outcomes.map((id) => {
    const fixed = id === 'touchdown' || id === 'safety' ? across(state, goals[id]) : undefined;
    const prize = play.looseBall ?? play.target;
    const spotYard = prize?.yard ?? fixed ?? (SPOT_IS_ASKED.includes(id) ? undefined : play.scrimmageYard);
    return { id, label: id === 'live' && prize ? 'Nobody yet' : OUTCOMES[id], spotYard };
  });
  const prompt: Prompt = {
    kind: 'watch',
    id: 'watch',
    label: 'Run the board',
    next: how.next ?? true,
    play,
    outcomes,
    suggested,
    runSeconds: how.runSeconds,
  };
  return {
    prompt,
    go({ answer, at }) {
      const given = answer.report;
      const seen = across(state, outcomes.find(({ id }) => id === given.kind)?.spotYard ?? given.spotYard);
      const place = how.respot?.(seen, given) ?? seen;
      // A ball dragged over a goal line is a score, whatever the call was first called.
      const [ahead, behind] = returning ? [place <= 0, place >= 100] : [place >= 100, place <= 0];
      const dead =
        SPOT_IS_ASKED.includes(given.kind as RunEnd) && !['fumble', 'broken-tackle', 'live'].includes(given.kind);
      const kind = dead && ahead ? 'touchdown' : dead && behind ? 'safety' : given.kind;
      const report = { ...given, kind, spotYard: across(state, place) };
      const words = callWords({ play, ruling: { ...report, certain: true }, receivers: report.receivers });
      const doubt = report.certain === false ? (report.doubt ?? 'An official should look.') : undefined;
      return { ...go({ report, spot: place, words, at }), doubt };
    },
  };
}

export type SetUpStep<State extends { readonly step: string }> = Omit<PromptBody<'action'>, 'id'> & Pick<State, 'step'>;

/** One button for each step of lining up that is still ahead. All but the next go in a menu. */
export function setUpMoves<State extends { readonly step: string }>(
  state: State,
  steps: readonly SetUpStep<State>[],
): Move<State>[] {
  return steps.slice(steps.findIndex(({ step }) => step === state.step) + 1).map(({ step, ...ask }, index) =>
    action({ ...ask, id: step, menu: index > 0 ? 'Setting up' : undefined }, () => ({
      state: { ...state, step },
      text: ask.label,
    })),
  );
}

/** `won` gives the game once a team has won the toss. */
export function tossMove<State extends Football>(
  state: State,
  rule: string,
  won: (team: TeamIndex) => State,
): Move<State> {
  const detail = `Heads: ${teamName(state, 0)}. Tails: ${teamName(state, 1)}.`;
  return coin({ id: 'toss', label: 'Coin toss', detail, next: true, rule }, (heads) => {
    const winner = heads ? 0 : 1;
    const text = `${heads ? 'Heads' : 'Tails'}: ${teamName(state, winner)} win the toss`;
    return { state: won(winner), text, headline: 'Coin toss' };
  });
}

/** Lets an official start, stop and set the game clock. */
export function clockMoves<State extends Football>(state: State, rule: string, mostSeconds: number): Move<State>[] {
  const { clock } = state;
  const common = { menu: 'Clock', rule };
  const toggle =
    clock.runningSince === undefined
      ? action({ ...common, id: 'start-clock', label: 'Start the clock' }, (at) => ({
          state: { ...state, clock: running(clock, at) },
          text: 'The clock is running',
        }))
      : action({ ...common, id: 'stop-clock', label: 'Stop the clock' }, (at) => ({
          state: { ...state, clock: stopped(clock, at) },
          text: 'An official stopped the clock',
        }));
  const suggested = Math.round(secondsLeft(clock, state.since));
  const ask = { ...common, id: 'set-clock', label: 'Set the clock', least: 0, most: mostSeconds, unit: 'seconds' };
  const set = offer<State, 'number'>('number', { ...ask, suggested }, ({ number }) => ({
    state: { ...state, clock: { seconds: number } },
    text: `The clock was set to ${clockText(number)}`,
  }));
  return [toggle, set];
}

/** A rulebook's `prompts` and `apply`, from its moves. A move that changes the step restarts the step's timer. */
export function playedBy<State extends Football & { readonly step: string }>(
  movesOf: (state: State) => Move<State>[],
): Pick<Rulebook<State>, 'prompts' | 'apply'> {
  const { prompts, apply } = offering(movesOf);
  return {
    prompts,
    apply(state, event) {
      const applied = apply(state, event);
      if ('refused' in applied) return applied;
      const { step, down, tallies } = applied.state;
      const movedOn = step !== state.step || down !== state.down || tallies !== state.tallies;
      return movedOn ? { ...applied, state: { ...applied.state, since: event.at } } : applied;
    },
  };
}
