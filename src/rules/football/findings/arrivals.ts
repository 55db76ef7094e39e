import { distance, gapBetween, type Measured } from '../../../geometry';
import { capitalized, type Player, type Side, type Target } from '../../core';
import { directionOf, firstMoment, halfDiagonal, type Field, type Piece } from '../shared/field';
import type { Finding, Limit } from '../shared/law';
import type { Moment } from '../shared/motion';
import { outsidersReach } from '../shared/out-of-picture';
import type { LimitWatch } from './limits';
import { BLINK_SECONDS, couldBeUnseenAt, NEAR_MM, reachOf, unseenAt, watchCount, type LastSeen } from './unseen';

/** Something that lies on the field, to be reached. `kind` is that of its findings, and `name` is such as "the ball". */
type Prize = Pick<Limit, 'kind' | 'name'> & Pick<Target, 'yard' | 'y' | 'radiusMm'>;

/** Watches every base for its arrival at a place, and for arrivals that may have gone unseen. */
export function watchArrivals(
  field: Field,
  { yard, y, radiusMm, kind, name }: Prize,
  watchOne: (limit: Limit) => LimitWatch,
) {
  const point = { x: field.forwardOf(yard), y: directionOf(field.play.attack) * y };
  const onBoard = { x: directionOf(field.play.attack) * point.x, y };
  const depthMm = field.edge.depthOf(onBoard);
  const middle = { pose: { ...point, heading: 0 }, corners: [{ ...point, radius: 0 }] };
  function room(piece: Piece): number {
    const least = distance(piece, point) - halfDiagonal(field, piece.player);
    return (least > field.base.lengthMm ? least : gapBetween(piece.outline, middle)) - radiusMm;
  }
  const limit: Limit = { kind, name, room };
  const chasers = new Map<string, { readonly watch: LimitWatch; last: LastSeen }>();
  const count = watchCount(field);
  const missed: Finding[] = [];
  let start: number | undefined;
  let now: number | undefined;

  /** When a player who was not seen between two sightings could first have arrived. */
  function missedBetween(from: LastSeen, to?: LastSeen): Finding[] {
    const lateBy = (seen: LastSeen, time: number): number => room(field.place(seen.player)) - reachOf(seen, time);
    const until = to?.time ?? now ?? from.time;
    if (lateBy(from, until) > 0 || !couldBeUnseenAt(field, onBoard, from.time > -Infinity ? from : undefined, to))
      return [];
    const time = firstMoment(Math.max(from.time, start ?? from.time), until, (at) => lateBy(from, at) <= 0);
    return to && lateBy(to, time) > 0 ? [] : [unseenAt(time, `A player near ${name} could not be seen.`)];
  }

  function seePlayer(player: Player, moment: Moment, zero: Measured): void {
    const { time } = moment;
    const never = { time: start === time && !player.hidden ? time : -Infinity, player };
    const chaser = chasers.get(player.id) ?? { watch: watchOne(limit), last: never };
    chasers.set(player.id, chaser);
    if (player.hidden) return;
    const piece = field.place(player);
    const seen = { time, player };
    const framesDropped = piece.sigma > 0 && moment.blindSeconds > BLINK_SECONDS;
    if (framesDropped || chaser.last.time < (now ?? time)) missed.push(...missedBetween(chaser.last, seen));
    if (player.mayBeSwapped && room(piece) <= NEAR_MM) {
      missed.push(unseenAt(time - BLINK_SECONDS, `Two players near ${name} may have been mixed up.`));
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
    if (depthMm < 0) return [{ ...unseenAt(time, `${capitalized(name)} lies outside the picture.`), chance: 1 }];
    const isInReach =
      depthMm < outsidersReach(field) && (count.hasOutsiders('offense') || count.hasOutsiders('defense'));
    return isInReach ? [unseenAt(time, `A player outside the picture could have reached ${name}.`)] : [];
  }

  function unseen(): Finding[][] {
    const stillLost = [...chasers.values()].flatMap(({ last }) => (last.time === now ? [] : missedBetween(last)));
    return [[...outOfPicture(), ...missed, ...stillLost].sort((a, b) => a.time - b.time).slice(0, 1), count.findings()];
  }

  const sideOf = ({ other = '' }: Finding): Side | undefined => chasers.get(other)?.last.player.side;

  return { see, seen, unseen, sideOf, point, spot: point.x };
}
