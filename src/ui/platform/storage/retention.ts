import type { Aside, Review } from '../../../engine/review/replay';
import type { InGame } from '../../../engine/review/standing';
import type { Ruling } from '../../../rules/core';
import type { Corrections } from '../../../rules/football/judge/corrections';

/** What the list of plays shows, all that deciding what to drop needs, and what changes too often to pack with the tracks. */
export type PlayListing = {
  readonly id: string;
  readonly title: string;
  readonly madeAt: number;
  readonly gameId?: string;
  readonly ruling: Ruling;
  readonly verdict?: Review['verdict'];
  readonly aside?: Aside;
  /** What its game last said of it, which overrides the three above. */
  readonly inGame?: InGame;
  /** Corrections that have had no ruling yet. */
  readonly draft?: Corrections;
  /** Too close to call, ruled on, or opened in the booth. */
  readonly disputed: boolean;
  readonly videoBytes: number;
};

const VIDEO_CAP_BYTES = 2e9;

/** Tracks are small, and outlive their video. */
const MOST_PLAYS = 2000;

/** Video never takes more than half of what the browser grants, which leaves the games their room. */
export const videoCap = (quotaBytes = Infinity): number => Math.min(VIDEO_CAP_BYTES, quotaBytes / 2);

export const videoBytesOf = (plays: readonly PlayListing[]): number =>
  plays.reduce((sum, { videoBytes }) => sum + videoBytes, 0);

const leastWantedFirst = (plays: readonly PlayListing[]): PlayListing[] =>
  plays.toSorted((a, b) => Number(a.disputed) - Number(b.disputed) || a.madeAt - b.madeAt);

/** The plays whose video must go to leave at most `roomBytes`: the oldest undisputed first. */
export function videosToDrop(plays: readonly PlayListing[], roomBytes: number): PlayListing[] {
  let bytes = videoBytesOf(plays);
  return leastWantedFirst(plays).filter(({ videoBytes }) => {
    if (videoBytes === 0 || bytes <= roomBytes) return false;
    bytes -= videoBytes;
    return true;
  });
}

/** The plays that must go altogether to make room for one more. */
export const playsToDrop = (plays: readonly PlayListing[]): PlayListing[] =>
  leastWantedFirst(plays).slice(0, Math.max(0, plays.length + 1 - MOST_PLAYS));
