import { distance, FASTEST_MM_PER_SECOND, type Point } from '../../../geometry';
import type { Frame, Player, Side } from '../../core';
import { UNKNOWN, type Premise } from '../shared/certainty';
import { gapOf, leastGap, roomInBounds, type Field, type TimedPiece } from '../shared/field';
import { FULL_SIDE } from '../shared/formation-checks';
import type { Finding } from '../shared/law';
import { MISSED_BETWEEN_FRAMES, SLOW_FRAME_SECONDS, type Moment } from '../shared/motion';
import { hidingPlaces, isAtEdge, outsidersNear, outsidersReach } from '../shared/out-of-picture';

export const NEAR_MM = 2;
/** The holder may blink out for this long in the open field without harm. */
export const BLINK_SECONDS = 0.11;

const SIDES = ['offense', 'defense'] as const;
const FROM_OUTSIDE = 'A defender outside the picture could have reached the ball carrier.';

export type LastSeen = { readonly time: number; readonly player: Player };

/** Something that the camera cannot rule out, from this time on. */
export const unseenAt = (time: number, doubt: string): Finding => ({ kind: 'unseen', time, chance: UNKNOWN, doubt });

/** How far from where it was seen a base could be at another time. */
export const reachOf = (seen: { readonly time: number }, time: number): number =>
  NEAR_MM + FASTEST_MM_PER_SECOND * Math.abs(time - seen.time);

/**
 * Whether a player could have been at a place while he was unseen, as far as the picture's edge tells. One who left the
 * picture, or had not come into it, was no deeper in it than where he was next found.
 */
export function couldBeUnseenAt(field: Field, place: Point, from?: LastSeen, to?: LastSeen): boolean {
  const wasOutside = from ? isAtEdge(field, from.player) : to && hidingPlaces(field, to.player.side).length > 0;
  if (!wasOutside) return true;
  const foundAtMm = to ? field.edge.depthOf(to.player) + field.base.lengthMm : 0;
  return field.edge.depthOf(place) < Math.max(outsidersReach(field), foundAtMm);
}

/** That no frame is missing between two times. Fewer frames show fewer surprises, which must not pass for better evidence. */
export function filmedThroughout(moments: readonly Moment[], from: number, to: number): Premise {
  const hasGap = moments
    .slice(moments.findLastIndex(({ time }) => time < from) + 1)
    .some(
      ({ time, blindSeconds, running, bases }) =>
        time - blindSeconds < to &&
        blindSeconds > SLOW_FRAME_SECONDS &&
        running > 0.5 &&
        bases.some(({ sigmaMm }) => sigmaMm),
    );
  return {
    chance: hasGap ? 1 - MISSED_BETWEEN_FRAMES : 1,
    doubt: 'The camera gave too few frames at the deciding moment.',
  };
}

/**
 * Counts the players. A side that is not eleven may hold one who was never found, or who is not there, unless the rest
 * of it has room to stand outside the picture.
 */
export function watchCount(field: Field) {
  const most: Record<Side, number> = { offense: 0, defense: 0 };
  let first: { readonly time: number; readonly counts: typeof most } | undefined;
  let isMeasured = false;
  const hasRoomOutside = {
    offense: hidingPlaces(field, 'offense').length > 0,
    defense: hidingPlaces(field, 'defense').length > 0,
  };
  // A drill with a few is no game.
  const isGame = (): boolean => isMeasured && Math.max(most.offense, most.defense) > FULL_SIDE / 2;
  const isShort = (side: Side): boolean => isGame() && most[side] < FULL_SIDE;
  return {
    /** Whether some of a side have not been seen, and are taken to be outside the picture. */
    hasOutsiders: (side: Side): boolean => isShort(side) && hasRoomOutside[side],
    see({ time, bases }: Frame): void {
      const counts = { offense: 0, defense: 0 };
      for (const { side } of bases) most[side] = Math.max(most[side], ++counts[side]);
      first ??= { time, counts };
      isMeasured ||= bases.some(({ sigmaMm }) => sigmaMm);
    },
    findings(): Finding[] {
      if (!first || !isGame()) return [];
      if (SIDES.some((side) => isShort(side) && !hasRoomOutside[side])) {
        return [unseenAt(first.time, 'The camera may have missed a player: it saw too few.')];
      }
      const isOver = Math.max(first.counts.offense, first.counts.defense) > FULL_SIDE;
      return isOver ? [unseenAt(first.time, 'The camera saw too many players: one may not be real.')] : [];
    },
  };
}

