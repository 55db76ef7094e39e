import { distance, gapBetween, type Measured } from '../../../geometry';
import type { Play, Player } from '../../core';
import { directionOf, firstMoment, halfDiagonal, TIE_SECONDS, type Field, type Piece } from '../shared/field';
import type { Finding, Limit } from '../shared/law';
import type { Moment } from '../shared/motion';
import { outsidersReach } from '../shared/out-of-picture';
import { watchLimit, type LimitWatch } from './limits';
import type { Outcome } from './outcomes';
import type { Ending } from './ruling';
import { BLINK_SECONDS, couldBeUnseenAt, NEAR_MM, reachOf, unseenAt, watchCount, type LastSeen } from './unseen';

const RECOVERY_MM = 3;

/** Watches for the first base to reach a kicked ball. The receivers are the defense. */
export function watchLooseBall(field: Field, { yard, y }: NonNullable<Play['looseBall']>) {
  const point = { x: field.forwardOf(yard), y: directionOf(field.play.attack) * y };
  const onBoard = { x: directionOf(field.play.attack) * point.x, y };
  const depthMm = field.edge.depthOf(onBoard);
  const ball = { pose: { ...point, heading: 0 }, corners: [{ ...point, radius: 0 }] };
  function room(piece: Piece): number {
    const least = distance(piece, point) - halfDiagonal(field, piece.player);
    return (least > field.base.lengthMm ? least : gapBetween(piece.outline, ball)) - RECOVERY_MM;
  }
  const limit: Limit = { kind: 'recovered', name: 'the ball', room };
  const chasers = new Map<string, { readonly watch: LimitWatch; last: LastSeen }>();
  const count = watchCount(field);
  const missed: Finding[] = [];
  let start: number | undefined;
  let now: number | undefined;

  /** When a player who was not seen between two sightings could first have reached the ball. */
  function missedBetween(from: LastSeen, to?: LastSeen): Finding[] {
    const lateBy = (seen: LastSeen, time: number): number => room(field.place(seen.player)) - reachOf(seen, time);
    const until = to?.time ?? now ?? from.time;
    if (lateBy(from, until) > 0 || !couldBeUnseenAt(field, onBoard, from.time > -Infinity ? from : undefined, to))
      return [];
    const time = firstMoment(Math.max(from.time, start ?? from.time), until, (at) => lateBy(from, at) <= 0);
    return to && lateBy(to, time) > 0 ? [] : [unseenAt(time, 'A player near the ball could not be seen.')];
  }

  function seePlayer(player: Player, moment: Moment, zero: Measured): void {
    const { time } = moment;
    const never = { time: start === time && !player.hidden ? time : -Infinity, player };
    const chaser = chasers.get(player.id) ?? { watch: watchLimit(field, limit), last: never };
    chasers.set(player.id, chaser);
    if (player.hidden) return;
    const piece = field.place(player);
    const seen = { time, player };
    const framesDropped = piece.sigma > 0 && moment.blindSeconds > BLINK_SECONDS;
    if (framesDropped || chaser.last.time < (now ?? time)) missed.push(...missedBetween(chaser.last, seen));
    if (player.mayBeSwapped && room(piece) <= NEAR_MM) {
      missed.push(unseenAt(time - BLINK_SECONDS, 'Two players near the ball may have been mixed up.'));
    }
    chaser.last = seen;
    chaser.watch.see({ time, piece }, moment, zero);
  }

  function see(moment: Moment, zero: Measured): void {
    start ??= moment.time;
    count.see(moment);
    for (const player of moment.bases) seePlayer(player, moment, zero);
    now = moment.time;
  }

  const seen = (): Finding[][] =>
    [...chasers].map(([other, { watch }]) => watch.findings().map((finding) => ({ ...finding, other })));

  function outOfPicture(): Finding[] {
    const time = start ?? 0;
    if (depthMm < 0) return [{ ...unseenAt(time, 'The ball lies outside the picture.'), chance: 1 }];
    const isInReach =
      depthMm < outsidersReach(field) && (count.hasOutsiders('offense') || count.hasOutsiders('defense'));
    return isInReach ? [unseenAt(time, 'A player outside the picture could have reached the ball.')] : [];
  }

  function unseen(): Finding[][] {
    const stillLost = [...chasers.values()].flatMap(({ last }) => (last.time === now ? [] : missedBetween(last)));
    return [[...outOfPicture(), ...missed, ...stillLost].sort((a, b) => a.time - b.time).slice(0, 1), count.findings()];
  }

  function outcomeOf(finding: Finding): Outcome {
    const sideOf = ({ other = '' }: Finding) => chasers.get(other)?.last.player.side;
    const tied = finding.exact
      ? seen().flatMap((each) => each.filter(({ time }) => time <= finding.time + TIE_SECONDS))
      : [];
    const winner = tied.find((each) => sideOf(each) === 'defense') ?? finding;
    const call = { kind: 'recovered', spot: point.x, side: sideOf(winner) };
    return { finding, call, time: winner.time, bases: [winner.other ?? ''], sigmaMm: 0 };
  }

  return { see, seen, unseen, outcomeOf, spot: point.x } satisfies Ending & Record<string, unknown>;
}
