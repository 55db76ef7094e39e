import { clamp, distance, errorDensity, mean, radians, sum, turnBetween, type Pose } from '../../../geometry';
import type { Frame, Player } from '../../core';

/** A base's velocity is averaged over about this long: any longer lags its surges, any shorter follows its jitter. */
const COURSE_SECONDS = 0.07;
/** Its turning is mostly jitter, and is averaged for longer. */
const TURN_SECONDS = 0.15;
/** A base's pace is averaged over about this long. */
const PACE_SECONDS = 0.2;
/** Fewer bases than this say nothing of the board as a whole. */
const CROWD = 6;
/** The mean forward speed of a running board's players, blocked ones included, is somewhere about this. */
const RUNNING_MM_PER_SECOND = { value: 25, sigma: 20 };
/** That of a still board is about this, beyond the error of its poses. */
const CREEP_MM_PER_SECOND = 0.5;
/** The chance that the board is switched on or off between two frames. */
const SWITCHED = 0.02;
/** The motor is at full power while the players keep this share of their recent best speed, which fades in this long. */
const FULL_POWER_SHARE = 0.8;
const BEST_FADES_SECONDS = 0.5;
const LEAST_POWER = 0.25;
/** A board's jitter is taken to be this until its players have shown it, and never to be outside these bounds. */
const USUAL_JITTER_MM = 0.2;
const LEAST_JITTER_MM = 0.1;
const MOST_JITTER_MM = 0.3;
const JITTER_LEARNED_SECONDS = 0.3;
/** Of a base's mean sideways stray from its course, this much is jitter. The rest is error. */
const JITTER_SHARE = 0.85;
/** A stray beyond this is a collision. */
const MOST_STRAY_MM = 0.8;
/** Courses slower than this are little more than noise. */
const SLIGHT_MM_PER_SECOND = 7;
/** How much of a pose's error is new in each frame. */
const FRESH_ERROR_SHARE = 0.6;
/** A motor takes longer than this to stop, so a board that stalls sooner is a picture shown twice. */
const STALL_SECONDS = 0.11;
const STALL_SHARE = 0.15;

/** With longer than this between two frames, there is this chance that something which matters went unseen. */
export const SLOW_FRAME_SECONDS = 0.05;
export const MISSED_BETWEEN_FRAMES = 0.03;

/** A base in one frame, and how it has been moving. */
export type Mover = {
  readonly player: Player;
  readonly time: number;
  /** Each second. */
  readonly velocity: Pose;
  /** How far it has lately strayed from its course in a frame, squared. */
  readonly strayMm2: number;
  /** Its speed along its heading, and the most that this has been: what it would do if nothing held it. */
  readonly forwardMmPerSecond: number;
  readonly freeMmPerSecond: number;
};

/** A frame that shows something new. */
export type Moment = Frame & {
  /** The bases in sight. */
  readonly movers: ReadonlyMap<string, Mover>;
  /** How far the bases went since the frame before, as a share of what their courses foretold. It follows the motor. */
  readonly pace: number;
  /** The chance that the board was running since the frame before. */
  readonly running: number;
  /** How hard it was running, if it was: one, or less as the motor dies. */
  readonly power: number;
  /** How far vibration moves a base in a thirtieth of a second on this board. */
  readonly jitterMm: number;
  /** How long the board may have run since the last look at it. */
  readonly blindSeconds: number;
  /** Their mean speed since then, in millimeters a second. */
  readonly speed: number;
};

type Stride = { readonly was: Mover; readonly player: Player; readonly seconds: number; readonly velocity: Pose };

/** Jitter is a random walk, so it grows with the root of time. It is stated for a thirtieth of a second. */
export const jitterOver = (jitterMm: number, seconds: number): number => jitterMm * Math.sqrt(30 * seconds);

const AT_REST: Pose = { x: 0, y: 0, heading: 0 };

/** Where a base would be had it held its course. */
export const coursed = ({ player, velocity }: Mover, seconds: number): Pose => ({
  x: player.x + velocity.x * seconds,
  y: player.y + velocity.y * seconds,
  heading: player.heading + velocity.heading * seconds,
});

function strideOf(was: Mover, player: Player, time: number): Stride {
  const seconds = time - was.time;
  const from = was.player;
  const velocity = {
    x: (player.x - from.x) / seconds,
    y: (player.y - from.y) / seconds,
    heading: turnBetween(from.heading, player.heading) / seconds,
  };
  return { was, player, seconds, velocity };
}

const forwardOf = ({ player: { heading }, velocity }: Stride): number =>
  velocity.x * Math.cos(radians(heading)) + velocity.y * Math.sin(radians(heading));

function paceOf(strides: readonly Stride[]): number {
  if (strides.length < CROWD) return 1;
  const dot = (a: Pose, b: Pose): number => a.x * b.x + a.y * b.y;
  const slight = strides.length * SLIGHT_MM_PER_SECOND ** 2;
  const went = sum(strides.map(({ was, velocity }) => dot(was.velocity, velocity)));
  const foretold = sum(strides.map(({ was }) => dot(was.velocity, was.velocity)));
  return clamp((went + slight) / (foretold + slight), 0, 2);
}

function chanceRunning(strides: readonly Stride[], forward: number, before: number): number {
  if (strides.length === 0) return before;
  const noise = mean(strides.map(({ player, seconds }) => (player.sigmaMm ?? 0) / seconds));
  const sigma = Math.hypot(CREEP_MM_PER_SECOND, (FRESH_ERROR_SHARE * noise) / Math.sqrt(strides.length));
  const expected = SWITCHED + (1 - 2 * SWITCHED) * before;
  const running = expected * errorDensity(forward - RUNNING_MM_PER_SECOND.value, RUNNING_MM_PER_SECOND.sigma + sigma);
  return running / (running + (1 - expected) * errorDensity(forward, sigma));
}

