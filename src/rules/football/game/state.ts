import { clamp } from '../../../geometry';
import {
  added,
  other,
  secondsLeft,
  type Attack,
  type Drive,
  type GameSetup,
  type HandsAllowed,
  type PickedPlayer,
  type Play,
  type RunReport,
  type Side,
  type Standing,
  type TeamIndex,
  type Timer,
} from '../../core';
import { appended, listOf, type Chain } from './chain';

export type Clock = Pick<Timer, 'seconds' | 'runningSince'>;
export type HandRule = Pick<HandsAllowed, 'rule' | 'offense' | 'defense'>;

export type TallyKind =
  | 'run'
  | 'catch'
  | 'incomplete'
  | 'sack'
  | 'interception'
  | 'fumble-lost'
  | 'return'
  | 'punt'
  | 'field-goal'
  | 'missed-field-goal'
  | 'penalty'
  | 'first-down';

/** One thing for the box score to count. */
export type Tally = {
  readonly team: TeamIndex;
  readonly kind: TallyKind;
  readonly yards: number;
  /** Nobody saw where the play began, so `yards` means nothing. */
  readonly isUnmeasured?: boolean;
  /** Who ended a run, a catch or a return with the ball. */
  readonly holder?: PickedPlayer;
};

/** The down that is being played. */
export type Down = {
  /** Of the board's latest or coming run. */
  readonly call: Play['call'];
  readonly holder: PickedPlayer;
  readonly continues?: boolean;
  /** The team that began the down on defense has the ball. */
  readonly returning?: boolean;
  readonly caught?: boolean;
  /** Of the board's latest run. */
  readonly report?: RunReport;
  /** Noted at the snap, since a later run of the board has no formation to identify them by. */
  readonly linemen?: readonly string[];
  /** Where the ball was last known to be. */
  readonly at?: number;
  /** Where the return began, if that was seen or marked. */
  readonly returnedFrom?: number;
  readonly hands?: HandRule;
};

/** What both books keep. Places are in yards from the offense's own goal line, so that more is always better for it. */
export type Football = {
  readonly setup: GameSetup;
  readonly period: number;
  readonly offense: TeamIndex;
  readonly attack: Attack;
  /** The line of scrimmage. */
  readonly ball: number;
  readonly down: Down;
  readonly clock: Clock;
  /** When the current step began. */
  readonly since: number;
  readonly score: readonly [number, number];
  readonly scores: Chain<{ readonly team: TeamIndex; readonly period: number; readonly points: number }>;
  readonly tallies: Chain<Tally>;
  /** The drive that is under way, from its first play on. */
  readonly drive?: Drive;
  /** The drives that are over, with how many they are and each team's yards in them. */
  readonly pastDrives: {
    readonly all: Chain<Drive>;
    readonly count: number;
    readonly yards: readonly [number, number];
  };
};

export const NO_DOWN: Down = { call: 'run', holder: {} };

// A goal line's near edge is about this far from its center.
export const GOAL_EDGE_YARDS = 0.1;

export const kickOffState = (setup: GameSetup, ball: number, seconds: number): Football => ({
  setup,
  period: 1,
  offense: 0,
  attack: 'right',
  ball,
  down: NO_DOWN,
  clock: { seconds },
  since: 0,
  score: [0, 0],
  scores: undefined,
  tallies: undefined,
  pastDrives: { all: undefined, count: 0, yards: [0, 0] },
});

export const opposite = (attack: Attack): Attack => (attack === 'right' ? 'left' : 'right');
export const teamOf = ({ offense }: Football, side: Side): TeamIndex => (side === 'offense' ? offense : other(offense));
export const carryingTeam = ({ offense, down }: Football): TeamIndex => (down.returning ? other(offense) : offense);

/** Turns the offense's yards into the field's, and the field's into the offense's. */
export const across = ({ attack }: Football, yard: number): number => (attack === 'right' ? yard : 100 - yard);

export const forBoth = <Value>(valueOf: (team: TeamIndex) => Value): [Value, Value] => [valueOf(0), valueOf(1)];

