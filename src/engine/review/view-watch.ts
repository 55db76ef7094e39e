import { mean, range } from '../../geometry';
import type { Plane } from '../../vision/image/picture';
import { nearestAt } from '../../vision/image/sampling';

const SHARES = range(1, 48).map((step) => step / 49);
/** All in levels of luma, averaged over the picture. Noise and running players stay below the first. */
const STEADY = 5;
const ANOTHER_VIEW = 12;
/** A fade adds this much contrast in a frame. Less is noise, and more is a cut. */
const FADE_STEP = { least: 0.1, most: 8 };

const samplesOf = (luma: Plane): number[] =>
  SHARES.flatMap((down) => SHARES.map((across) => nearestAt(luma, across * luma.width, down * luma.height)));

const apart = (a: readonly number[], b: readonly number[]): number => mean(a.map((each, at) => Math.abs(each - b[at])));

function contrastOf(samples: readonly number[]): number {
  const level = mean(samples);
  return mean(samples.map((each) => Math.abs(each - level)));
}

/** Follows a recording that shows no field yet, at far less cost than looking for one. */
export class ViewWatch {
  private previous: readonly number[] | undefined;
  private lastNew: readonly number[] | undefined;
  private wasSteady = true;

  /**
   * `new`: after a cut, a fade or a move of the camera, so the field deserves a look at once.
   * `fading`: a field may be found, but its players would be learned in a light that does not last.
   */
  see(luma: Plane): 'new' | 'fading' | 'same' {
    const samples = samplesOf(luma);
    const { previous = samples, lastNew = samples, wasSteady } = this;
    const gained = contrastOf(samples) - contrastOf(previous);
    this.previous = samples;
    this.lastNew = lastNew;
    this.wasSteady = apart(samples, previous) < STEADY;
    if (gained > FADE_STEP.least && gained < FADE_STEP.most) return 'fading';
    if (!(wasSteady || this.wasSteady) || apart(samples, lastNew) < ANOTHER_VIEW) return 'same';
    this.lastNew = samples;
    return 'new';
  }
}
