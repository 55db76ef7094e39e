import type { Cell } from '../../../geometry';
import type { Ground, TeamIndex } from '../../core';
import { playerOf, type Member, type Squads } from '../shared';

export type ArenaRole = 'goalkeeper' | 'runner' | 'striker' | 'substitute';

export type Athlete = Member & {
  readonly number: number;
  readonly role: ArenaRole;
  readonly status: 'playing' | 'bench' | 'replaced' | 'sent-off' | 'banned';
  readonly captain: boolean;
  /** The ranged attack bonus, for throws and catches. */
  readonly attack: number;
  /** Saved games hold these two keys, so they keep their spelling. */
  readonly touchArmour: number;
  readonly armour: number;
  readonly speedFt: number;
  readonly large: boolean;
  readonly snatchArrows: boolean;
  readonly combatReflexes: boolean;
  readonly yellows: number;
  readonly earlierYellow: boolean;
  readonly readied: boolean;
  readonly spell: boolean;
  readonly triedThisRound: boolean;
  /** Covered on the opponents' side this round. */
  readonly walkedFt: number;
  readonly goals: number;
  readonly throws: number;
  readonly catches: number;
  readonly damage: number;
};

/** The way play is about to begin again, and for whom. */
export type Restart = { readonly team: TeamIndex } & (
  { readonly kind: 'start' | 'goalkeeper' | 'penalty' } | { readonly kind: 'free-ball'; readonly cell: Cell }
);

export type Throw = {
  readonly thrower: string;
  readonly cell: Cell;
  /** The creature aimed at; without one, the square is. */
  readonly target?: string;
  readonly asWeapon?: boolean;
  readonly penalty?: boolean;
};

export type Try = { readonly player: string; readonly cell: Cell; readonly readied: boolean };

/** A throw that has been rolled. `drops` is where a near catch will drop it, unless a second try does better. */
export type Flight = Throw & {
  readonly total: number;
  readonly hit: boolean;
  readonly tries: readonly Try[];
  readonly drops?: Cell;
};

export type FoulCall = { readonly offender: string; readonly cell: Cell; readonly kind: string; readonly rule: string };

/** A question that holds the game up until it is answered. */
export type Pending =
  | { readonly ask: 'throw'; readonly thrown: Throw }
  | { readonly ask: 'interception'; readonly flight: Flight }
  | { readonly ask: 'catch'; readonly tries: readonly Try[] }
  | { readonly ask: 'scatter'; readonly cell: Cell }
  | { readonly ask: 'damage'; readonly player: string }
  | { readonly ask: 'foul'; readonly foul: FoulCall }
  | { readonly ask: 'card'; readonly player: string; readonly red: boolean }
  | { readonly ask: 'substitute'; readonly player: string };

export type ShootOut = {
  readonly series: number;
  readonly leftGoal?: boolean;
  readonly first: TeamIndex;
  readonly order: readonly [readonly string[], readonly string[]];
  readonly taken: number;
  readonly goals: readonly [number, number];
};

type MatchStage =
  | { readonly at: 'call' | 'live' | 'choose-goal' | 'name-throwers' }
  | { readonly at: 'toss'; readonly team: TeamIndex; readonly called: 'heads' | 'tails' }
  | { readonly at: 'pick-goal'; readonly team: TeamIndex }
  | { readonly at: 'restart'; readonly restart: Restart }
  | { readonly at: 'interval'; readonly since: number }
  | { readonly at: 'over'; readonly forfeitedBy?: TeamIndex };

export type State = Squads<Athlete> & {
  readonly ground: Ground;
  readonly stage: MatchStage;
  readonly pending?: Pending;
  /** The team that defends the left goal. */
  readonly left: TeamIndex;
  /** The team that started this period. */
  readonly starter: TeamIndex;
  readonly period: number;
  readonly round: number;
  readonly rounds: number;
  readonly score: readonly [number, number];
  readonly ball: { readonly holder: string } | { readonly holder?: undefined; readonly cell: Cell };
  readonly lastTeam: TeamIndex;
  readonly shootOut?: ShootOut;
};

export const ROLE_NAMES: Readonly<Record<ArenaRole, string>> = {
  goalkeeper: 'Goalkeeper',
  runner: 'Runner',
  striker: 'Striker',
  substitute: 'Substitute',
};

export const playing = ({ players }: State, team?: TeamIndex): Athlete[] =>
  players.filter((player) => player.status === 'playing' && (team === undefined || player.team === team));

/** While a game goes on, each team has a Goalkeeper and a Runner. */
export const inRole = (state: State, team: TeamIndex, role: 'goalkeeper' | 'runner'): Athlete =>
  playing(state, team).find((player) => player.role === role)!;

export const holderOf = (state: State): Athlete | undefined =>
  state.ball.holder ? playerOf(state, state.ball.holder) : undefined;

export const ballCell = (state: State): Cell => ('cell' in state.ball ? state.ball.cell : holderOf(state)!.cell);

export const heldBy = (state: State, { id, team }: Athlete): State => ({
  ...state,
  ball: { holder: id },
  lastTeam: team,
  pending: undefined,
});

export const withEveryone = (state: State, change: Partial<Athlete>): State => ({
  ...state,
  players: state.players.map((player) => ({ ...player, ...change })),
});