/** Keeps the first time at which something that the camera missed could have ended the holder's play. */
export function watchUnseen(field: Field) {
  const trail: TimedPiece[] = [];
  const opponents = new Map<string, LastSeen>();
  const count = watchCount(field);
  let isInOutsidersReach: ((place: Point) => boolean) | undefined;
  let nearEdge: { readonly finding: Finding; readonly opponents: Side } | undefined;
  let start: number | undefined;
  let now = 0;
  let holderLost = false;
  let first: Finding | undefined;

  const earlier = (a: Finding | undefined, b: Finding | undefined) => (a && (!b || a.time <= b.time) ? a : b);
  const within = ({ piece }: TimedPiece, player: Player, mm: number): boolean =>
    leastGap(field, piece.player, player) <= mm && gapOf(piece, field.place(player)) <= mm;
  const couldReach = (holder: TimedPiece, seen: LastSeen | undefined): boolean =>
    !seen || within(holder, seen.player, reachOf(seen, holder.time));

  function missedOpponent(from: LastSeen | undefined, to: LastSeen | undefined): Finding | undefined {
    const since = trail.findLastIndex(({ time }) => time <= (from?.time ?? -Infinity)) + 1;
    const isInReach = (at: TimedPiece): boolean =>
      at.time !== to?.time &&
      couldReach(at, from) &&
      couldReach(at, to) &&
      couldBeUnseenAt(field, at.piece.player, from, to);
    const index = trail.slice(since).findIndex(isInReach);
    if (index < 0) return undefined;
    const end = from ?? to;
    const doubt = end && isAtEdge(field, end.player) ? FROM_OUTSIDE : 'A defender near the ball could not be seen.';
    // A touch comes between two frames, so the doubt starts at the frame before.
    return unseenAt(trail[Math.max(0, since + index - 1)].time, doubt);
  }

  function seeEdge({ time, piece }: TimedPiece, previous = time): void {
    const side = piece.side === 'offense' ? 'defense' : 'offense';
    isInOutsidersReach ??= outsidersNear(field, side);
    if (!nearEdge && isInOutsidersReach(piece.player))
      nearEdge = { finding: unseenAt(previous, FROM_OUTSIDE), opponents: side };
  }

  function missedHolder(found: TimedPiece | undefined, bases: readonly Player[]): Finding | undefined {
    const last = trail.at(-1);
    // It can have gone no further than half the time allows from one end or the other.
    const isClear = (end: TimedPiece, reach: number): boolean =>
      Math.min(roomInBounds(field, end.piece), field.goal - end.piece.front) > reach &&
      !bases.some((each) => each.side !== end.piece.side && within(end, each, reach));
    const harmless =
      last &&
      found &&
      found.time - last.time <= BLINK_SECONDS &&
      distance(last.piece, found.piece) <= reachOf(last, found.time) &&
      [last, found].every((end) => isClear(end, reachOf(last, (last.time + found.time) / 2)));
    if (harmless) return undefined;
    return unseenAt(last?.time ?? start ?? now, 'The ball carrier could not be seen for part of the play.');
  }

  return {
    hasOutsiders: count.hasOutsiders,
    see(frame: Moment, holder: TimedPiece | undefined): void {
      const { time, bases } = frame;
      count.see(frame);
      start ??= time;
      const before = trail.at(-1);
      const previous = before?.time;
      // A holder who jumps further than a base can run was frozen or mistaken in between.
      const framesDropped =
        holder?.piece.sigma &&
        before &&
        (frame.blindSeconds > BLINK_SECONDS || distance(before.piece, holder.piece) > NEAR_MM + reachOf(before, time));
      now = time;
      if (holder && (holderLost || framesDropped)) first = earlier(first, missedHolder(holder, bases));
      holderLost = !holder;
      if (!holder) return;
      trail.push(holder);
      seeEdge(holder, previous);
      for (const player of bases) {
        if (player.mayBeSwapped && !first && within(holder, player, NEAR_MM)) {
          first = unseenAt(time - BLINK_SECONDS, 'Two players near the ball may have been mixed up.');
        }
        if (player.side === holder.piece.side) continue;
        const last = opponents.get(player.id);
        const seen = { time, player };
        if (player.hidden) {
          // One who has never been in sight could be anywhere.
          if (!last) opponents.set(player.id, { time: -Infinity, player });
          continue;
        }
        if (last?.time !== previous) first = earlier(first, missedOpponent(last, seen));
        opponents.set(player.id, seen);
      }
    },
    findings(): Finding[][] {
      const stillLost = [...opponents.values()].map((last) => missedOpponent(last, undefined));
      const outsider = nearEdge && count.hasOutsiders(nearEdge.opponents) ? nearEdge.finding : undefined;
      const missed = [...stillLost, outsider, holderLost ? missedHolder(undefined, []) : undefined].reduce(
        earlier,
        first,
      );
      return [missed ? [missed] : [], count.findings()];
    },
  };
}
