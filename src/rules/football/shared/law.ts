import type { Foul, Frame, HouseRule, Offer, ReceiverStatus, Side } from '../../core';
import type { Premise } from './certainty';
import type { Field, Piece } from './field';
import type { Formation } from './formation-checks';

/** Something that may have ended the play, with the chance that it first happened at `time`. */
export type Finding = {
  /** `unseen` is whatever the camera could not rule out. It is never called. */
  readonly kind: string;
  readonly time: number;
  readonly chance: number;
  /** What to tell a coach if it may or may not have happened. */
  readonly doubt: string;
  /** It comes from exact poses, so the rule for ties applies. */
  readonly exact?: boolean;
  /** The opponent who touched, or the player who reached a loose ball. */
  readonly other?: string;
  /** The holder to spot, where that is not the holder at `time`. */
  readonly holder?: Piece;
};

/** One watch's findings exclude each other, so their chances add up to one at most. */
export type Watch = { findings(): readonly Finding[] };

/** A line that the holder may reach, or an angle that it may turn to. */
export type Limit = {
  readonly kind: string;
  /** Such as "the sideline". */
  readonly name: string;
  /** What is left before the limit: zero or less once it is reached. */
  room(holder: Piece): number;
  sigma?(holder: Piece): number;
  /** The limit counts only once this has held. */
  armedBy?(holder: Piece): boolean;
};

/** The first thing that ended a play, before a rulebook names and spots it. */
export type Whistle = {
  readonly field: Field;
  readonly frames: readonly Frame[];
  readonly kind: string;
  readonly time: number;
  readonly holder: Piece;
  readonly touching: readonly Piece[];
  /** The holder's greatest front so far. */
  readonly furthest: number;
};

/** The board as it stopped, with the quarterback still free. */
export type Stop = {
  readonly field: Field;
  readonly holder: Piece;
  readonly pieces: readonly Piece[];
  readonly linemen: readonly Piece[];
  readonly receivers: readonly { readonly piece: Piece; readonly status: ReceiverStatus }[];
  readonly reachedLine: boolean;
  /** Seconds since the holder last touched each teammate with both short of the line. */
  readonly sinceTouch: ReadonlyMap<string, number>;
};

export type Call = {
  readonly kind: string;
  /** In millimeters forward. */
  readonly spot: number;
  /** Who has recovered a loose ball. */
  readonly side?: Side;
  readonly outOfView?: boolean;
  /** Nothing turns on when it happened. */
  readonly isUntimed?: boolean;
  /** What else must hold for the call to be right, given that the play ended so. */
  readonly premises?: readonly Premise[];
};

/** How one rulebook judges a run of the board. */
export type Law = {
  readonly houseRules: readonly HouseRule[];
  /** A receiver who has been out of bounds may not come back. */
  readonly outStaysOut: boolean;
  checkFormation(formation: Formation): void;
  /** Beyond the goal line and the boundaries, which end a play in every book. */
  limits(field: Field): Limit[];
  /** Whether a touch ends a kick's rush. */
  readonly protectsKicker: boolean;
  call(whistle: Whistle): Call;
  stop(stop: Stop): { readonly kind: string; readonly offers: Offer[]; readonly flags: Foul[] };
};
