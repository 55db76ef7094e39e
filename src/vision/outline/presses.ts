import {
  cached,
  distance,
  mean,
  outlineOf,
  projected,
  rootMeanSquare,
  separation,
  sum,
  type BaseShape,
  type Point,
} from '../../geometry';
import { sizeOf, type SizeVector } from '../pose/reading';
import type { Track } from '../track/track';
import { PRESSES } from './constants';

/** One base's part in a press: how much of each millimeter of each of its sizes comes off the gap. */
type PressSide = { readonly track: Track; readonly shares: SizeVector };

/** Two bases that were seen to push on each other, and so were at a gap of zero. */
export type Press = {
  readonly pair: readonly [PressSide, PressSide];
  /** What the gap read, with the sizes put back, so that it can be worked out for other outlines. */
  readonly spanMm: number;
  /** The error that the two poses were stated to give it. */
  readonly variance: number;
  readonly normal: Point;
  readonly time: number;
  /** False where it is known only by an overlap. Such gaps are biased low, so they do not set the table's zero. */
  readonly isPushing: boolean;
};

type PressSample = Omit<Press, 'isPushing'> & { readonly gapMm: number; readonly drive: number };
type Watched = { samples: PressSample[]; press?: Press; seenAt: number };
type Outlined = { readonly track: Track; readonly shape: BaseShape };

export const takenMm = ({ shares }: PressSide, shape: BaseShape): number =>
  sum(sizeOf(shape).map((mm, at) => shares[at] * mm));

function sampleOf(a: Outlined, b: Outlined, time: number): PressSample {
  const { gapMm, normal } = separation(outlineOf(a.track.pose, a.shape), outlineOf(b.track.pose, b.shape));
  const [first, second] = [a, b].map(({ track }, side) => {
    const ahead = (side === 0 ? 1 : -1) * projected(normal, track.pose.heading);
    const aside = Math.sqrt(Math.max(0, 1 - ahead ** 2));
    // A rounder corner reaches less far, except square on.
    const corner = 1 - Math.abs(ahead) - aside;
    return { track, ahead, shares: [Math.abs(ahead) / 2, aside / 2, ahead > 0 ? corner : 0, ahead > 0 ? 0 : corner] };
  });
  return {
    pair: [first, second],
    spanMm: gapMm + takenMm(first, a.shape) + takenMm(second, b.shape),
    variance: a.track.sigmaMm ** 2 + b.track.sigmaMm ** 2,
    normal,
    time,
    gapMm,
    drive: Number(a.track.hasMoved) * first.ahead + Number(b.track.hasMoved) * second.ahead,
  };
}

function pressIn(samples: readonly PressSample[]): Press | undefined {
  const average = (of: (sample: PressSample) => number): number => mean(samples.map(of));
  const gapMm = average((each) => each.gapMm);
  const isSteady = rootMeanSquare(samples.map((each) => each.gapMm - gapMm)) < PRESSES.steadyMm;
  const isPushing = isSteady && average(({ drive }) => drive) > PRESSES.leastDrive;
  if (!isPushing && gapMm > PRESSES.overlapMm) return undefined;
  const last = samples[samples.length - 1];
  const pressSide = (side: 0 | 1): PressSide => ({
    track: last.pair[side].track,
    shares: last.pair[side].shares.map((_, at) => average(({ pair }) => pair[side].shares[at])),
  });
  return {
    pair: [pressSide(0), pressSide(1)],
    spanMm: average(({ spanMm }) => spanMm) - PRESSES.chatterMm,
    variance: average(({ variance }) => variance),
    normal: last.normal,
    time: last.time,
    isPushing,
  };
}

/** Notices blocked players. Their true gap is known without any ruler, so they show the table's own errors. */
export class PressWatch {
  private watched = new Map<string, Watched>();
  private ended: Press[] = [];

  /** The latest press of each pair that is still together. */
  get current(): Press[] {
    return [...this.watched.values()].flatMap(({ press }) => press ?? []);
  }

  get all(): Press[] {
    return [...this.ended, ...this.current];
  }

  see(bases: readonly Outlined[], time: number, running: boolean, zeroMm: number): void {
    const reachesMm = bases.map(({ shape }) => Math.hypot(shape.lengthMm, shape.widthMm) / 2);
    for (let first = 0; first < bases.length; first++) {
      for (let second = first + 1; second < bases.length; second++) {
        const a = bases[first];
        const b = bases[second];
        if (distance(a.track.pose, b.track.pose) > reachesMm[first] + reachesMm[second]) continue;
        const sample = sampleOf(a, b, time);
        const gapMm = sample.gapMm - zeroMm;
        if (gapMm > PRESSES.partedMm) continue;
        const key = `${a.track.id} ${b.track.id}`;
        const pair = cached(this.watched, key, () => ({ samples: [], seenAt: time }));
        pair.seenAt = time;
        if (!running || gapMm > PRESSES.widestMm) pair.samples = [];
        else this.extend(pair, { ...sample, gapMm });
      }
    }
    for (const [key, { press, seenAt }] of this.watched) {
      if (seenAt === time) continue;
      this.watched.delete(key);
      if (press) this.ended = [...this.ended.slice(1 - PRESSES.remembered), press];
    }
  }

  private extend(pair: Watched, sample: PressSample): void {
    const { samples } = pair;
    samples.push(sample);
    while (samples.length > PRESSES.fewestFrames && sample.time - samples[1].time >= PRESSES.seconds) samples.shift();
    if (samples.length >= PRESSES.fewestFrames && sample.time - samples[0].time >= PRESSES.seconds) {
      const press = pressIn(samples);
      if (press && (press.isPushing || !pair.press?.isPushing)) pair.press = press;
    }
  }
}
