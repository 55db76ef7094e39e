import {
  clamp,
  median,
  missOf,
  rootMeanSquare,
  solveRobustly,
  xOfYard,
  yardMm,
  type Camera,
  type Equation,
} from '../../geometry';
import type { FieldFit } from './calibrate';
import type { PaintPlane } from './paint-plane';
import { PrintMarks } from './print-marks';
import { findPaint, type Probe } from './probes';
import { goalLineShare, usualContrast } from './rung-evidence';
import { nudged, nudgeTerms } from './snap-to-lines';

/** `errorMm` is what following adds to the calibration's own error. It is infinite where the lines were not found. */
export type Followed = { readonly camera: Camera; readonly errorMm: number };

/** A probe, and its paint's offset at calibration. That offset is a printing error, not camera motion. */
type Anchor = { readonly probe: Probe; readonly offsetMm: number };

/** Anchors of which a share must be found: one sideline alone would let the other drift. */
type Group = { readonly anchors: readonly Anchor[]; readonly leastShare: number };

type CameraUpdate = Followed & { readonly shiftMm: number; readonly scatterMm: number };

const ANCHORS = { x: 72, y: 48 };
const NEAR_YARDS = 0.45;
const FAR_YARDS = 2.2;
/** A shift smaller than this is noise, and following it would make still players jitter. */
const LEAST_SHIFT_MM = 0.04;
/** A coach's arms may lie along most of a sideline. */
const FOUND_SHARE = { yardLines: 0.5, sideline: 0.2 };
/** A larger shift puts some of the paint out of the near search's reach. */
const NEAR_SHIFT_YARDS = 0.2;
/** Paint that scatters more is grass or a sleeve, and not the lines. */
const MOST_SCATTER_YARDS = 0.05;
const QUICK_TURNS = 3;
const STAYED_SHARE = 0.6;
/** How near its place an anchor must be to pass the quick check: with noise alone, 85% are. */
const IN_PLACE = { scatters: 1.5, mostMm: 0.1 };
/** Of what showed at first: players may since have crowded onto a line, and a faint one may have gone. */
const END_SHARE = 0.4;
const END_SLACK = 0.1;
/** A camera that slid by whole yard lines between two frames shows no shift, so the print is checked this often. */
const MARKS_EVERY_FRAMES = 20;

function anchorsOf(luma: PaintPlane, { camera, board, paint }: FieldFit): Anchor[] {
  const view = { luma, camera, yardMm: yardMm(board) };
  return (['x', 'y'] as const).flatMap((axis) => {
    const probes = paint.map(({ probe }) => probe).filter(({ across }) => across === axis);
    // The golden ratio spreads a few picks evenly over a list with any pattern.
    const picks = Array.from({ length: Math.min(ANCHORS[axis], probes.length) }, (_, index) => (index * 0.618034) % 1);
    return picks.flatMap((share) => findPaint(view, probes[Math.floor(share * probes.length)], NEAR_YARDS) ?? []);
  });
}

/** How plainly both goal lines and both 5-yard lines show. */
function endShares(luma: PaintPlane, camera: Camera, { board }: FieldFit): number[] {
  const view = { luma, camera, yardMm: yardMm(board), widthMm: board.fieldWidthMm };
  const contrast = usualContrast(view, [xOfYard(board, 25), xOfYard(board, 75)]);
  return [0, 5, 95, 100].map((yard) => goalLineShare(view, xOfYard(board, yard), yard < 50 ? -1 : 1, contrast));
}

/** Keeps the camera on the lines from frame to frame, through a shaking mount or a bump. */
export class Follower {
  readonly marks: PrintMarks;
  private readonly anchors: readonly Anchor[];
  /** The yard lines, then each sideline. */
  private readonly groups: readonly Group[];
  private readonly field: FieldFit;
  private readonly endShares: readonly number[];
  private camera: Camera;
  private wasLost = false;
  private turn = 0;
  private frames = 0;
  private inPlaceMm = LEAST_SHIFT_MM;

  constructor(luma: PaintPlane, field: FieldFit) {
    this.anchors = anchorsOf(luma, field);
    this.groups = [undefined, -1, 1].map((outward) => ({
      anchors: this.anchors.filter(({ probe }) => probe.outward === outward),
      leastShare: outward ? FOUND_SHARE.sideline : FOUND_SHARE.yardLines,
    }));
    this.field = field;
    this.marks = new PrintMarks(luma, field);
    this.endShares = endShares(luma, field.camera, field);
    this.camera = field.camera;
  }

