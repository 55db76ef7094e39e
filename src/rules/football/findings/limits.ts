import { chanceAtMost, type Measured } from '../../../geometry';
import { likelier } from '../shared/certainty';
import { firstMoment, pieceBetween, TOUCH_MM, type Field, type TimedPiece } from '../shared/field';
import type { Call, Finding, Limit, Watch, Whistle } from '../shared/law';
import { jitterOver, type Moment } from '../shared/motion';

/** A base that lingers by a line gets a fresh chance to cross it about this often, as it jitters and its error drifts. */
const FRESH_CHANCE_SECONDS = 0.3;
/** The time between two frames is looked at in this many parts. */
const PARTS = 8;
const FAR_SIGMAS = 6;

export type LimitWatch = Watch & { see(now: TimedPiece, moment: Moment, zero: Measured): void };

export const boundaries = ({ goal, sideline, endLine }: Field): Limit[] => [
  { kind: 'touchdown', name: 'the goal line', room: ({ front }) => goal - front - TOUCH_MM },
  { kind: 'end-line', name: 'the end line', room: ({ rear }) => endLine + rear - TOUCH_MM },
  {
    kind: 'out-of-bounds',
    name: 'the sideline',
    room: ({ left, right }) => sideline - Math.max(right, -left) - TOUCH_MM,
  },
];

export const scrimmageLine = ({ line }: Field): Limit => ({
  kind: 'past-scrimmage',
  name: 'the line of scrimmage',
  room: ({ front }) => line - front - TOUCH_MM,
});

/** A dead ball in the holder's own end zone is a safety. */
export function orSafety({ field, holder, kind }: Whistle, call: Call): Call {
  const safety = { kind: 'safety', spot: -field.board.fieldLengthMm / 2 };
  if (kind === 'end-line') return { ...call, ...safety };
  const { likely, chance } = likelier(chanceAtMost({ value: call.spot, sigma: holder.sigma }, TOUCH_MM - field.goal));
  const premise = { chance, doubt: 'The spot is too close to the goal line to be sure of a safety.' };
  return { ...call, ...(likely && safety), premises: [...(call.premises ?? []), premise] };
}

/** Finds when a base first reached a limit. Its error persists, so only a new nearest approach adds much to the chance. */
export function watchLimit(field: Field, limit: Limit): LimitWatch {
  const { kind } = limit;
  const doubt = `Too close to ${limit.name} to be sure.`;
  const findings: Finding[] = [];
  let armed = !limit.armedBy;
  let before: TimedPiece | undefined;
  let unreached = 1;
  let nearest = 0;

  function seeExact(now: TimedPiece): void {
    const room = limit.room(now.piece);
    if (room > 0) return;
    const from = before;
    // A frame that shows the base exactly on the line is the moment itself.
    const time =
      !from || room >= -1.5 * TOUCH_MM
        ? now.time
        : firstMoment(from.time, now.time, (at) => limit.room(pieceBetween(field, from, now, at)) <= 0);
    findings.push({ kind, time, chance: 1, doubt, exact: true });
    unreached = 0;
  }

  function seeRoom(room: Measured, time: number): void {
    const beyond = chanceAtMost(room, 0);
    if (beyond <= nearest) return;
    const chance = (unreached * (beyond - nearest)) / (1 - nearest);
    findings.push({ kind, time, chance, doubt });
    unreached -= chance;
    nearest = beyond;
  }

  function seeMeasured(now: TimedPiece, moment: Moment, zero: Measured): void {
    const { running } = moment;
    // Half of what a touch reads belongs to each outline. An angle has no such error.
    const roomOf = ({ piece }: TimedPiece): Measured =>
      limit.sigma
        ? { value: limit.room(piece), sigma: limit.sigma(piece) }
        : { value: limit.room(piece) - zero.value / 2, sigma: Math.hypot(piece.sigma, zero.sigma) };
    const from = roomOf(before ?? now);
    const to = roomOf(now);
    const seconds = now.time - (before ?? now).time;
    const jitterMm = running * jitterOver(moment.jitterMm, seconds);
    nearest *= Math.exp((-running * seconds) / FRESH_CHANCE_SECONDS);
    if (Math.min(from.value, to.value) > FAR_SIGMAS * (Math.max(from.sigma, to.sigma) + jitterMm)) return;
    for (let part = 1; part <= PARTS; part++) {
      const share = part / PARTS;
      const variance = (1 - share) * from.sigma ** 2 + share * to.sigma ** 2 + share * (1 - share) * jitterMm ** 2;
      const room = { value: from.value + share * (to.value - from.value), sigma: Math.sqrt(variance) };
      seeRoom(room, now.time - (seconds * (PARTS - part + 0.5)) / PARTS);
    }
  }

  return {
    see(now, moment, zero) {
      armed ||= limit.armedBy?.(now.piece) ?? true;
      if (!armed || unreached < 1e-6) return;
      if (now.piece.sigma) seeMeasured(now, moment, zero);
      else seeExact(now);
      before = now;
    },
    findings: () => findings,
  };
}
