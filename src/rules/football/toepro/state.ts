import type { PickedPlayer, Side, TeamIndex } from '../../core';
import type { Down, Football } from '../game/state';
import type { StickPass } from '../league/sticks';

export const RULEBOOK = 'toepro';

type LiningUp = 'offense-sets' | 'defense-sets' | 'audibles';

/** A foul that waits to be accepted or declined. */
export type Flag = {
  readonly kind: string;
  readonly side: Side;
  /** Where it happened, for a foul that is enforced from there. */
  readonly spot?: number;
};

export type Toepro = Football & {
  readonly step:
    | LiningUp
    | 'toss'
    | 'first-choice'
    | 'second-choice'
    | 'try-choice'
    | 'free-kick'
    | 'kickers-pivot'
    | 'board'
    | 'pass'
    | 'sticks'
    | 'broken-tackle'
    | 'fumble'
    | 'recovery'
    | 'kick'
    | 'loose-ball'
    | 'over';
  readonly down: Down & {
    /** The kick that this down began with or came to. */
    readonly kick?: 'kickoff' | 'punt' | 'field-goal' | 'fair-catch-kick';
    readonly kickedFrom?: number;
    readonly intended?: PickedPlayer;
    /** The runner's furthest line in the board's earlier runs. */
    readonly furthest?: number;

    /** The ball has changed hands, so whoever ends with it has a first down. */
    readonly changedHands?: boolean;
    /** A loose ball's place across the field; `at` is its place along it. */
    readonly looseY?: number;
    /** The fumble is where the holder was, not at a tapped place. */
    readonly fumbledByHolder?: boolean;
    readonly recovering?: Side;
    /** Beginners' throws or kicks that are already used. */
    readonly attempts?: number;
    readonly bursts?: number;
    readonly stoppages?: number;
    readonly stickPass?: StickPass;
  };
  readonly downNumber: number;
  readonly lineToGain: number;
  /** Where the ball is snapped across the field, in millimeters from the middle. */
  readonly ballY: number;
  readonly tryFor?: 1 | 2;
  /** What kind of free kick is being lined up. */
  readonly freeKick?: 'kickoff' | 'safety-kick' | 'fair-catch-kick';
  /** One more down is played even if time is up, and it may be a free kick at goal. */
  readonly afterFairCatch?: boolean;
  /** In a game that counts plays. */
  readonly playsLeft: number;
  /** When the play clock started, once the offense has set; until then it is `since`. */
  readonly playClockSince?: number;
  readonly timeOuts: readonly [number, number];
  /** The team with the choice after a toss, and what it has settled so far. */
  readonly chooser: TeamIndex;
  readonly chosen?: 'defer' | 'ball' | 'end';
  readonly secondHalfChooser: TeamIndex;
  /** The teams whose overtime possession is behind them. */
  readonly hadBall: readonly TeamIndex[];
  readonly flags: readonly Flag[];
  /** The game as the last down began, for a penalty to go back to. */
  readonly atSnap?: Toepro;
};

export const countsPlays = ({ setup }: Football): boolean => String(setup.options.quarter).endsWith('plays');

/** How many there are before overtime. */
export const periodsIn = ({ setup }: Pick<Football, 'setup'>): number => (setup.options.periods === 'halves' ? 2 : 4);

export const kickoffSpot = ({ setup }: Pick<Football, 'setup'>): number => Number(setup.options.kickoffYard);

/** In plays or in minutes. */
export const periodLength = ({ setup, period }: Pick<Football, 'setup' | 'period'>): number =>
  period > periodsIn({ setup }) ? Number(setup.options.overtime) : parseInt(String(setup.options.quarter), 10);
