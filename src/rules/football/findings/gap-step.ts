import {
  chanceUnder,
  cheapest,
  clamp,
  distance,
  errorDensity,
  outlineOf,
  poseBetween,
  radians,
  separation,
  sum,
  type Measured,
  type Point,
  type Pose,
  type Separation,
} from '../../../geometry';
import type { Player } from '../../core';
import { leastGap, localSigmaOf, type Field } from '../shared/field';
import { coursed, jitterOver, type Moment, type Mover } from '../shared/motion';
import type { GapStep } from './gap-motion';

/** How much of a base's recent straying is expected again. */
const STRAYS_AGAIN = 0.3;
/** A base's speed changes by about this share from one frame to the next. */
const SURGE = 0.1;
/** An error of heading moves a base's edge too. */
const EDGE_ERROR = 1.1;
/** A third base this near may be pushing. */
const JOSTLING_MM = 1;
/** The chance in each second that a base is knocked off course, with a third base against it and with none. */
const KNOCKS_JOSTLED = 4;
const KNOCKS_ALONE = 0.03;
/** Two bases block each other when they fall this many standard deviations short of their free pace, which varies by this share. */
const BLOCKED_SIGMAS = 2;
const SLOWS = 0.2;
/** Of a base's shortfall, only this share is put down to its partner while a third is against it. */
const HELD_JOSTLED = 0.5;
/** A path is looked at this often along its length, so that no corner slips past another. */
const SWEEP_MM = 1.5;
const MOST_SWEEPS = 12;

export type MoverPair = readonly [Mover, Mover];

const separationAt = (field: Field, pair: readonly Player[], [a, b]: readonly Pose[] = pair): Separation =>
  separation(outlineOf(a, field.shapeOf(pair[0].id)), outlineOf(b, field.shapeOf(pair[1].id)));

const sigmaOf = (a: Player, b: Player): number => EDGE_ERROR * Math.hypot(localSigmaOf(a), localSigmaOf(b));

/** The gap as it reads in one frame. */
export const readGap = (field: Field, a: Player, b: Player): Measured => ({
  value: separationAt(field, [a, b]).gapMm,
  sigma: sigmaOf(a, b),
});

/** A reading less what a touch reads on this table. */
export const zeroed = (gap: Measured, zero: Measured): Measured => ({
  value: gap.value - zero.value,
  sigma: Math.hypot(gap.sigma, zero.sigma),
});

/** Whether any base but its partner is against this one. One that cannot be seen may be. */
export function isJostled(field: Field, { bases }: Moment, player: Player, partner?: Player): boolean {
  return bases.some((third) => {
    if (third.id === player.id || third.id === partner?.id) return false;
    const reachMm = third.hidden ? field.base.widthMm : JOSTLING_MM + 2 * sigmaOf(player, third);
    return leastGap(field, player, third) < reachMm && readGap(field, player, third).value < reachMm;
  });
}

const along = (from: Point, to: Point, { x, y }: Point): number => (to.x - from.x) * x + (to.y - from.y) * y;

/** How two bases moved between two frames that show both. */
export function gapStepOf(field: Field, was: MoverPair, now: MoverPair, moment: Moment, zero: Measured): GapStep {
  const seconds = moment.time - was[0].time;
  const players = now.map(({ player }) => player);
  const start = separationAt(field, [was[0].player, was[1].player]);
  const end = separationAt(field, players);
  const expected = was.map((mover) => coursed(mover, moment.pace * seconds));

  const travelMm = distance(was[0].player, expected[0]) + distance(was[1].player, expected[1]);
  const sweeps = clamp(Math.ceil(travelMm / SWEEP_MM), 2, MOST_SWEEPS);
  const shares = Array.from({ length: sweeps }, (_, index) => (index + 1) / sweeps);
  const pathTo = (ends: readonly Pose[], share: number) => {
    const poses = was.map(({ player }, side) => poseBetween(player, ends[side], share));
    return { share, mm: separationAt(field, players, poses).gapMm };
  };
  const onCourse = shares.map((share) => pathTo(expected, share));
  const lowest = cheapest(onCourse, ({ mm }) => mm) ?? onCourse[0];
  const between = shares.slice(0, -1).map((share) => pathTo(players, share));
  const nearest = cheapest(between, ({ mm }) => mm) ?? between[0];

  const jitterMm = moment.power * jitterOver(moment.jitterMm, seconds);
  const sigmas = was.map(({ player, strayMm2 }, side) => {
    const surgeMm = jitterOver(SURGE * along(player, expected[side], end.normal), seconds);
    return Math.sqrt(jitterMm ** 2 + STRAYS_AGAIN * moment.power ** 2 * strayMm2 + surgeMm ** 2);
  });
  // A third base explains only the straying of the one that it is against.
  const jostled = players.map((player, side) => isJostled(field, moment, player, players[1 - side]));
  const knocks = jostled.map((is) => 1 - Math.exp(-(is ? KNOCKS_JOSTLED : KNOCKS_ALONE) * seconds));
  const calm = players.map((player, side) => {
    const sigma = Math.hypot(sigmas[side], localSigmaOf(player));
    return errorDensity(along(expected[side], player, end.normal), sigma) / errorDensity(0, sigma);
  });
  // How far each would go toward the other if nothing held it, and how far short of that it has been falling.
  const drives = now.map(({ player, freeMmPerSecond }, side) => {
    const heading = radians(player.heading);
    const toward = side === 0 ? 1 : -1;
    const facing = toward * (Math.cos(heading) * end.normal.x + Math.sin(heading) * end.normal.y);
    const freeMm = moment.power * seconds * freeMmPerSecond * facing;
    return { freeMm, shortMm: freeMm - toward * along(was[side].player, expected[side], end.normal) };
  });
  const heldMm = sum(
    drives.map(({ shortMm }, side) => (jostled[side] ? Math.min(shortMm, HELD_JOSTLED * shortMm) : shortMm)),
  );
  const heldSigma = Math.hypot(...sigmas, ...drives.map(({ freeMm }) => SLOWS * freeMm));

  return {
    time: moment.time,
    seconds,
    before: zeroed({ value: start.gapMm, sigma: sigmaOf(was[0].player, was[1].player) }, zero),
    gap: zeroed({ value: end.gapMm, sigma: sigmaOf(players[0], players[1]) }, zero),
    course: { value: onCourse[sweeps - 1].mm - start.gapMm, sigma: Math.hypot(...sigmas) },
    dip: { share: lowest.share, mm: start.gapMm - lowest.mm },
    sag: { share: nearest.share, mm: start.gapMm + nearest.share * (end.gapMm - start.gapMm) - nearest.mm },
    jitterMm: Math.SQRT2 * jitterMm,
    pressMm: drives[0].freeMm + drives[1].freeMm,
    blocked: chanceUnder(heldMm / heldSigma - BLOCKED_SIGMAS),
    jostled: jostled.includes(true),
    knocked: Math.min(0.9, knocks[0] * calm[1] + knocks[1] * calm[0] + knocks[0] * knocks[1]),
    running: moment.running,
  };
}
