import { distance, type Measured } from '../../../geometry';
import type { Target, Throws } from '../../core';
import { roomInBounds, TIE_SECONDS, type Field, type Piece } from '../shared/field';
import type { Finding, Limit } from '../shared/law';
import type { Moment } from '../shared/motion';
import { watchArrivals } from './arrivals';
import { hasStalled } from './fall';
import type { DeclaredEnding } from './holder-watch';
import { watchLimit, type LimitWatch } from './limits';
import { chanceOfAny, type Outcome } from './outcomes';
import { rounded, type Ending } from './ruling';

/** A pass is incomplete once its receiver is this much further from the target than he has been. */
const MISSED_YARDS = 5;
/** A throw is measured between helmets, and a helmet is about this far from the middle of its base. */
const HELMET_SIGMA_MM = 3;
/** Bases are 25 to 32 mm long, and an unmeasured table takes them for 30. */
const GUESSED_SCALE_ERROR = 0.08;
/** A magnet stops a base, which then reads as only just there. One that is held so near for so long has reached it. */
const HELD = { sigmas: 2.5, seconds: 0.2, chance: 0.99 };

/** How far it is to each receiver, from which the game picks a stick. */
export function throwsFrom(field: Field, passer: Piece, receivers: readonly Piece[]): Throws {
  const placeOf = ({ x, player }: Piece): Throws['passer'] => ({
    yard: rounded(field.yardOf(x)),
    y: rounded(player.y),
  });
  const to = receivers.map((receiver) => [
    receiver.id,
    {
      ...placeOf(receiver),
      noseMm: rounded(field.shapeOf(receiver.id).lengthMm / 2),
      throwMm: rounded(distance(passer, receiver)),
      sigmaMm: rounded(Math.hypot(passer.sigma, receiver.sigma, Math.SQRT2 * HELMET_SIGMA_MM)),
    },
  ]);
  return {
    yardMm: field.yd,
    sidelineMm: field.sideline,
    ...(field.scaleIsGuessed && { scaleError: GUESSED_SCALE_ERROR }),
    passer: placeOf(passer),
    to: Object.fromEntries(to),
  };
}

/** One base's way to the target. */
function watchReach(field: Field, limit: Limit, target: Target): LimitWatch {
  const watch = watchLimit(field, limit);
  let heldSince: number | undefined;
  let heldAt: number | undefined;
  return {
    see({ time, piece }, moment, zero) {
      // The target's error brings one side nearer as it takes the other further off, so in a race it counts twice.
      const sigma = Math.hypot(piece.sigma, Math.SQRT2 * target.sigmaMm);
      // That error lasts, so lingering beside the target earns no fresh chances, as it would beside a line.
      watch.see({ time, piece: { ...piece, sigma } }, { ...moment, running: 0 }, zero);
      const isHeld = limit.room(piece) < HELD.sigmas * sigma && hasStalled(field, moment, piece);
      heldSince = isHeld ? (heldSince ?? time) : undefined;
      if (heldSince !== undefined && time - heldSince >= HELD.seconds) heldAt ??= heldSince;
    },
    findings() {
      const findings = watch.findings();
      if (heldAt === undefined) return findings;
      const chance = HELD.chance * (1 - chanceOfAny(findings));
      return [...findings, { kind: limit.kind, time: heldAt, chance, doubt: 'Too close to the target to be sure.' }];
    },
  };
}

/** Watches the run of the board in which the first base to reach a passing stick's target has the ball. */
export function watchStickPass(field: Field, target: Target, receiverId: string) {
  const marker = { ...target, kind: 'reached', name: 'the target' };
  const arrivals = watchArrivals(field, marker, (limit) => watchReach(field, limit, target));
  const { point, spot, sideOf } = arrivals;
  let nearestMm = Infinity;
  const misses = [
    watchLimit(field, {
      kind: 'incomplete',
      name: `${MISSED_YARDS} yards past the target`,
      room: (receiver) => MISSED_YARDS * field.yd - (distance(receiver, point) - nearestMm),
    }),
    watchLimit(field, { kind: 'incomplete', name: 'the boundary', room: (receiver) => roomInBounds(field, receiver) }),
  ];

  function see(moment: Moment, zero: Measured): void {
    arrivals.see(moment, zero);
    const receiver = moment.movers.get(receiverId)?.player;
    if (!receiver) return;
    const piece = field.place(receiver);
    nearestMm = Math.min(nearestMm, distance(piece, point));
    for (const miss of misses) miss.see({ time: moment.time, piece }, moment, zero);
  }

  const outcome = (finding: Finding, kind: string, id = receiverId): Outcome => ({
    finding,
    call: { kind, spot, isUntimed: true },
    time: finding.time,
    bases: [id],
    sigmaMm: 0,
  });

  function outcomeOf(finding: Finding): Outcome {
    const isRival = (other: Finding): boolean =>
      Boolean(other.exact) && Math.abs(other.time - finding.time) <= TIE_SECONDS && sideOf(other) !== sideOf(finding);
    const isTie = finding.exact && arrivals.seen().flat().some(isRival);
    if (finding.kind === 'incomplete' || isTie) return outcome(finding, 'incomplete');
    return outcome(finding, sideOf(finding) === 'defense' ? 'intercepted' : 'caught', finding.other);
  }

  /** An interception is by the defender whom the official has picked out, or else the one who was nearest. */
  function declare({ kind, time, otherId }: DeclaredEnding, frames: readonly Moment[]): Outcome {
    const defenders = (frames.find((frame) => frame.time >= time)?.bases ?? [])
      .filter(({ side, hidden }) => side === 'defense' && !hidden)
      .sort((a, b) => distance(field.place(a), point) - distance(field.place(b), point));
    const interceptor = defenders.find(({ id }) => id === otherId) ?? defenders.at(0);
    return outcome({ kind, time, chance: 1, doubt: '' }, kind, kind === 'intercepted' ? interceptor?.id : undefined);
  }

  const seen = (): (readonly Finding[])[] => [...arrivals.seen(), ...misses.map((miss) => miss.findings())];
  return { see, seen, unseen: arrivals.unseen, outcomeOf, declare, spot } satisfies Ending & Record<string, unknown>;
}
