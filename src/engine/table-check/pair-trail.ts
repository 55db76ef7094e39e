import { mean } from '../../geometry/statistics';
import type { ReadBase } from './check';
import { shiftBetween, type Pair } from './pairs';

/** Longer than a hand pauses in the middle of its work. */
const STILL_SECONDS = 0.8;
/** However slow the device, a reading is the mean of this many frames. */
const FEWEST_FRAMES = 8;
/** After a longer wait for a frame, nobody knows what happened meanwhile. */
const LONGEST_WAIT_SECONDS = 2;
/** Between the means of a trail's earlier and later parts: above their noise, and under half a card. */
const DRIFT_MM = 0.25;

type Sample = Pair & { readonly time: number };

function meanOf(samples: readonly Sample[]): Pair {
  const meanBase = (index: number): ReadBase => {
    const seen = samples.map(({ bases }) => bases[index]);
    const meanIn = (key: 'x' | 'y' | 'sigmaMm'): number => mean(seen.map((each) => each[key]));
    return { ...seen.at(-1)!, x: meanIn('x'), y: meanIn('y'), sigmaMm: meanIn('sigmaMm') };
  };
  return { bases: [meanBase(0), meanBase(1)], gapMm: mean(samples.map(({ gapMm }) => gapMm)) };
}

/** One pair over the last moment. */
export class PairTrail {
  private samples: Sample[] = [];
  private knownMean: Pair | undefined;

  add(pair: Pair, time: number): void {
    const waitSeconds = time - (this.samples.at(-1)?.time ?? time);
    if (waitSeconds < 0 || waitSeconds > LONGEST_WAIT_SECONDS) this.samples = [];
    this.knownMean = undefined;
    this.samples.push({ ...pair, time });
    while (this.samples.length > FEWEST_FRAMES && time - this.samples[1].time >= STILL_SECONDS) this.samples.shift();
  }

  get mean(): Pair {
    return (this.knownMean ??= meanOf(this.samples));
  }

  get gapsMm(): number[] {
    return this.samples.map(({ gapMm }) => gapMm);
  }

  get isStill(): boolean {
    const { samples } = this;
    if (samples.length < FEWEST_FRAMES || samples.at(-1)!.time - samples[0].time < STILL_SECONDS) return false;
    // Cut in three places, or a move near either end would be lost in the mean of its half.
    const half = Math.floor(samples.length / 2);
    const quarter = Math.ceil(samples.length / 4);
    const shiftAt = (cut: number): number => shiftBetween(meanOf(samples.slice(0, cut)), meanOf(samples.slice(cut)));
    return [quarter, half, samples.length - quarter].every((cut) => shiftAt(cut) < DRIFT_MM);
  }
}
