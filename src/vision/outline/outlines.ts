import type { BaseShape, GapZero, Measured, Pose } from '../../geometry';
import { sizesDiffer } from '../calibration/grade';
import { shapeOf, type SizeVector } from '../pose/reading';
import { hidingSigmaMm } from '../track/hiding';
import type { Track } from '../track/track';
import { MAKES, TABLE } from './constants';
import { fitPresses, type PressFit, type Prior } from './fit-presses';
import { poolMakes, type Pooled } from './makes';
import { PressWatch } from './presses';

/** What a person typed or checked. */
export type GivenOutline = { readonly base?: BaseShape; readonly gapZero?: GapZero };

const squared = (sigmas: SizeVector): SizeVector => sigmas.map((sigma) => sigma ** 2);
const [UNMEASURED, OF_MOLD, OF_TYPED] = [MAKES.betweenSigmaMm, MAKES.moldSigmaMm, MAKES.typedSigmaMm].map(squared);

/** The outline moved out all around by half of `zeroMm`, and then grown by each of `growths`. */
function grown(shape: BaseShape, zeroMm: number, ...growths: SizeVector[]): BaseShape {
  const size = [
    shape.lengthMm + zeroMm,
    shape.widthMm + zeroMm,
    shape.frontRadiusMm + zeroMm / 2,
    shape.backRadiusMm + zeroMm / 2,
  ];
  for (const growth of growths) for (let at = 0; at < size.length; at++) size[at] += growth[at];
  return shapeOf(size, shape.heightMm);
}

/** Learns each base's true outline, and how far this table's gaps can be trusted, for as long as the table is watched. */
export class OutlineLearner {
  /** The size of most bases as the model sees it. */
  usual: BaseShape;
  /** The typed size is trusted until the picture contradicts it. */
  private isTypedRight = true;
  private readonly given: GivenOutline;
  private readonly priorZero: Measured;
  private readonly presses = new PressWatch();
  private readonly pooled = new WeakMap<Track, Pooled>();
  private usualMake: object = {};
  private known: Track[] = [];
  private fit: PressFit;
  private fittedAt = -Infinity;
  private pooledAt = -Infinity;

  constructor(usual: BaseShape, given: GivenOutline = {}) {
    const { base, gapZero } = given;
    this.usual = usual;
    this.given = given;
    this.priorZero = {
      value: gapZero?.zeroMm ?? 0,
      sigma: gapZero?.sigmaMm || (base ? TABLE.typedZeroSigmaMm : TABLE.zeroSigmaMm),
    };
    this.fit = fitPresses([], [], this.priorOf, this.priorZero);
  }

  /** What a touch between two of the usual bases would read uncorrected, taken all around. */
  get zeroMm(): number {
    const [length, width] = this.fit.growthOf(this.typed ?? this.usualMake);
    return this.fit.zero.value + (length + width) / 2;
  }

  get widening(): number {
    return this.fit.widening;
  }

  /** The typed size where the picture bears it out. */
  get typed(): BaseShape | undefined {
    return this.isTypedRight ? this.given.base : undefined;
  }

  /** The outline of most bases. */
  get base(): BaseShape {
    return this.typed ?? grown(this.usual, this.fit.zero.value, this.fit.growthOf(this.usualMake));
  }

  private priorOf = (track: Track): Prior => {
    const pooled = this.pooled.get(track);
    const { typed } = this;
    if (typed && (!pooled || pooled.make === this.usualMake))
      return { shape: typed, variance: [0, 0, 0, 0], make: typed, makeVariance: OF_TYPED };
    return {
      shape: track.shape,
      variance: pooled?.variance ?? UNMEASURED,
      make: pooled?.make ?? this,
      makeVariance: OF_MOLD,
    };
  };

  outlineOf(track: Track): BaseShape {
    const { shape, make } = this.priorOf(track);
    return grown(shape, this.fit.zero.value, this.fit.growthOf(make), this.fit.growthOf(track));
  }

  /** The track's pose, less what its neighbors have shown to be error by pressing on it. */
  poseOf(track: Track): Pose {
    const { x, y } = this.fit.shiftOf(track);
    return { x: track.uprightPose.x + x, y: track.uprightPose.y + y, heading: track.uprightPose.heading };
  }

  /** The error of the place of a track's edge: of its pose, of its size, its share of the zero's, and of what figures hide. */
  sigmaOf(track: Track): number {
    const [length, width] = this.priorOf(track).variance;
    const own = this.widening * Math.sqrt(track.sigmaMm ** 2 + (length + width) / 8);
    const checked = (this.given.gapZero?.scatterMm ?? 0) / Math.SQRT2;
    return Math.hypot(Math.max(own, checked), this.fit.zero.sigma / Math.SQRT2, hidingSigmaMm(track.hiding));
  }

  /** Gives each track the size of the bases like it, those of earlier plays included. */
  poolSizes(tracks: readonly Track[]): void {
    const former = this.known.filter((track) => !tracks.includes(track) && track.hasMoved && track.size.viewCount > 0);
    this.known = [...former.slice(-MAKES.remembered), ...tracks];
    if (this.known.length === 0) return;
    const { bases, usual } = poolMakes(this.known.map(({ size }) => size.estimate));
    const { base } = this.given;
    const seen = shapeOf(usual.mean.size, this.usual.heightMm);
    this.usual = seen;
    this.usualMake = usual;
    if (base && usual.members.length >= MAKES.fewestToOverrule) this.isTypedRight = !sizesDiffer(base, seen);
    for (const [index, track] of this.known.entries()) {
      this.pooled.set(track, bases[index]);
      track.shape = shapeOf(bases[index].size, seen.heightMm);
    }
  }

  /** `tracks` are the players, and `inView` those of them whose contacts may be learned from. */
  learn(tracks: readonly Track[], inView: readonly Track[], time: number, running: boolean): void {
    const { presses } = this;
    const outlined = inView.map((track) => ({ track, shape: this.priorOf(track).shape }));
    presses.see(outlined, time, running, this.zeroMm);
    const hasNewcomer = tracks.some((track) => !this.pooled.has(track));
    const hasRested = (since: number, seconds: number): boolean => hasNewcomer || Math.abs(time - since) >= seconds;
    if (!hasRested(this.fittedAt, TABLE.refitSeconds)) return;
    this.fittedAt = time;
    if (hasRested(this.pooledAt, MAKES.repoolSeconds)) {
      this.pooledAt = time;
      this.poolSizes(tracks);
    }
    this.fit = fitPresses(presses.all, presses.current, this.priorOf, this.priorZero);
  }
}
