import { degrees, pointAlong, radians, range, xOfYard, yardMm, type Pose } from '../../geometry';
import type { Player } from '../../rules/core';
import { DRILL_SECONDS, type Drill } from './drills';
import type { Glimpse, Turf } from './heat-watch';

export type DemoFrame = Glimpse & { readonly bases: readonly Player[] };

export const DEMO_TURF: Turf = {
  board: { fieldLengthMm: 760, fieldWidthMm: 405, endZoneMm: 76, lineWidthMm: 2 },
  base: { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 },
  shapes: {},
};

const FPS = 30;
const SECONDS = { hand: 0.2, lineUp: 0.8, spinUp: 0.15, dash: 3.2, reaction: 0.3, rest: 0.7 };

/** Speeds are in millimeters a second, and drifts in degrees per ten yards. Between dashes, one base is tweaked. */
const BASES = [
  { lane: -140, speed: 150, push: 14, drifts: [1] },
  { lane: -60, speed: 118, push: 21, drifts: [9, 4, 1] },
  { lane: 65, speed: 172, push: 9, drifts: [-2] },
  { lane: 150, speed: 86, push: 26, drifts: [-5] },
];

/** Smooth, between -1 and 1, and never the same twice. */
const wander = (at: number): number => (Math.sin(at) + Math.sin(Math.SQRT2 * at + 1)) / 2;

/** How many seconds' worth of full power the motor has given. */
function poweredSeconds(time: number, onSeconds: number): number {
  const ramped = (seconds: number): number =>
    seconds < SECONDS.spinUp ? Math.max(0, seconds) ** 2 / SECONDS.spinUp / 2 : seconds - SECONDS.spinUp / 2;
  return ramped(time) - ramped(time - onSeconds);
}

function alongArc(from: Pose, mm: number, degreesPerMm: number): Pose {
  const half = radians(degreesPerMm * mm) / 2;
  const chordMm = half === 0 ? mm : (mm * Math.sin(half)) / half;
  return { ...pointAlong(from, from.heading + degrees(half), chordMm), heading: from.heading + degrees(2 * half) };
}

/** The frames of a made-up heat, from lining up to rest, as the tracker would give them. `count` heats came before. */
export function demoHeat(drill: Drill, count: number, fromTime: number): DemoFrame[] {
  const { board, base } = DEMO_TURF;
  const onSeconds = drill === 'dash' ? SECONDS.dash : DRILL_SECONDS[drill] + SECONDS.reaction;
  const isPush = drill === 'strongest';
  return range(0, Math.round(FPS * (SECONDS.lineUp + onSeconds + SECONDS.rest))).map((frame) => {
    const seconds = poweredSeconds(frame / FPS - SECONDS.lineUp, onSeconds);
    const bases = BASES.flatMap(({ lane, speed, push, drifts }, at): Player[] => {
      const luck = wander(7 * count + 3 * at);
      const drift = isPush ? 0 : drifts[Math.min(count, drifts.length - 1)] + luck / 2;
      const mm = (isPush ? push : speed) * (1 + 0.03 * luck) * (seconds + 0.02 * Math.sin(3 * seconds));
      const from = { x: xOfYard(board, 10), y: lane + 2 * luck, heading: 0 };
      const pose = alongArc(from, mm, drift / (10 * yardMm(board)));
      const runner: Player = { id: `base-${at}`, side: 'offense', ...pose };
      const dummy: Player = { ...runner, id: `dummy-${at}`, side: 'defense', x: pose.x + base.lengthMm };
      return isPush ? [runner, dummy] : [runner];
    });
    return { time: fromTime + frame / FPS, turf: DEMO_TURF, handOverBoard: frame / FPS < SECONDS.hand, bases };
  });
}