export const leaderOf = ([first, second]: readonly number[]): TeamIndex | null =>
  first === second ? null : first > second ? 0 : 1;

export const scored = <State extends Football>(state: State, team: TeamIndex, points: number): State => ({
  ...state,
  score: added(state.score, team, points),
  scores: appended(state.scores, { team, period: state.period, points }),
});

export const tallied = <State extends Football>(state: State, kind: TallyKind, rest: Partial<Tally> = {}): State => ({
  ...state,
  tallies: appended(state.tallies, { team: state.offense, kind, yards: 0, ...rest }),
});

export const withDown = <State extends Football>(state: State, change: Partial<State['down']>): State => ({
  ...state,
  down: { ...state.down, ...change },
});

/** Takes in a run of the board that has just ended. */
export function withReport<State extends Football>(state: State, report: RunReport): State {
  const seen = Object.entries(report.players ?? {}).flatMap(([id, { lineman }]) => (lineman ? id : []));
  const linemen = [...(state.down.linemen ?? []), ...seen];
  const eligible = report.receivers && Object.entries(report.receivers).filter(([id]) => !linemen.includes(id));
  const receivers = eligible && Object.fromEntries(eligible);
  return { ...state, down: { ...state.down, report: { ...report, receivers }, linemen, hands: undefined } };
}

export const stopped = (clock: Clock, at: number): Clock => ({ seconds: secondsLeft(clock, at) });
export const running = (clock: Clock, at: number): Clock => ({ runningSince: at, ...clock });

/** Where a player stood when the board last stopped, if a camera saw it. */
export function standingOf({ down }: Football, { id }: PickedPlayer): Standing | undefined {
  const players = down.report?.players;
  return id !== undefined && players && Object.hasOwn(players, id) ? players[id] : undefined;
}

export function frontOf(state: Football, player: PickedPlayer): number | undefined {
  const yard = standingOf(state, player)?.frontYard ?? player.frontYard;
  return yard === undefined ? undefined : across(state, yard);
}

/** Adds a play to the offense's drive, which begins with its first one. */
function drivenTo<State extends Football>(state: State, spot: number, kind: string): State {
  const { offense, attack, ball } = state;
  const play = { fromYard: across(state, ball), toYard: across(state, spot), kind };
  const drive = state.drive ?? { team: offense, attack, startYard: play.fromYard, plays: [], yards: 0 };
  return { ...state, drive: { ...drive, plays: [...drive.plays, play], yards: drive.yards + spot - ball } };
}

export function driveEnded<State extends Football>(state: State, result: string): State {
  const { drive, pastDrives: past } = state;
  if (!drive) return state;
  const all = appended(past.all, { ...drive, result });
  const pastDrives = { all, count: past.count + 1, yards: added(past.yards, drive.team, drive.yards) };
  return { ...state, drive: undefined, pastDrives };
}

export const drivesOf = ({ pastDrives, drive }: Football): Drive[] => [
  ...listOf(pastDrives.all),
  ...(drive ? [drive] : []),
];

export const yardsDriven = ({ pastDrives: { yards }, drive }: Football): readonly [number, number] =>
  drive ? added(yards, drive.team, drive.yards) : yards;

/** Books the defense's return that ended at a spot. */
export function returnedTo<State extends Football>(state: State, spot: number): State {
  const from = state.down.returnedFrom;
  const length = from === undefined ? { isUnmeasured: true } : { yards: Math.min(100, from) - clamp(spot, 0, 100) };
  return tallied(state, 'return', { team: other(state.offense), holder: state.down.holder, ...length });
}

/** Books the offense's run, catch or sack that ended at a spot. */
export function advancedTo<State extends Football>(state: State, spot: number): State {
  const { call, caught, holder } = state.down;
  const yards = spot - state.ball;
  const kind = caught ? 'catch' : call === 'pass' && yards < 0 ? 'sack' : 'run';
  return tallied(drivenTo(state, spot, kind), kind, { yards, holder });
}

/** Books a pass or kick that left the ball where it was. */
export const bookedAs = <State extends Football>(state: State, kind: TallyKind): State =>
  tallied(drivenTo(state, state.ball, kind), kind);