/** A base's speed surges, but only jitter moves it sideways. */
function jitterOf(strides: readonly Stride[], pace: number): number {
  const strays = strides.map(({ was, player: { heading }, velocity, seconds }) => {
    const across =
      (velocity.y - pace * was.velocity.y) * Math.cos(radians(heading)) -
      (velocity.x - pace * was.velocity.x) * Math.sin(radians(heading));
    return Math.min(MOST_STRAY_MM, Math.abs(across * seconds) / jitterOver(1, seconds));
  });
  return clamp(JITTER_SHARE * mean(strays), LEAST_JITTER_MM, MOST_JITTER_MM);
}

function moved(stride: Stride, time: number, pace: number): Mover {
  const { was, player, seconds, velocity } = stride;
  // The first stride is all that is known of a course.
  const gain = was.velocity === AT_REST ? 1 : 1 - Math.exp(-seconds / COURSE_SECONDS);
  const kept = (1 - gain) * pace;
  const stray = was.velocity === AT_REST ? 0 : distance(player, coursed(was, pace * seconds));
  const forward =
    was.forwardMmPerSecond + (1 - Math.exp(-seconds / PACE_SECONDS)) * (forwardOf(stride) - was.forwardMmPerSecond);
  return {
    player,
    time,
    velocity: {
      x: kept * was.velocity.x + gain * velocity.x,
      y: kept * was.velocity.y + gain * velocity.y,
      heading:
        was.velocity.heading + (1 - Math.exp(-seconds / TURN_SECONDS)) * (velocity.heading - was.velocity.heading),
    },
    strayMm2: was.strayMm2 + gain * (stray ** 2 - was.strayMm2),
    forwardMmPerSecond: forward,
    freeMmPerSecond: Math.max(was.freeMmPerSecond, forward),
  };
}

const firstSeen = (player: Player, time: number): Mover => ({
  player,
  time,
  velocity: AT_REST,
  strayMm2: 0,
  forwardMmPerSecond: 0,
  freeMmPerSecond: 0,
});

export const isSamePose = (a: Player, b: Player): boolean =>
  a.id === b.id &&
  a.x === b.x &&
  a.y === b.y &&
  a.heading === b.heading &&
  a.hidden === b.hidden &&
  a.fallen === b.fallen;

const isSamePicture = (a: readonly Player[], b: readonly Player[]): boolean =>
  a.length === b.length && a.every((each, index) => isSamePose(each, b[index]));

/** Follows every base's course. A measured frame that only repeats the one before is no evidence, and gives nothing. */
export function watchMotion(): (frame: Frame) => Moment | undefined {
  const latest = new Map<string, Mover>();
  let last: Moment | undefined;
  let lastTime: number | undefined;
  let bestForward = 0;

  function motorOf(
    strides: readonly Stride[],
    seconds: number,
  ): Pick<Moment, 'pace' | 'running' | 'power' | 'jitterMm'> {
    const pace = paceOf(strides);
    const forward = Math.abs(sum(strides.map(forwardOf))) / (strides.length || 1);
    const running = chanceRunning(strides, forward, last?.running ?? 0);
    const jitterMm = last?.jitterMm ?? USUAL_JITTER_MM;
    if (strides.length < CROWD) return { pace, running, power: 1, jitterMm };
    bestForward = Math.max(forward, bestForward * Math.exp(-seconds / BEST_FADES_SECONDS));
    const power = clamp(forward / (FULL_POWER_SHARE * bestForward || 1), LEAST_POWER, 1);
    const gain = power < 1 ? 0 : running * (1 - Math.exp(-seconds / JITTER_LEARNED_SECONDS));
    return { pace, running, power, jitterMm: jitterMm + gain * (jitterOf(strides, pace) - jitterMm) };
  }

  return ({ time, bases }) => {
    const sincePicture = time - (lastTime ?? time);
    const seconds = time - (last?.time ?? time);
    lastTime = time;
    const strides: Stride[] = [];
    for (const player of bases) {
      const was = latest.get(player.id);
      if (was && !player.hidden && time > was.time) strides.push(strideOf(was, player, time));
    }
    const speed = sum(strides.map(({ velocity }) => distance(velocity, AT_REST))) / (strides.length || 1);
    const stalls = strides.length >= CROWD && speed < STALL_SHARE * (last?.speed ?? 0);
    if (last && bases.some(({ sigmaMm }) => sigmaMm)) {
      // On a still board frames are expected to repeat, so a repeat still counts as a frame.
      const repeats = isSamePicture(bases, last.bases) || (stalls && seconds < STALL_SECONDS);
      if (seconds <= 0 || (repeats && last.running > 0.5)) return undefined;
    }
    const motor = motorOf(strides, seconds);
    const movers = new Map<string, Mover>();
    for (const stride of strides) movers.set(stride.player.id, moved(stride, time, motor.pace));
    for (const player of bases) {
      if (!player.hidden && !movers.has(player.id)) movers.set(player.id, firstSeen(player, time));
    }
    for (const mover of movers.values()) latest.set(mover.player.id, mover);
    last = { time, bases, movers, speed, blindSeconds: stalls ? sincePicture : seconds, ...motor };
    return last;
  };
}

/** Whether the picture has stayed the same for too long, though a board full of players was at full power. */
export const hasFrozen = (last: Moment, now: number): boolean =>
  now - last.time > STALL_SECONDS && last.movers.size >= CROWD && last.running > 0.5 && last.power === 1;
