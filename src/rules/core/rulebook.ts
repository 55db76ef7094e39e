import type { FieldDiagram } from './field-diagram';
import type { GridDiagram } from './grid-diagram';
import type { Answer, GameEvent, Prompt, TeamIndex } from './prompts';
import type { Team } from './team';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** In the order that they are shown. */
export const RULE_GROUPS = [
  'Length of the game',
  'Clocks',
  'Tackles',
  'Stoppages and pivots',
  'Passing',
  'Lining up',
  'Kicking',
  'Ties',
  'Beginners',
] as const;
export type RuleGroup = (typeof RULE_GROUPS)[number];

export type HouseRule = {
  readonly id: string;
  readonly label: string;
  readonly group?: RuleGroup;
  /** A sentence of help. */
  readonly detail?: string;
  /** The first is the default. */
  readonly values: readonly { readonly value: OptionValue; readonly label: string }[];
  /** Any whole number in this range is allowed besides. */
  readonly range?: { readonly least: number; readonly most: number; readonly step?: number; readonly unit?: string };
  /** What a game that was saved before this rule existed is played by, where that is not the default. */
  readonly unstated?: OptionValue;
};

export type Decider = 'camera' | 'tap' | 'clock' | 'coin' | 'dice' | 'off-board';
export type RuleText = { readonly title: string; readonly text: string; readonly who: readonly Decider[] };

export type GameSetup = {
  readonly teams: readonly [Team, Team];
  /** Every house rule has a value here by the time a rulebook sees it. */
  readonly options: Options;
  /** A playoff game, which may not end level. */
  readonly needsWinner?: boolean;
};

export type Timer = {
  readonly id: string;
  readonly label: string;
  /** Seconds left at `runningSince`, or now if it is stopped. */
  readonly seconds: number;
  /** In the milliseconds of the log's entries. */
  readonly runningSince?: number;
  /** The game clock, as against a count for one step. */
  readonly main?: boolean;
  /** The prompt that becomes the next step at zero. Nothing happens until someone answers it. */
  readonly whenUp?: string;
};

export const secondsLeft = ({ seconds, runningSince }: Pick<Timer, 'seconds' | 'runningSince'>, now: number): number =>
  Math.max(0, seconds - (runningSince === undefined ? 0 : Math.max(0, now - runningSince) / 1000));

export type Scoreboard = {
  readonly score: readonly [number, number];
  /** Such as "2nd quarter". */
  readonly period: string;
  /** Such as "2nd & 7 at the Hawks 34". */
  readonly situation: string;
  readonly possession?: TeamIndex;
  /** For a score bug: `text` is such as "2nd & 7", and `ballOn` such as "Hawks 34". */
  readonly downs?: {
    readonly down: number;
    readonly toGo: number | 'goal';
    readonly text: string;
    readonly ballOn: string;
  };
  /** What the people at the table do now, in a sentence. */
  readonly instruction: string;
  /** Small facts for the score bar, such as whose switch it is or time-outs left. */
  readonly facts: readonly { readonly label: string; readonly value: string; readonly team?: TeamIndex }[];
  readonly timers: readonly Timer[];
  /** Present once the game is over. `winner` is null for a tie; `yards` serves a tournament's tie-breaks. */
  readonly result?: {
    readonly winner: TeamIndex | null;
    readonly text: string;
    readonly yards?: readonly [number, number];
  };
};

export type SheetTable = {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
};

/** What to draw on the board, by the kind of playing surface. */
export type Diagram = FieldDiagram | GridDiagram;

/** What an event meant, in a coach's words. */
export type Description = {
  readonly text: string;
  readonly rule?: string;
  /** A word or two for a banner, such as "Touchdown". Calls have one; steps such as naming a carrier do not. */
  readonly headline?: string;
  /** Why the call is too close to be sure of. */
  readonly doubt?: string;
};

export type Applied<State> = (Description & { readonly state: State }) | { readonly refused: string };

/** A game's rules as pure functions of a state that only the book understands. */
export type Rulebook<State = unknown> = {
  readonly id: string;
  readonly houseRules: readonly HouseRule[];
  readonly rules: Readonly<Record<string, RuleText>>;
  start(setup: GameSetup): State;
  /** Until the game is over there is at least one, and exactly one is `next`. */
  prompts(state: State): Prompt[];
  /** Applies and describes an answer to one of `prompts(state)`. */
  apply(state: State, event: GameEvent): Applied<State>;
  scoreboard(state: State): Scoreboard;
  diagram(state: State): Diagram;
  boxScore(state: State): SheetTable[];
  /** After an overrule, a later entry still stands only if this is what it was, such as whose ball it is. */
  context?(state: State): string;
  /** From the call of a play until all is decided about it. A correction keeps later downs whole, or not at all. */
  isDownUnderWay?(state: State): boolean;
  /** Where in the game a state is, such as which play of which possession. No correction moves an entry out of it. */
  series?(state: State): string;
  /** The kind of play that is under way, such as "Punt", for the score sheet. */
  playName?(state: State): string | undefined;
  /** Answers that open a team's next game, such as a ban. It is `team` in this finished game and `teamNext` there. */
  carryOver?(state: State, team: TeamIndex, teamNext: TeamIndex): { prompt: string; answer: Answer }[];
};

export const withDefaults = (houseRules: readonly HouseRule[], options: Options = {}): Options => ({
  ...Object.fromEntries(houseRules.map(({ id, values }) => [id, values[0].value])),
  ...options,
});

/** A saved game's house rules, with those that it does not state. */
export const asSaved = (houseRules: readonly HouseRule[], options: Options): Options => ({
  ...Object.fromEntries(houseRules.map(({ id, values, unstated }) => [id, unstated ?? values[0].value])),
  ...options,
});

/** Says what is wrong with a choice of house rules, if anything is. */
export function faultInOptions(houseRules: readonly HouseRule[], options: Options): string | undefined {
  for (const [id, value] of Object.entries(options)) {
    const rule = houseRules.find((each) => each.id === id);
    if (!rule) return `there is no house rule "${id}". This rulebook has: ${houseRules.map((r) => r.id).join(', ')}`;
    if (rule.values.some((each) => each.value === value)) continue;
    const { least = 1, most = 0, step = 1 } = rule.range ?? {};
    if (typeof value === 'number' && value >= least && value <= most && (value - least) % step === 0) continue;
    const allowed = rule.range ? `${least} to ${most}` : rule.values.map((each) => each.value).join(', ');
    return `the house rule "${id}" cannot be ${JSON.stringify(value)}. It takes: ${allowed}`;
  }
  return undefined;
}

export const other = (team: TeamIndex): TeamIndex => (team === 0 ? 1 : 0);
export const teamName = ({ setup }: { readonly setup: GameSetup }, team: TeamIndex): string => setup.teams[team].name;

export const added = (pair: readonly [number, number], team: TeamIndex, amount: number): [number, number] =>
  team === 0 ? [pair[0] + amount, pair[1]] : [pair[0], pair[1] + amount];

export function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
