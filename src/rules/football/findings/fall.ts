import { UNKNOWN } from '../shared/certainty';
import type { Field, Piece, TimedPiece } from '../shared/field';
import type { Finding, Watch } from '../shared/law';
import type { Moment } from '../shared/motion';
import { isJostled } from './gap-step';

/** A fall is believed once it has been seen for this long, and it may have begun some time before it showed. */
const FALL_LASTS_SECONDS = 0.06;
const FALL_BEGAN_SECONDS = 0.1;
const FALL_SEEN = { shown: 0.895, earlier: 0.1 };
/** The chance that a glimpse of a fall, or a runner who stops dead for no reason, was a fall. */
const FALL_HINTED = UNKNOWN / 2;
/** A runner has stopped dead when he keeps under this share of his pace for this long, on a running board. */
const STALLED_SHARE = 0.15;
const STALLED_SECONDS = 0.3;
/** Slower bases than this may stall on a dead spot of the board. */
const RUNNER_MM_PER_SECOND = 30;

const doubt = 'The ball carrier may have fallen.';

/** Whether a runner stands all but still on a running board, with no other base to hold him. */
export function hasStalled(field: Field, moment: Moment, { id, player }: Piece): boolean {
  const mover = moment.movers.get(id);
  return (
    mover !== undefined &&
    moment.running > 0.5 &&
    mover.freeMmPerSecond > RUNNER_MM_PER_SECOND &&
    Math.hypot(mover.velocity.x, mover.velocity.y) < STALLED_SHARE * mover.freeMmPerSecond &&
    !isJostled(field, moment, player)
  );
}

export function watchFall(field: Field): Watch & { see(now: TimedPiece, moment: Moment): void } {
  let upright: Piece | undefined;
  let downSince: number | undefined;
  let stalledSince: number | undefined;
  let hint: Finding | undefined;
  let fall: Finding[] | undefined;

  function seeStall({ time, piece }: TimedPiece, moment: Moment): void {
    stalledSince = hasStalled(field, moment, piece) ? (stalledSince ?? time) : undefined;
    if (stalledSince === undefined || time - stalledSince < STALLED_SECONDS) return;
    hint ??= { kind: 'unseen', time: stalledSince, chance: FALL_HINTED, doubt };
  }

  return {
    see(now, moment) {
      const { time, piece } = now;
      if (fall) return;
      if (!piece.player.fallen) {
        if (downSince !== undefined) hint ??= { kind: 'unseen', time: downSince, chance: FALL_HINTED, doubt };
        downSince = undefined;
        upright = piece;
        if (piece.sigma) seeStall(now, moment);
        return;
      }
      downSince ??= time;
      const finding = { kind: 'fallen', time: downSince, doubt };
      if (!piece.sigma) fall = [{ ...finding, chance: 1, exact: true }];
      else if (time - downSince >= FALL_LASTS_SECONDS) {
        // A glimpse just before the fall was the fall itself.
        if (hint && downSince - hint.time < FALL_BEGAN_SECONDS) hint = undefined;
        fall = [
          { ...finding, holder: upright, chance: FALL_SEEN.earlier, time: downSince - FALL_BEGAN_SECONDS },
          { ...finding, holder: upright, chance: FALL_SEEN.shown },
        ];
      }
    },
    findings() {
      const glimpse = downSince === undefined ? [] : [{ kind: 'unseen', time: downSince, chance: FALL_HINTED, doubt }];
      if (!hint) return fall ?? glimpse;
      return [hint, ...(fall ?? []).map((each) => ({ ...each, chance: (1 - FALL_HINTED) * each.chance }))];
    },
  };
}
