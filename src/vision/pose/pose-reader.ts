import type { Camera } from '../../geometry/camera';
import type { BaseShape, Pose } from '../../geometry/outline';
import { radians, turnBetween } from '../../geometry/point';
import type { ReadModel } from '../model-file';
import type { Picture } from '../picture';
import { latticeOf } from './crop';
import { loadCropNetwork } from './crop-network';

/** A frame, and how the board appears in it. */
export type View = { readonly picture: Picture; readonly camera: Camera };

/** With `measureSize`, the shape is only a guess too. Only the fine model can measure it. */
export type Guess = { readonly pose: Pose; readonly shape: BaseShape; readonly measureSize?: boolean };

/** What a model made of the picture around a guess. The four verdicts are log odds. */
export type Reading = {
  readonly pose: Pose;
  /** One standard deviation of x and of y, taken together. */
  readonly sigmaMm: number;
  /** How far the guess was off: a reading is the better for starting close. */
  readonly correctionMm: number;
  readonly shape: BaseShape;
  readonly sizeSigmaMm: number;
  readonly present: number;
  readonly backwards: number;
  readonly fallen: number;
  readonly covered: number;
};

export type PoseReader = { read(view: View, guesses: readonly Guess[]): Reading[]; dispose(): void };

// The models measure in units that make any base 30 by 20.
const [LENGTH, WIDTH] = [30, 20];
const TURN_UNIT_DEGREES = 3;

function hintsOf({ eye }: Camera, { pose, shape, measureSize }: Guess): number[] {
  const [cos, sin] = [Math.cos(radians(pose.heading)), Math.sin(radians(pose.heading))];
  const [x, y] = [pose.x - eye.x, pose.y - eye.y].map((offset) => offset / (eye.heightMm - shape.heightMm));
  const [along, across] = [cos * x + sin * y, cos * y - sin * x];
  const side = (0.6 * shape.heightMm * LENGTH) / shape.lengthMm;
  return [3 * along, 3 * across, side * along, side * across, measureSize ? 0 : 1, 1];
}

function readingOf({ pose, shape }: Guess, answer: Float32Array): Reading {
  const [alongMm, acrossMm] = [shape.lengthMm / LENGTH, shape.widthMm / WIDTH];
  const [cos, sin] = [Math.cos(radians(pose.heading)), Math.sin(radians(pose.heading))];
  const [along, across, turn] = [answer[0] * alongMm, answer[1] * acrossMm, answer[2] * TURN_UNIT_DEGREES];
  // The models give a Laplace scale for each measure; the root of two squares is the deviation of either.
  const sigmaOf = (at: number): number =>
    Math.hypot(Math.exp(answer[at]) * alongMm, Math.exp(answer[at + 1]) * acrossMm);
  return {
    pose: {
      x: pose.x + cos * along - sin * across,
      y: pose.y + sin * along + cos * across,
      heading: turnBetween(0, pose.heading + turn),
    },
    sigmaMm: sigmaOf(5),
    correctionMm: Math.hypot(along, across, radians(turn) * shape.lengthMm * 0.5),
    shape: {
      lengthMm: shape.lengthMm + answer[3] * alongMm,
      widthMm: shape.widthMm + answer[4] * acrossMm,
      heightMm: shape.heightMm,
      frontRadiusMm: 3 * answer[14] * acrossMm,
      backRadiusMm: 3 * answer[15] * acrossMm,
    },
    sizeSigmaMm: sigmaOf(8),
    present: answer[10],
    backwards: answer[11],
    fallen: answer[12],
    covered: answer[13],
  };
}

export async function loadPoseReader(readModel: ReadModel, name: string): Promise<PoseReader> {
  const network = await loadCropNetwork(readModel, name);
  const { crop, outputs } = network.facts;

  function read({ picture, camera }: View, guesses: readonly Guess[]): Reading[] {
    const lattices = guesses.map(({ pose, shape }) => latticeOf(camera, pose, shape, crop));
    const hints = guesses.flatMap((guess) => hintsOf(camera, guess));
    const answers = network.measure(picture, lattices, hints);
    return guesses.map((guess, index) => readingOf(guess, answers.subarray(index * outputs.length)));
  }

  return { read, dispose: network.dispose };
}

export const turnedRound = (pose: Pose): Pose => ({ ...pose, heading: turnBetween(0, pose.heading + 180) });
