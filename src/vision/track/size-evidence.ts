import { sum, type Pose } from '../../geometry';
import { sizeOf, turnedSize, type SizeVector } from '../pose/reading';
import { SIZE_EVIDENCE } from './constants';
import type { Detection } from './scene';
import { travelMm } from './travel';

export type SizeEstimate = { readonly size: SizeVector; readonly variance: SizeVector };

/** The readings from one spot. They err alike, so together they count as one. */
type SpotReadings = { readonly from: Pose; count: number; weights: SizeVector; weighted: SizeVector };

/** What the readings of one base say of its size. */
export class SizeEvidence {
  private views: SpotReadings[] = [];

  get viewCount(): number {
    return this.views.length;
  }

  add({ pose, shape, size, sizeSigma }: Detection): void {
    let view = this.views.at(-1);
    if (!view || travelMm(view.from, pose) > SIZE_EVIDENCE.freshViewMm) {
      view = { from: pose, count: 0, weights: [0, 0, 0, 0], weighted: [0, 0, 0, 0] };
      this.views = [...this.views.slice(1 - SIZE_EVIDENCE.mostViews), view];
    }
    const guess = sizeOf(shape);
    // The part of a reading that only repeats its guess is taken out, or a wrong size would confirm itself.
    const seen = sizeSigma.map(
      (sigma, at) => 1 - Math.min(SIZE_EVIDENCE.mostEcho, (sigma / SIZE_EVIDENCE.guessSigmaMm[at]) ** 2),
    );
    const weights = sizeSigma.map((sigma, at) => seen[at] / sigma ** 2);
    view.count++;
    view.weights = view.weights.map((total, at) => total + weights[at]);
    view.weighted = view.weighted.map(
      (total, at) => total + weights[at] * (guess[at] + (size[at] - guess[at]) / seen[at]),
    );
  }

  /** Takes over the views of an earlier track of the same base, which faced the same way. */
  takeFrom(earlier: SizeEvidence): void {
    this.views = [...earlier.views, ...this.views].slice(-SIZE_EVIDENCE.mostViews);
    earlier.views = [];
  }

  turnRound(): void {
    for (const view of this.views) {
      view.weights = turnedSize(view.weights);
      view.weighted = turnedSize(view.weighted);
    }
  }

  get estimate(): SizeEstimate {
    const { views } = this;
    const weights = [0, 1, 2, 3].map((at) => sum(views.map((view) => view.weights[at] / view.count)));
    const share = SIZE_EVIDENCE.lastingShare * views.length + 1 - SIZE_EVIDENCE.lastingShare;
    return {
      size: weights.map((weight, at) => sum(views.map((view) => view.weighted[at] / view.count)) / weight),
      variance: weights.map((weight) => (SIZE_EVIDENCE.trackedShare * share) / weight),
    };
  }
}
