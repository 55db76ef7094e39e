import { chanceUnder, clamp, errorDensity, type Measured } from '../../../geometry';

/*
 * How the true gap between two bases changes from one frame to the next. It follows their courses, give or take their
 * jitter, until it meets the wall at zero. A third base may knock either off course, or leave the pair stuck.
 */

/** The closest point of a path between two frames: its share of the way, and how far below the path's start it is. */
type Dip = { readonly share: number; readonly mm: number };

/** What two frames show of two bases. */
export type GapStep = {
  /** The later frame's time, and how long after the earlier one it came. */
  readonly time: number;
  readonly seconds: number;
  /** The readings in the earlier and the later frame. */
  readonly before: Measured;
  readonly gap: Measured;
  /** How much the gap would have opened had both held their courses, and where it would have been least. */
  readonly course: Measured;
  readonly dip: Dip;
  /** Where the measured path came nearest between the frames, and how far it sags there below a straight line. */
  readonly sag: Dip;
  /** How far the pair's vibration alone moves the gap. */
  readonly jitterMm: number;
  /** How much the gap would have closed had both run freely along their headings. */
  readonly pressMm: number;
  /** The chance that it is they who are holding each other back from that. */
  readonly blocked: number;
  /** A third base is against one of them. */
  readonly jostled: boolean;
  /** The chance that something else knocked one of them off course. */
  readonly knocked: number;
  /** The chance that the board was running. */
  readonly running: number;
};

/** Cell `n` stands for a true gap of `n * mm`. */
export type Cells = { readonly first: number; readonly count: number; readonly mm: number };

/** For each pair of cells, the chance of going between them without a touch, with one, or to be stuck there. */
export type Moves = {
  readonly clear: Float64Array;
  readonly touch: Float64Array;
  readonly stick: Float64Array;
  /** The share of touches after which the pair is stuck. */
  readonly touchSticks: number;
  readonly staysFree: number;
  readonly staysStuck: number;
};

const GRID_SIGMAS = 4;
/** The most by which short outlines are thought to widen a gap. */
export const MOST_SHORT_MM = 1;
/** A base that has just touched another is driven back to it from about this far. */
const PRESSING_MM = 0.25;
/** The chance that bases which face each other at no gap are really pushing. */
const PRESSING = 0.99;
/** The chance that a hard push ends with the bases still together. */
const CLINGS = 0.99;
/** Jitter parts two bases now and then when they push by no more than this many times its size. */
const SHAKES_LOOSE = 1.5;
/** They then part by about this share of it. */
const APART = 0.5;
/** A base rebounds by about this share of the overlap that it was on course for. */
const REBOUND = 0.05;
/** How far the gap strays from a straight line halfway between two frames, as a share of a frame's jitter. */
const MIDWAY_JITTER = 0.4;
/** A knock from a third base moves the gap by about this, and now and then jams the pair for about this long. */
const KNOCK_MM = 1;
const STICKS_WHEN_KNOCKED = 0.03;
const STUCK_SECONDS = 0.4;
/** The chance in each frame that two who push on each other close a gap at which they were stuck. */
const PUSHES_FREE = 0.5;
/** However still the board looks, it may be running. */
const LEAST_RUNNING = 0.001;

export function cellsAround({ value, sigma }: Measured, mm: number): Cells {
  const first = Math.max(0, Math.floor((value - GRID_SIGMAS * sigma - MOST_SHORT_MM) / mm));
  const last = Math.ceil((Math.max(0, value) + GRID_SIGMAS * sigma) / mm);
  return { first, count: last - first + 1, mm };
}

/** Where the gap ends up after a push: together, a little apart, or as far as their courses have since parted them. */
function landings({ jitterMm, course }: GapStep, to: Cells, closingMm: number, partedMm: number): number[] {
  const clings = CLINGS * chanceUnder(closingMm / (SHAKES_LOOSE * jitterMm));
  const apartMm = APART * jitterMm + REBOUND * Math.max(0, closingMm);
  const passing = clamp(partedMm / jitterMm, 0, 1);
  const within = (mm: number): number =>
    mm <= 0
      ? 0
      : (1 - passing) * (1 - (1 - clings) * Math.exp(-mm / apartMm)) +
        passing * chanceUnder((mm - partedMm) / (course.sigma + 0.2 * partedMm));
  return Array.from({ length: to.count }, (_, j) => {
    const mm = (to.first + j) * to.mm;
    return within(mm + to.mm / 2) - within(mm - to.mm / 2);
  });
}

export function transitionsOf(step: GapStep, from: Cells, to: Cells): Moves {
  const { course, dip, sag, jitterMm, pressMm, blocked, knocked } = step;
  const running = Math.max(LEAST_RUNNING, step.running);
  const clear = new Float64Array(from.count * to.count);
  const touch = new Float64Array(clear.length);
  const stick = new Float64Array(clear.length);
  const afterHit = landings(step, to, dip.mm, course.value + dip.mm);
  const afterPress = landings(step, to, pressMm, 0);
  // A grid too coarse for the jitter would never let the gap move.
  const sigma = Math.max(course.sigma, to.mm / 2);
  const knockMm = KNOCK_MM + sigma + Math.abs(course.value) / 2;
  const straying = 2 * MIDWAY_JITTER * jitterMm * Math.sqrt(sag.share * (1 - sag.share));

  for (let i = 0; i < from.count; i++) {
    const start = (from.first + i) * from.mm;
    const pressed =
      PRESSING *
      Math.max(Math.exp(-start / PRESSING_MM), start < pressMm ? blocked : 0) *
      clamp(pressMm / jitterMm, 0, 1);
    const hit =
      (1 - knocked) * chanceUnder((dip.mm - start) / sigma) + knocked * chanceUnder((dip.mm / 2 - start) / knockMm);
    for (let j = 0; j < to.count; j++) {
      const end = (to.first + j) * to.mm;
      const width = (1 - pressed) * (end === 0 ? to.mm / 2 : to.mm);
      const held = width * (1 - knocked) * errorDensity(end - start - course.value, sigma);
      // A knock more often checks a base than hurries it.
      const thrown = width * knocked * errorDensity(end - start - course.value / 2, knockMm);
      const nearest = (start + sag.share * (end - start) - sag.mm) / straying;
      const grazed = end === 0 ? 1 : nearest > 8 ? 0 : chanceUnder(-nearest);
      const move = i * to.count + j;
      clear[move] = (1 - grazed) * (held + (1 - STICKS_WHEN_KNOCKED) * thrown);
      stick[move] = (1 - grazed) * STICKS_WHEN_KNOCKED * thrown;
      touch[move] = grazed * (1 - hit) * (held + thrown) + (1 - pressed) * hit * afterHit[j] + pressed * afterPress[j];
    }
  }
  // Two that push on each other cannot stay stuck apart unless a third base holds them.
  const frees =
    running * (1 - (1 - (step.jostled ? 0 : PUSHES_FREE * blocked)) * Math.exp(-step.seconds / STUCK_SECONDS));
  return { clear, touch, stick, touchSticks: STICKS_WHEN_KNOCKED * knocked, staysFree: running, staysStuck: 1 - frees };
}
