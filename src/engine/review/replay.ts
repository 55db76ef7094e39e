import type { PlayRecord } from '../record/types';

/** How far an official moved a player's outline, in millimeters and degrees. */
export type Nudge = { readonly x: number; readonly y: number; readonly heading: number };

/** What an official saw that the camera did not. Times are the record's. */
export type Corrections = {
  readonly holderId?: string;
  readonly nudges?: Readonly<Record<string, Nudge>>;
  /** Opponents that did not touch the holder at about that time. */
  readonly misses?: readonly { readonly id: string; readonly time: number }[];
  /** The frame on which the play ended, how, and against whom. */
  readonly ending?: { readonly time: number; readonly kind: string; readonly otherId?: string };
};

export const VERDICTS = ['confirmed', 'stands', 'overturned'] as const;

export type Review = {
  readonly verdict: (typeof VERDICTS)[number];
  readonly reason: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly corrections: Corrections;
  /** The call that stands after the review. */
  readonly ruling: PlayRecord['ruling'];
};

/** One play as the booth keeps it, without its video. */
export type Replay = {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly madeAt: number;
  readonly gameId?: string;
  /** As it was first called. It never changes. */
  readonly record: PlayRecord;
  /** The same play, measured again with more care. */
  readonly refined?: PlayRecord;
  readonly review?: Review;
};

export const standingRuling = ({ record, review }: Replay): PlayRecord['ruling'] => review?.ruling ?? record.ruling;
