import { secondsLeft, type Timer } from '../../rules/core';

/** The time that rulebooks see. It stands still while officials review and correct, so it falls behind the log's. */
export type GameTime = { readonly lagMs: number; readonly stoppedAt?: number };

export const timeAt = ({ lagMs, stoppedAt }: GameTime, now: number): number => stoppedAt ?? now - lagMs;

export const stoppedTime = (time: GameTime, now: number): GameTime => ({ ...time, stoppedAt: timeAt(time, now) });

export const runningTime = (time: GameTime, now: number): GameTime =>
  time.stoppedAt === undefined ? time : { lagMs: now - time.stoppedAt };

/** A rulebook's timer, for those who go by the log's time. */
export function timerShown(timer: Timer, { lagMs, stoppedAt }: GameTime): Timer {
  const { runningSince, ...still } = timer;
  if (runningSince === undefined) return timer;
  if (stoppedAt === undefined) return { ...timer, runningSince: runningSince + lagMs };
  return { ...still, seconds: secondsLeft(timer, stoppedAt) };
}
