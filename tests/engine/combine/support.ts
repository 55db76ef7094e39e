import type { Drill } from '../../../src/engine/combine/drills';
import { HeatWatch, type Glimpse, type Heat, type Turf } from '../../../src/engine/combine/heat-watch';
import { entrantsOf, withHeat } from '../../../src/engine/combine/record-heat';
import { resultsOf } from '../../../src/engine/combine/results';
import type { Sheet } from '../../../src/engine/combine/sheet';
import { radians, range, type SeenBase } from '../../../src/geometry';

/** A yard is 8 mm. */
export const TURF: Turf = {
  board: { fieldLengthMm: 800, fieldWidthMm: 420, endZoneMm: 80, lineWidthMm: 2 },
  base: { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 },
  shapes: {},
};
export const YARD_MM = 8;
const FPS = 30;
/** Between two frames, as a real switch would be. */
const SWITCH_ON = 1.01;

export type Runner = {
  x?: number;
  y?: number;
  heading?: number;
  /** Yards a second, and degrees per ten yards. */
  speed: number;
  drift?: number;
  /** Changes what is seen, so many seconds after the motor came on. */
  seen?(base: SeenBase, seconds: number): SeenBase;
};

type Running = { onSeconds?: number; shakeMm?: number; turf?: Turf; hasHand?(seconds: number): boolean };

function poseAfter({ x = -300, y = 0, heading = 0, speed, drift = 0 }: Runner, seconds: number) {
  const bend = radians(Math.abs(drift) < 1e-6 ? 1e-6 : drift) / (10 * YARD_MM);
  const [from, mm] = [radians(heading), speed * YARD_MM * seconds];
  const to = from + bend * mm;
  return {
    x: x + (Math.sin(to) - Math.sin(from)) / bend,
    y: y - (Math.cos(to) - Math.cos(from)) / bend,
    heading: heading + (drift * mm) / (10 * YARD_MM),
  };
}

/** What the tracker would see of bases that stand, run while the motor is on, and stand again. */
export function boardRun(runners: Runner[], { onSeconds = 3, shakeMm = 0.1, turf = TURF, hasHand }: Running = {}) {
  return range(0, Math.round(FPS * (SWITCH_ON + onSeconds + 1))).map((frame): Glimpse => {
    const time = frame / FPS;
    const seconds = time - SWITCH_ON;
    const shake = (phase: number) => (seconds > 0 && seconds < onSeconds ? shakeMm * Math.sin(phase * frame ** 2) : 0);
    const bases = runners.map((runner, at) => {
      const { x, y, heading } = poseAfter(runner, Math.min(onSeconds, Math.max(0, seconds)));
      const base = { id: `p${at}`, x: x + shake(1 + at), y: y + shake(2.3 + at), heading, sigmaMm: 0.15 };
      return runner.seen?.(base, seconds) ?? base;
    });
    return { time, turf, bases, handOverBoard: hasHand?.(seconds) ?? false };
  });
}

export function heatsIn(drill: Drill, glimpses: readonly Glimpse[]): Heat[] {
  const watch = new HeatWatch(drill);
  return glimpses.flatMap((glimpse) => watch.see(glimpse) ?? []);
}

export const resultsFor = (drill: Drill, runners: Runner[], running?: Running) =>
  heatsIn(drill, boardRun(runners, running)).flatMap(resultsOf);

export const EVENING = Date.parse('2026-03-01T19:00Z');

/** The sheet after one more heat, a minute after the last unless `minutes` says otherwise. */
export function afterHeat(
  sheet: Sheet,
  runners: Runner[],
  { drill = 'dash', minutes = 1, ...running }: Running & { drill?: Drill; minutes?: number } = {},
): Sheet {
  const [heat] = heatsIn(drill, boardRun(runners, running));
  const ranAt = (sheet.runs.at(-1)?.ranAt ?? EVENING) + minutes * 60_000;
  return withHeat(sheet, heat, entrantsOf(sheet, resultsOf(heat)), { id: ranAt.toString(36), ranAt });
}

/** A pusher with a dummy at his nose, which faces him. */
export const pushing = (y: number, speed: number): Runner[] => [
  { y, speed },
  { x: -270, y, speed, seen: (base) => ({ ...base, heading: 180 }) },
];
