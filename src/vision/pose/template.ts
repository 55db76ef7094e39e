import { solveLinear } from '../../geometry/least-squares';
import type { Pose } from '../../geometry/outline';
import { degrees, radians } from '../../geometry/point';
import { sampleLuma } from '../kernel/sampler';
import { latticeOf, type CropSize } from './crop';
import type { View } from './pose-reader';
import type { Guess } from './reading';

/** A player's own brightness in one frame, on his own axes. */
export type Template = Float32Array;

/** Where a template lies in a later frame. `misfit` is the usual difference between the two, in levels. */
export type Alignment = { readonly pose: Pose; readonly sigmaMm: number; readonly misfit: number };

/** Just inside the outline, since the print beyond it does not move with him. */
const PATCH: CropSize = { width: 30, height: 20, baseLength: 30, baseWidth: 20 };
/** In base lengths. Most of what shows is the figure, which parallax moves further than the base. */
const FIGURE_HEIGHT = 0.5;
const MOST_STEPS = 3;
const SETTLED_MM = 0.2;
/** In levels. A sample that differs by more shows something else, such as a neighbor's arm. */
const OUTLIER = 10;
/** Neighboring samples err alike, so they are worth fewer than their number. */
const SAMPLES_A_FACT = 6;

const patch = new Float32Array(PATCH.width * PATCH.height);

export function cutTemplate(
  { picture, camera }: View,
  { pose, shape }: Guess,
  into: Template = new Float32Array(patch.length),
): Template {
  const atFigure = { ...shape, heightMm: FIGURE_HEIGHT * shape.lengthMm };
  sampleLuma(picture, latticeOf(camera, pose, atFigure, PATCH), PATCH.width, PATCH.height, into);
  return into;
}

/** One robust Gauss-Newton step from `patch` toward a template, in samples and radians. */
function stepToward(template: Template): {
  along: number;
  across: number;
  turn: number;
  sigma: number;
  misfit: number;
} {
  const { width, height } = PATCH;
  let light = 0;
  let templateLight = 0;
  for (let at = 0; at < patch.length; at++) {
    light += patch[at];
    templateLight += template[at];
  }
  const gain = templateLight / light;
  let xx = 0, xy = 0, xt = 0, yy = 0, yt = 0, tt = 0, xe = 0, ye = 0, te = 0, ee = 0, weights = 0; // prettier-ignore
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1, at = row * width + 1; column < width - 1; column++, at++) {
      const x = (template[at + 1] - template[at - 1] + gain * (patch[at + 1] - patch[at - 1])) / 4;
      const y = (template[at + width] - template[at - width] + gain * (patch[at + width] - patch[at - width])) / 4;
      const t = y * (column - (width - 1) / 2) - x * (row - (height - 1) / 2);
      const error = template[at] - gain * patch[at];
      const weight = 1 / (OUTLIER * OUTLIER + error * error + 0.1 * (x * x + y * y));
      xx += weight * x * x;
      xy += weight * x * y;
      xt += weight * x * t;
      yy += weight * y * y;
      yt += weight * y * t;
      tt += weight * t * t;
      xe += weight * x * error;
      ye += weight * y * error;
      te += weight * t * error;
      ee += weight * error * error;
      weights += weight;
    }
  }
  const rows = [
    { terms: [xx, xy, xt], value: xe },
    { terms: [xy, yy, yt], value: ye },
    { terms: [xt, yt, tt], value: te },
  ];
  const [along, across, turn] = solveLinear(rows, [0, 0, 0]);
  const facts = ((width - 2) * (height - 2)) / SAMPLES_A_FACT;
  const sigma = Math.sqrt(((ee / facts) * (xx + yy)) / (2 * (xx * yy - xy * xy)));
  return { along, across, turn, sigma, misfit: Math.sqrt(ee / weights) };
}

/** Aligns a template from a guess within a millimeter or so. Nothing, where it does not settle. */
export function alignTemplate(view: View, template: Template, { pose: start, shape }: Guess): Alignment | undefined {
  let pose = start;
  const sampleMm = shape.lengthMm / PATCH.baseLength;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    cutTemplate(view, { pose, shape }, patch);
    const { along, across, turn, sigma, misfit } = stepToward(template);
    const cos = sampleMm * Math.cos(radians(pose.heading));
    const sin = sampleMm * Math.sin(radians(pose.heading));
    pose = {
      x: pose.x + cos * along - sin * across,
      y: pose.y + sin * along + cos * across,
      heading: pose.heading + degrees(turn),
    };
    const stepMm = sampleMm * Math.hypot(along, across, (turn * PATCH.width) / 3);
    if (!Number.isFinite(stepMm)) return undefined;
    if (stepMm < SETTLED_MM) return { pose, sigmaMm: sampleMm * sigma, misfit };
  }
  return undefined;
}
