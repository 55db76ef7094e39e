import { chanceAtMost, degrees, distance, radians, separation, turnBetween, type Measured } from '../../../geometry';
import type { Player } from '../../core';
import {
  firstMoment,
  gapOf,
  halfDiagonal,
  leastGap,
  pieceBetween,
  TOUCH_MM,
  type Field,
  type Piece,
  type TimedPiece,
} from '../shared/field';
import type { Finding, Watch } from '../shared/law';
import type { Moment } from '../shared/motion';
import { Meetings } from './measured-contact';

/** A push within this of a base's heading comes from its front, or goes into its back. */
export const FRONT_DEGREES = 45;
/** One standard deviation of the direction of a push between measured bases, beyond that of their headings. */
const PUSH_SIGMA_DEGREES = 4;
const GRAZE = 'A defender came within a hair of the ball carrier: too close to call.';

const SWEEP_STEP_MM = 0.5;
const MOST_SWEEP_STEPS = 400;

/** How far off a base's heading is the push of the defender on the holder. */
export function pushOffHeading(defender: Piece, holder: Piece, of: Piece): number {
  const { normal } = separation(defender.outline, holder.outline);
  return Math.abs(turnBetween(of.heading, degrees(Math.atan2(normal.y, normal.x))));
}

export const pushSigma = (a: Piece, b: Piece): number =>
  a.sigma || b.sigma ? Math.hypot(PUSH_SIGMA_DEGREES, a.sigmaDegrees, b.sigmaDegrees) : 0;

/** By how many degrees a touch misses the defender's front, where the house rule asks for the front. */
function wideOfFront({ options, line, yd, play }: Field, holder: Piece, defender: Piece): number {
  const frontOnly =
    options.tackle === 'front-only' || (options.tackle === 'front-first-5' && holder.front < line + 5 * yd);
  if (!frontOnly || (play.call !== 'run' && play.call !== 'pass')) return -Infinity;
  return pushOffHeading(defender, holder, defender) - FRONT_DEGREES;
}

const travel = (field: Field, from: Player, to: Player): number =>
  distance(from, to) + Math.abs(radians(turnBetween(from.heading, to.heading))) * halfDiagonal(field, to);

type Matchup = { readonly holder: TimedPiece; readonly opponent: Player };

/** The first moment since the last frame at which exact bases touch. */
function exactTouch(field: Field, before: Matchup | undefined, now: Matchup): number | undefined {
  const holder = now.holder.piece;
  const to = now.holder.time;
  const swept = before
    ? travel(field, before.holder.piece.player, holder.player) + travel(field, before.opponent, now.opponent)
    : 0;
  if (leastGap(field, holder.player, now.opponent) > swept + TOUCH_MM) return undefined;
  const touches = (a: Piece, b: Piece): boolean => gapOf(a, b) <= TOUCH_MM + 1e-9 && wideOfFront(field, a, b) <= 0;
  const opponent = { time: to, piece: field.place(now.opponent) };
  if (!before) return touches(holder, opponent.piece) ? to : undefined;
  const gapNow = gapOf(holder, opponent.piece);
  if (gapNow > swept + TOUCH_MM) return undefined;

  const from = before.holder.time;
  const opponentBefore = { time: from, piece: field.place(before.opponent) };
  const touchesAt = (time: number): boolean =>
    touches(pieceBetween(field, before.holder, now.holder, time), pieceBetween(field, opponentBefore, opponent, time));
  const steps = Math.min(MOST_SWEEP_STEPS, Math.ceil(swept / SWEEP_STEP_MM) || 1);
  const timeOf = (step: number): number => (step === steps ? to : from + ((to - from) * step) / steps);
  for (let step = 1; step <= steps; step++) {
    if (!touchesAt(timeOf(step))) continue;
    // A frame that shows the bases just meeting is the moment itself.
    if (step === steps && gapNow >= -TOUCH_MM / 2) return to;
    return firstMoment(timeOf(step - 1), timeOf(step), touchesAt);
  }
  return undefined;
}

export type ContactWatch = Watch & {
  see(moment: Moment, holder: TimedPiece | undefined, zero: Measured): void;
  /** The meetings that a house rule let go, because they were too close to call. */
  brushes: Meetings['brushes'];
};

/** Follows the holder and one opponent through the frames that show both. */
export function watchContact(field: Field, other: string): ContactWatch {
  const isCarried = field.play.call === 'run' || field.play.call === 'pass';
  const meetings = new Meetings(field, isCarried && field.options.uncertainTackle === 'play-on');
  let before: Matchup | undefined;
  let exact: number | undefined;

  function chanceOfFront(holder: Piece, player: Player): number {
    const opponent = field.place(player);
    return chanceAtMost({ value: wideOfFront(field, holder, opponent), sigma: pushSigma(holder, opponent) }, 0);
  }

  return {
    see(moment, holder, zero) {
      const carrier = holder && moment.movers.get(holder.piece.id);
      const defender = moment.movers.get(other);
      if (!carrier || !defender) {
        before = undefined;
        return;
      }
      const opponent = defender.player;
      if (holder.piece.sigma || opponent.sigmaMm) {
        meetings.see([carrier, defender], moment, zero, () => chanceOfFront(holder.piece, opponent));
      } else exact ??= exactTouch(field, before, { holder, opponent });
      before = { holder, opponent };
    },
    brushes: () => meetings.brushes(),
    findings(): Finding[] {
      const timings = exact === undefined ? meetings.firstTouches() : [{ time: exact, chance: 1 }];
      return timings.map(({ time, chance }) => ({
        kind: 'contact',
        time,
        chance,
        doubt: GRAZE,
        other,
        exact: time === exact,
      }));
    },
  };
}
