import type { Foul, Judgement, Offer, PlayScene, ReceiverStatus } from './play';

/** What the game keeps of one run of the board. By taps, only `kind` and `spotYard` are known. */
export type RunReport = {
  readonly kind: string;
  readonly spotYard: number;
  readonly certain?: boolean;
  readonly doubt?: string;
  readonly outOfView?: boolean;
  readonly bases?: readonly string[];
  /** How long the board ran until the ruling. */
  readonly seconds?: number;
  readonly receivers?: Readonly<Record<string, ReceiverStatus>>;
  readonly fouls?: readonly Foul[];
  readonly flags?: readonly Foul[];
  readonly offers?: readonly Offer[];
} & Judgement['ending'];

/** The answer to a `watch` prompt, from a play record. */
export function reportOf(record: Judgement & PlayScene & { readonly frames?: readonly { readonly time: number }[] }): {
  report: RunReport;
} {
  const { ruling, receivers, fouls, flags, offers, ending, frames } = record;
  const { time, ...call } = ruling;
  const seconds = time - (frames?.[0]?.time ?? time);
  return { report: { ...call, seconds, receivers, fouls, flags, offers, ...ending } };
}