  private step(luma: PaintPlane, camera: Camera, reachYards: number, groups = this.groups): CameraUpdate | undefined {
    const size = this.field.board.fieldLengthMm;
    const view = { luma, camera, yardMm: size / 100 };
    const byGroup = groups.map(({ anchors }) =>
      anchors.flatMap(({ probe, offsetMm }): Equation | [] => {
        const found = findPaint(view, probe, reachYards);
        return found ? { terms: nudgeTerms(probe, size), value: found.offsetMm - offsetMm } : [];
      }),
    );
    if (groups.some(({ anchors, leastShare }, group) => byGroup[group].length < leastShare * anchors.length))
      return undefined;
    const equations = byGroup.flat();
    const nudge = solveRobustly(equations, [1e3, 1e3, 1, 1e3, 1e3, 1, 1e4, 1e4], 0.05);
    const misses = equations.map((equation) => missOf(equation, nudge));
    const shiftMm = rootMeanSquare(equations.map(({ value }, index) => value - misses[index]));
    const scatterMm = 1.5 * median(misses.map(Math.abs));
    if (shiftMm < Math.max(LEAST_SHIFT_MM, 0.5 * scatterMm)) return { camera, errorMm: shiftMm, shiftMm: 0, scatterMm };
    return { camera: nudged(camera, nudge, size), errorMm: scatterMm, shiftMm, scatterMm };
  }

  /** Checks a few anchors, which on most frames is all that is needed. */
  private hasStayed(luma: PaintPlane): boolean {
    const view = { luma, camera: this.camera, yardMm: yardMm(this.field.board) };
    this.turn = (this.turn + 1) % QUICK_TURNS;
    const glanced = this.anchors.filter((_, index) => index % QUICK_TURNS === this.turn);
    const isInPlace = ({ probe, offsetMm }: Anchor): boolean =>
      Math.abs((findPaint(view, probe, NEAR_YARDS)?.offsetMm ?? Infinity) - offsetMm) < this.inPlaceMm;
    return (['x', 'y'] as const).every((axis) => {
      const anchors = glanced.filter(({ probe }) => probe.across === axis);
      let inPlace = 0;
      return anchors.some((anchor) => isInPlace(anchor) && ++inPlace > STAYED_SHARE * anchors.length);
    });
  }

  /** After a slip of five yards every yard line still matches, so only the field's ends or its print show it. */
  private isInPlace(luma: PaintPlane, camera: Camera): boolean {
    // An end line would pass for the next line of a ten-yard print.
    if (this.field.inView || this.field.stepYards > 5) return this.marks.linesOut(luma, camera) === 0;
    return endShares(luma, camera, this.field).every(
      (share, end) => share >= END_SHARE * this.endShares[end] - END_SLACK,
    );
  }

  private find(luma: PaintPlane): CameraUpdate | undefined {
    const yard = yardMm(this.field.board);
    const settled = (step: CameraUpdate | undefined): CameraUpdate | undefined =>
      step && step.scatterMm < MOST_SCATTER_YARDS * yard ? step : undefined;
    const near = settled(this.step(luma, this.camera, NEAR_YARDS));
    if (near && near.shiftMm < NEAR_SHIFT_YARDS * yard && !this.wasLost) return near;
    // The yard lines come first: until they are in place, a sideline's anchors may lie on its ticks.
    let step = this.step(luma, this.camera, FAR_YARDS, this.groups.slice(0, 1));
    for (const reach of [FAR_YARDS, NEAR_YARDS]) step &&= this.step(luma, step.camera, reach);
    const far = settled(step);
    return far && this.isInPlace(luma, far.camera) ? far : undefined;
  }

  see(luma: PaintPlane): Followed {
    // Without anchors a move cannot be seen, but the field's own error is then larger than most are.
    if (this.anchors.length === 0) return { camera: this.camera, errorMm: 0 };
    if (this.field.inView && this.frames++ % MARKS_EVERY_FRAMES === 0)
      this.wasLost ||= (this.marks.linesOut(luma, this.camera) ?? 0) !== 0;
    if (!this.wasLost && this.hasStayed(luma)) return { camera: this.camera, errorMm: 0 };
    const found = this.find(luma);
    this.wasLost = !found;
    this.inPlaceMm = clamp(IN_PLACE.scatters * (found?.scatterMm ?? 0), LEAST_SHIFT_MM, IN_PLACE.mostMm);
    this.camera = found?.camera ?? this.camera;
    return { camera: this.camera, errorMm: found?.errorMm ?? Infinity };
  }
}
