import { radians, turnBetween, type Camera } from '../../geometry';
import type { Picture } from '../image/picture';
import type { Lattice } from '../image/sampling';
import type { ReadModel } from '../network/model-file';
import { latticeOf, type CropSize } from './crop';
import { loadCropNetwork } from './crop-network';
import type { Guess, PoseReading } from './reading';

/** A frame, and how the board appears in it. */
export type CameraView = { readonly picture: Picture; readonly camera: Camera };

export type PoseReader = { read(view: CameraView, guesses: readonly Guess[]): PoseReading[]; dispose(): void };

// The units and the order of the outputs are those of models/training/pose_task.py.
const UNITS = { length: 30, width: 20, turnDegrees: 3, radius: 3 };
const OUTPUT = { along: 0, across: 1, turn: 2, length: 3, width: 4, radii: 5, logErrors: 7, pulls: 14, flags: 16 };

/** Which way a variant's columns and rows run along and across the base. */
const signsOf = ({ variant = 0 }: Guess): { along: number; across: number } => ({
  along: variant & 1 ? -1 : 1,
  across: (variant ^ (variant >> 1)) & 1 ? -1 : 1,
});

function latticeFor(camera: Camera, guess: Guess, crop: CropSize): Lattice {
  const { first, along, across } = latticeOf(camera, guess.pose, guess.shape, crop);
  const signs = signsOf(guess);
  const columns = signs.along < 0 ? crop.width - 1 : 0;
  const rows = signs.across < 0 ? crop.height - 1 : 0;
  return {
    first: [first[0] + columns * along[0] + rows * across[0], first[1] + columns * along[1] + rows * across[1]],
    along: [signs.along * along[0], signs.along * along[1]],
    across: [signs.across * across[0], signs.across * across[1]],
  };
}

/** The line of sight, and how much of the base's wall it shows. */
function hintsFor({ eye }: Camera, guess: Guess): number[] {
  const { pose, shape } = guess;
  const signs = signsOf(guess);
  const cos = Math.cos(radians(pose.heading));
  const sin = Math.sin(radians(pose.heading));
  const x = (pose.x - eye.x) / (eye.heightMm - shape.heightMm);
  const y = (pose.y - eye.y) / (eye.heightMm - shape.heightMm);
  const along = signs.along * (cos * x + sin * y);
  const across = signs.across * (cos * y - sin * x);
  const wall = (0.6 * shape.heightMm * UNITS.length) / shape.lengthMm;
  return [3 * along, 3 * across, wall * along, wall * across];
}

function readingOf(guess: Guess, answer: Float32Array): PoseReading {
  const { pose, shape } = guess;
  const signs = signsOf(guess);
  const alongUnitMm = shape.lengthMm / UNITS.length;
  const acrossUnitMm = shape.widthMm / UNITS.width;
  const radiusUnitMm = UNITS.radius * acrossUnitMm;
  // The model gives the scale of a Laplace distribution.
  const sigmaOf = (measure: number): number => Math.SQRT2 * Math.exp(answer[OUTPUT.logErrors + measure]);
  const pullOf = (axis: number): number => 0.5 * Math.tanh(answer[OUTPUT.pulls + axis]);
  const along = signs.along * alongUnitMm * (answer[OUTPUT.along] - pullOf(0) * answer[OUTPUT.length]);
  const across = signs.across * acrossUnitMm * (answer[OUTPUT.across] - pullOf(1) * answer[OUTPUT.width]);
  const turn = signs.along * signs.across * UNITS.turnDegrees * answer[OUTPUT.turn];
  const front = OUTPUT.radii + (signs.along > 0 ? 0 : 1);
  const back = OUTPUT.radii + (signs.along > 0 ? 1 : 0);
  const cos = Math.cos(radians(pose.heading));
  const sin = Math.sin(radians(pose.heading));
  return {
    pose: {
      x: pose.x + cos * along - sin * across,
      y: pose.y + sin * along + cos * across,
      heading: turnBetween(0, pose.heading + turn),
    },
    sigmaMm: Math.hypot(alongUnitMm * sigmaOf(OUTPUT.along), acrossUnitMm * sigmaOf(OUTPUT.across)) / Math.SQRT2,
    correctionMm: Math.hypot(along, across, (radians(turn) * shape.lengthMm) / 2),
    size: [
      shape.lengthMm + alongUnitMm * answer[OUTPUT.length],
      shape.widthMm + acrossUnitMm * answer[OUTPUT.width],
      radiusUnitMm * answer[front],
      radiusUnitMm * answer[back],
    ],
    sizeSigma: [
      alongUnitMm * sigmaOf(OUTPUT.length),
      acrossUnitMm * sigmaOf(OUTPUT.width),
      radiusUnitMm * sigmaOf(front),
      radiusUnitMm * sigmaOf(back),
    ],
    present: answer[OUTPUT.flags],
    backward: signs.along * answer[OUTPUT.flags + 1],
    fallen: answer[OUTPUT.flags + 2],
    covered: answer[OUTPUT.flags + 3],
  };
}

export async function loadPoseReader(readModel: ReadModel, name: string): Promise<PoseReader> {
  const network = await loadCropNetwork(readModel, name);
  const { crop, outputs } = network.facts;

  function read({ picture, camera }: CameraView, guesses: readonly Guess[]): PoseReading[] {
    const lattices = guesses.map((guess) => latticeFor(camera, guess, crop));
    const hints = guesses.flatMap((guess) => hintsFor(camera, guess));
    const answers = network.measure(picture, lattices, hints);
    return guesses.map((guess, index) => readingOf(guess, answers.subarray(index * outputs.length)));
  }

  return { read, dispose: network.dispose };
}
