import {
  degrees,
  median,
  projected,
  range,
  roundTo,
  solveLinear,
  turnBetween,
  yardMm,
  type Equation,
} from '../../geometry';
import { openRunOf, SPIN_UP_SECONDS } from './free-run';
import type { Heat } from './heat-watch';
import type { Figures } from './sheet';
import { ownSigmaMm, poseAt, stridesOf, type Stride } from './trail';

const DASH_YARDS = 40;
const DRIFT_YARDS = 10;
/** At this drift a base has turned right around within the dash. */
const LOOPING_DRIFT = (180 * DRIFT_YARDS) / DASH_YARDS;
export const MOST_PATH_POINTS = 40;

const LEAST = { yards: 5, seconds: 0.5, yardsToProject: 10 };
/** A figure is given only where two sigma of its error are within these. */
const TOLERANCE = { speedShare: 0.02, driftDegrees: 1 };
/** A reading's error lasts while a base is over the same print, so only readings this far apart are independent. */
const FRESH_VIEW_MM = 8;
const PATH_STEP_YARDS = 2;

export const loops = ({ drift = 0 }: Pick<Figures, 'drift'>): boolean => Math.abs(drift) >= LOOPING_DRIFT;

/** In degrees a millimeter. Weighted toward the middle, the fit is that of an arc to the path itself. */
function curvatureOf(strides: readonly Stride[]): number {
  const from = strides[0].runMm;
  const to = strides.at(-1)!.runMm;
  const equations = strides.map(({ courseAtMm: mm, course }): Equation => ({
    terms: [1, mm - (from + to) / 2],
    value: course,
    weight: Math.max(0, (mm - from) * (to - mm)),
  }));
  return solveLinear(equations, [0, 0])[1];
}

/** The standard error of a parabola's curvature, in degrees a millimeter. */
function curvatureSigma(strides: readonly Stride[], lengthMm: number): number {
  const views = Math.min(strides.length, lengthMm / FRESH_VIEW_MM);
  return degrees((median(strides.map(ownSigmaMm)) * Math.sqrt(720 / views)) / lengthMm ** 2);
}

/** Speed and drift, from the part of a run in which the motor is up to speed. */
function cruiseOf(strides: readonly Stride[], yard: number): Pick<Figures, 'speed' | 'drift'> {
  const [first] = strides;
  const last = strides.at(-1);
  if (!last) return {};
  const seconds = last.time - first.time;
  const lengthMm = last.runMm - first.runMm;
  if (seconds < LEAST.seconds || lengthMm < LEAST.yards * yard) return {};
  if (2 * Math.hypot(ownSigmaMm(first), ownSigmaMm(last)) > TOLERANCE.speedShare * lengthMm) return {};
  const speed = roundTo(lengthMm / seconds / yard, 3);
  const spanMm = DRIFT_YARDS * yard;
  if (2 * curvatureSigma(strides, lengthMm) * spanMm > TOLERANCE.driftDegrees) return { speed };
  return { speed, drift: roundTo(curvatureOf(strides) * spanMm, 2) };
}

/** When it had run so far, between two frames. */
function timeAt(strides: readonly Stride[], mm: number): number | undefined {
  const next = strides.findIndex(({ runMm }) => runMm >= mm);
  if (next <= 0) return strides[next]?.time;
  const [from, to] = strides.slice(next - 1);
  return from.time + ((to.time - from.time) * (mm - from.runMm)) / (to.runMm - from.runMm);
}

function fortyOf(strides: readonly Stride[], yard: number, speed: number, startTime?: number): Partial<Figures> {
  const last = strides.at(-1)!;
  const crossed = timeAt(strides, DASH_YARDS * yard);
  if (crossed !== undefined && startTime !== undefined) return { forty: roundTo(crossed - startTime, 3) };
  if (last.runMm < LEAST.yardsToProject * yard) return {};
  const seconds =
    startTime === undefined ? DASH_YARDS / speed : last.time - startTime + (DASH_YARDS - last.runMm / yard) / speed;
  return { forty: roundTo(seconds, 3), isProjected: true };
}

/** In yards ahead and to the right of the base as it stood, so that two runs compare however each was aimed. */
function pathOf(strides: readonly Stride[], yard: number): [number, number][] {
  const [origin] = strides;
  const lengthMm = strides.at(-1)!.runMm;
  const ahead = origin.heading + (Math.abs(turnBetween(origin.heading, origin.course)) > 90 ? 180 : 0);
  const steps = Math.min(MOST_PATH_POINTS - 1, Math.ceil(lengthMm / yard / PATH_STEP_YARDS));
  return range(0, steps).map((step) => {
    const { x, y } = poseAt(strides, timeAt(strides, (lengthMm * step) / steps) ?? Infinity);
    const along = (heading: number): number =>
      roundTo(projected({ x: x - origin.x, y: y - origin.y }, heading) / yard, 1) || 0;
    return [along(ahead), along(ahead + 90)];
  });
}

/** `hasStandingStart`: the base was seen at rest as the motor came on. */
export function dashOf(heat: Heat, id: string, hasStandingStart: boolean): Figures {
  const yard = yardMm(heat.turf.board);
  const { time: startTime } = heat.start;
  const { trail, ending } = openRunOf(heat, id);
  const strides = stridesOf(trail);
  const last = strides.at(-1);
  const cruise = cruiseOf(
    strides.filter(({ time }) => time >= startTime + SPIN_UP_SECONDS),
    yard,
  );
  const seen = {
    ending,
    seconds: roundTo(Math.max(0, (last?.time ?? 0) - startTime), 2),
    yards: roundTo(Math.max(0, last?.runMm ?? 0) / yard, 2),
  };
  if (cruise.speed === undefined) return seen;
  return {
    ...seen,
    ...cruise,
    ...(!loops(cruise) && fortyOf(strides, yard, cruise.speed, hasStandingStart ? startTime : undefined)),
    ...(!hasStandingStart && { flaw: 'missed-start' }),
    path: pathOf(strides, yard),
  };
}
