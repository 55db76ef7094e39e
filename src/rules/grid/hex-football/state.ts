import type { Cell } from '../../../geometry';
import type { Ground, TeamIndex } from '../../core';
import { playerOf, type Member, type Squads } from '../shared';

export type Figure = Member & {
  readonly number: number;
  readonly facing: number;
  readonly st: number;
  readonly dx: number;
  /** What armor and wounds take off DX to give adjusted DX. */
  readonly dxLoss: number;
  readonly catches: number;
  readonly tackles: number;
  readonly touchdowns: number;
};

/** A pass in the air. Its target is the offense's secret until it lands. */
export type Pass = {
  readonly passer: string;
  readonly from: Cell;
  readonly target: Cell;
  readonly speed: number;
  readonly flown: number;
};

export type Ball =
  | { readonly is: 'held'; readonly by: string }
  | { readonly is: 'flying'; readonly pass: Pass }
  /** `tried` have had their roll for it this turn. */
  | { readonly is: 'down'; readonly cell: Cell; readonly tried: readonly string[] };

export type Transfer = { readonly from: string; readonly to: string; readonly snap?: boolean };

/** A question that holds the game up until it is answered. */
export type Pending =
  | { readonly ask: 'handoff' | 'lateral'; readonly transfer: Transfer }
  | { readonly ask: 'lateral-catch'; readonly catcher: string; readonly miss: number }
  | { readonly ask: 'speed'; readonly target: Cell }
  | { readonly ask: 'accuracy'; readonly passer: string }
  | { readonly ask: 'scatter'; readonly passer: string; readonly miss: number }
  | { readonly ask: 'receiver'; readonly among: readonly string[] }
  | { readonly ask: 'catch' | 'interception'; readonly receiver: string }
  | { readonly ask: 'block' | 'tackle'; readonly attacker: string; readonly target: string }
  | { readonly ask: 'shove'; readonly winner: string; readonly loser: string };

/** The down being played. `team` is the last to have had the ball. */
type DownInPlay = {
  readonly turn: number;
  readonly team: TeamIndex;
  readonly changedHands: boolean;
  /** The ball was won in the winner's own end zone and has not left it, so going down there is a touchback. */
  readonly wonInEndZone: boolean;
  readonly mayPass: boolean;
  /** Nothing has happened since the turn began. */
  readonly quiet: boolean;
  /** The whole turn before this one was quiet. */
  readonly stalled: boolean;
};

export type TeamTotals = { readonly yards: number; readonly firstDowns: number; readonly turnovers: number };

/** Lines lie between columns of hexes, and are counted from the offense's own goal line. */
export type State = Squads<Figure> & {
  readonly ground: Ground;
  readonly stage: 'toss' | 'line-up' | 'live' | 'over';
  readonly pending?: Pending;
  readonly offense: TeamIndex;
  /** The team that attacks to the right. */
  readonly rightward: TeamIndex;
  readonly firstReceiver: TeamIndex;
  readonly line: number;
  readonly lineToGain: number;
  readonly down: number;
  readonly isTry: boolean;
  readonly quarter: number;
  readonly playsLeft: number;
  readonly score: readonly [number, number];
  readonly totals: readonly [TeamTotals, TeamTotals];
  readonly ball: Ball;
  readonly play: DownInPlay;
};

export const adjustedDx = ({ dx, dxLoss }: Figure): number => dx - dxLoss;
export const figuresOf = ({ players }: State, team: TeamIndex): Figure[] =>
  players.filter((each) => each.team === team);
export const carrierOf = (state: State): Figure | undefined =>
  state.ball.is === 'held' ? playerOf(state, state.ball.by) : undefined;
export const withPlay = (state: State, change: Partial<DownInPlay>): State => ({
  ...state,
  play: { ...state.play, ...change },
});
export const withAction = (state: State): State => withPlay(state, { quiet: false });

export const freshPlay = (team: TeamIndex): DownInPlay => ({
  turn: 1,
  team,
  changedHands: false,
  wonInEndZone: false,
  mayPass: true,
  quiet: false,
  stalled: false,
});
