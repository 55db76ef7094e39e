import type { FrameRange } from '../../geometry';
import type { TappedPlay } from '../../rules/core';

/** A play in a video, as the official describes it. */
export type VideoPlay = {
  readonly play: TappedPlay;
  /** The play is the first run of the board from this frame on. */
  readonly first: number;
  /** For a play that `continues`: the frame in which its down lined up, which tells the teams apart. */
  readonly linedUpAt?: number;
  /** The whole video is the play, as with a setup file on the command line. */
  readonly wholeClip?: boolean;
  /** Why a whole clip ends before the board stopped, as its set-up file says. */
  readonly cutOff?: string;
};

/** The down of an earlier run: the frame in which it lined up, and the run's play if that has been judged. */
export type DownBefore = { readonly linedUpAt: number; readonly play?: TappedPlay };

/** The run that comes before a frame in the video, whatever the order in which plays were `judged`. */
export function downBefore(
  runs: readonly FrameRange[],
  judged: readonly VideoPlay[],
  frame: number,
): DownBefore | undefined {
  const runFrom = (first: number): FrameRange | undefined => runs.find(({ last }) => last >= first);
  const previous = runs.findLast(({ last }) => last < frame);
  if (!previous) return undefined;
  const plan = judged.findLast(({ first }) => runFrom(first)?.first === previous.first);
  return { linedUpAt: plan?.linedUpAt ?? previous.first, play: plan?.play };
}
