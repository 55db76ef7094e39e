import { distance, turnBetween, type Pose } from '../../geometry';
import type { Frame, Player } from '../../rules/core';
import { judgeRecord } from '../../rules/football/judge/judge';
import type { PlayRecord } from '../record/types';

/** A base hidden for no longer than this is taken to have gone straight. */
const BRIDGED_SECONDS = 0.07;
/** How far a real base strays, in one frame, from the line between its neighbors in time. */
const JITTER_MM = 0.35;

type TimedPlayer = { readonly time: number; readonly player: Player };

function poseAt(time: number, before: TimedPlayer, after: TimedPlayer): Pose {
  const share = (time - before.time) / (after.time - before.time || 1);
  const from = before.player;
  const to = after.player;
  return {
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    heading: from.heading + share * turnBetween(from.heading, to.heading),
  };
}

/** The pose that the frames on both sides suggest, weighed against the frame's own by their errors. */
function refined(
  time: number,
  player: Player,
  before: TimedPlayer | undefined,
  after: TimedPlayer | undefined,
): Player {
  if (!before || !after || player.fallen || player.sigmaMm === undefined) return player;
  const between = poseAt(time, before, after);
  const sigmaMm = Math.hypot(JITTER_MM, before.player.sigmaMm ?? 0, after.player.sigmaMm ?? 0);
  if (player.hidden) {
    return after.time - before.time > BRIDGED_SECONDS
      ? player
      : { ...player, ...between, sigmaMm: 2 * sigmaMm, hidden: undefined };
  }
  // Errors persist from frame to frame, so only a frame much worse than its neighbors gains from them.
  if (player.sigmaMm < sigmaMm || distance(player, between) > 4 * player.sigmaMm) return player;
  const share = player.sigmaMm ** 2 / (player.sigmaMm ** 2 + sigmaMm ** 2);
  return { ...player, ...poseAt(share, { time: 0, player }, { time: 1, player: { ...player, ...between } }), sigmaMm };
}

/** Turns a player around in the frames before the tracker had made up its mind which end is his front. */
function withSettledFronts(frames: readonly Frame[]): Frame[] {
  const later = new Map<string, number>();
  return frames
    .toReversed()
    .map(({ time, bases }) => ({
      time,
      bases: bases.map((player) => {
        const isBackward = Math.abs(turnBetween(player.heading, later.get(player.id) ?? player.heading)) > 135;
        const heading = isBackward ? turnBetween(0, player.heading + 180) : player.heading;
        later.set(player.id, heading);
        return { ...player, heading };
      }),
    }))
    .reverse();
}

/** Measures a play again with the frames on both sides of each, and judges it afresh. */
export function refineRecord(record: PlayRecord): PlayRecord {
  const settled = withSettledFronts(record.frames);
  const sighting = (index: number, id: string): TimedPlayer | undefined => {
    const player = settled[index]?.bases.find((each) => each.id === id && !each.hidden && !each.fallen);
    return player && { time: settled[index].time, player };
  };
  const frames = settled.map(({ time, bases }, index) => ({
    time,
    bases: bases.map((player) => refined(time, player, sighting(index - 1, player.id), sighting(index + 1, player.id))),
  }));
  return judgeRecord({ ...record, frames });
}
