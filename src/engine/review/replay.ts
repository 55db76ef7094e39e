import type { Corrections } from '../../rules/football/judge/corrections';
import type { PlayRecord } from '../record/types';

export const VERDICTS = ['confirmed', 'stands', 'overturned'] as const;

/** Why a play does not count in its game. */
export const ASIDES = ['on-hold', 'struck-out', 'undone'] as const;
export type Aside = (typeof ASIDES)[number];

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
  /** The call that stands, and the first, as the game's score sheet has them. */
  readonly words?: { readonly headline?: string; readonly text: string; readonly first?: string };
  readonly aside?: Aside;
  /** When its game last changed any of that, in milliseconds since 1970. */
  readonly asOf?: number;
};

export const standingRuling = ({ record, review }: Replay): PlayRecord['ruling'] => review?.ruling ?? record.ruling;
