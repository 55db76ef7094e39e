import { mean } from '../../geometry';
import type { ReadBase } from './check';
import { shiftBetween, type BasePair } from './pairs';

/** Longer than a hand pauses in the middle of its work. */
const STILL_SECONDS = 0.8;
/** On a noisy table nothing looks still for a moment, and a longer mean is needed to show that it is. */
const NOISY_STILL_SECONDS = 3;
/** However slow the device, a reading is the mean of this many frames. */
const FEWEST_FRAMES = 8;
/** After a longer wait for a frame, nobody knows what happened meanwhile. */
const LONGEST_WAIT_SECONDS = 2;
/** Between the means of a trail's earlier and later parts: above their noise, and under half a card. */
const DRIFT_MM = 0.25;

type TimedPair = BasePair & { readonly time: number };

function meanOf(samples: readonly TimedPair[]): BasePair {
  const meanBase = (index: number): ReadBase => {
    const seen = samples.map(({ bases }) => bases[index]);
    const meanIn = (key: 'x' | 'y' | 'sigmaMm'): number => mean(seen.map((each) => each[key]));
    return { ...seen.at(-1)!, x: meanIn('x'), y: meanIn('y'), sigmaMm: meanIn('sigmaMm') };
  };
  return { bases: [meanBase(0), meanBase(1)], gapMm: mean(samples.map(({ gapMm }) => gapMm)) };
}

/** The latest samples that span a time, or all of them while they span less. */
function lastOf(samples: readonly TimedPair[], seconds: number): TimedPair[] {
  const from = samples.findLastIndex(({ time }) => samples.at(-1)!.time - time >= seconds);
  return samples.slice(Math.max(0, Math.min(from, samples.length - FEWEST_FRAMES)));
}

function isStillFor(samples: readonly TimedPair[], seconds: number): boolean {
  if (samples.length < FEWEST_FRAMES || samples.at(-1)!.time - samples[0].time < seconds) return false;
  // Split at three points: with halves alone, a move near either end would be averaged away.
  const quarter = Math.ceil(samples.length / 4);
  return [quarter, Math.floor(samples.length / 2), samples.length - quarter].every((cut) => {
    const earlier = meanOf(samples.slice(0, cut));
    const later = meanOf(samples.slice(cut));
    return Math.max(shiftBetween(earlier, later), Math.abs(later.gapMm - earlier.gapMm)) < DRIFT_MM;
  });
}

/** A pair that has been still: its mean, and its gap in each frame. */
export type StillPair = BasePair & { readonly frameGapsMm: readonly number[] };

/** One pair over the last few seconds. */
export class PairTrail {
  private samples: TimedPair[] = [];
  private knownMean: BasePair | undefined;

  add(pair: BasePair, time: number): void {
    const waitSeconds = time - (this.samples.at(-1)?.time ?? time);
    if (waitSeconds < 0 || waitSeconds > LONGEST_WAIT_SECONDS) this.samples = [];
    this.samples = lastOf([...this.samples, { ...pair, time }], NOISY_STILL_SECONDS);
    this.knownMean = undefined;
  }

  /** Where it has stood for the last moment. */
  get mean(): BasePair {
    return (this.knownMean ??= meanOf(lastOf(this.samples, STILL_SECONDS)));
  }

  /** Nothing until it has been still for long enough. */
  read(): StillPair | undefined {
    for (const seconds of [STILL_SECONDS, NOISY_STILL_SECONDS]) {
      const samples = lastOf(this.samples, seconds);
      if (isStillFor(samples, seconds)) return { ...meanOf(samples), frameGapsMm: samples.map(({ gapMm }) => gapMm) };
    }
    return undefined;
  }
}
