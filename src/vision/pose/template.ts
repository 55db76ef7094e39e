import { degrees, radians, type BaseShape, type Pose } from '../../geometry';
import { sampleLuma } from '../kernel/sampler';
import { latticeOf, type CropSize } from './crop';
import { comparePatch, type PatchSums } from './patch-sums';
import type { CameraView } from './pose-reader';
import type { Guess } from './reading';

/** A player's own brightness in one frame, on his own axes. */
export type Template = Float32Array;

/** Where a template lies in a later frame. `misfit` is the usual difference between the two, in levels. */
export type Alignment = { readonly pose: Pose; readonly sigmaMm: number; readonly misfit: number };

/** Just inside the outline, since the print beyond it does not move with him. */
const PATCH: CropSize = { width: 30, height: 20, baseLength: 30, baseWidth: 20 };
/** In base lengths. Most of what shows is the figure, which parallax moves further than the base. */
const FIGURE_HEIGHT = 0.6;
const MOST_STEPS = 5;
const SETTLED_MM = 0.08;
/** Neighboring samples err alike, so the patch is worth only this many independent ones. */
const INDEPENDENT_SAMPLES = 40;

/** In samples and radians. */
type AlignmentStep = { readonly along: number; readonly across: number; readonly turn: number };

const atFigure = (shape: BaseShape): BaseShape => ({ ...shape, heightMm: FIGURE_HEIGHT * shape.lengthMm });

export function cutTemplate(
  { picture, camera }: CameraView,
  { pose, shape }: Guess,
  into: Template = new Float32Array(PATCH.width * PATCH.height),
): Template {
  sampleLuma(picture, latticeOf(camera, pose, atFigure(shape), PATCH), PATCH.width, PATCH.height, into);
  return into;
}

/** One robust Gauss-Newton step toward the template. The turn is solved for first, with the shift eliminated. */
function stepOf({ xx, xy, xt, yy, yt, tt, xe, ye, te }: PatchSums): AlignmentStep {
  const determinant = xx * yy - xy * xy;
  const alongPerTurn = (yy * xt - xy * yt) / determinant;
  const acrossPerTurn = (xx * yt - xy * xt) / determinant;
  const turn = (te - alongPerTurn * xe - acrossPerTurn * ye) / (tt - alongPerTurn * xt - acrossPerTurn * yt);
  return {
    along: (yy * xe - xy * ye) / determinant - alongPerTurn * turn,
    across: (xx * ye - xy * xe) / determinant - acrossPerTurn * turn,
    turn,
  };
}

/** In samples. */
const sigmaOf = ({ xx, xy, yy, ee }: PatchSums): number =>
  Math.sqrt(((ee / INDEPENDENT_SAMPLES) * (xx + yy)) / (2 * (xx * yy - xy * xy)));

/** Aligns a template from a guess within a millimeter or two. Nothing, where it does not settle. */
export function alignTemplate(
  { picture, camera }: CameraView,
  template: Template,
  { pose: start, shape }: Guess,
): Alignment | undefined {
  let pose = start;
  const figure = atFigure(shape);
  const sampleMm = shape.lengthMm / PATCH.baseLength;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const sums = comparePatch(picture, latticeOf(camera, pose, figure, PATCH), PATCH, template);
    const { along, across, turn } = stepOf(sums);
    const cos = sampleMm * Math.cos(radians(pose.heading));
    const sin = sampleMm * Math.sin(radians(pose.heading));
    pose = {
      x: pose.x + cos * along - sin * across,
      y: pose.y + sin * along + cos * across,
      heading: pose.heading + degrees(turn),
    };
    const stepMm = sampleMm * Math.sqrt(along ** 2 + across ** 2 + ((turn * PATCH.width) / 3) ** 2);
    if (!Number.isFinite(stepMm)) return undefined;
    if (stepMm < SETTLED_MM)
      return { pose, sigmaMm: sampleMm * sigmaOf(sums), misfit: Math.sqrt(sums.ee / sums.weights) };
  }
  return undefined;
}
