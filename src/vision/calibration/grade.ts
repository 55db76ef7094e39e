import {
  cached,
  median,
  pixelsPerMm,
  resolvableGapMm,
  STEEPEST_FOR_CONTACT_DEGREES,
  type BaseShape,
  type GapZero,
} from '../../geometry';
import type { FieldFit } from './calibrate';
import type { SetupCheck, SetupGrade } from './setup-grade';
import { doubtfulSizes, type Typed } from './wrong-sizes';

/** What was typed, and what the bases on the board have shown so far. */
type TableEvidence = {
  readonly typed?: BaseShape;
  readonly seen?: BaseShape;
  readonly sigmaMm?: number;
  readonly measured?: Typed;
  /** From a check of the table, which outranks the referee's own estimate. */
  readonly gapZero?: GapZero;
};

/** A typed size that is further than this from the seen one is taken to be a mistake. */
const SIZE_MISMATCH_MM = 1;

const OVERHEAD_DEGREES = 18;

const gradeOf = (value: number, good: number, fair: number): SetupCheck['grade'] =>
  value >= good ? 'good' : value >= fair ? 'fair' : 'poor';

function resolution({ camera, board, goalLineCornersPx }: FieldFit): SetupCheck {
  const grade = gradeOf(pixelsPerMm(camera), 1.35, 0.95);
  const withEndZones = 1 + (2 * board.endZoneMm) / board.fieldLengthMm;
  const spans = [camera.width, camera.height].map((size, axis) => {
    const places = goalLineCornersPx.map((corner) => corner[axis]);
    return (Math.max(...places) - Math.min(...places)) / size;
  });
  const filled = Math.max(spans[0] * withEndZones, spans[1] * 1.1);
  const closerCm = 5 * Math.floor((camera.eye.heightMm * (1 - filled)) / 50);
  const remedy =
    closerCm >= 5
      ? `Move the camera ${closerCm} cm closer.`
      : 'Move the camera closer, to show only the part of the field in play, or use one with more pixels.';
  return {
    name: 'resolution',
    grade,
    advice: grade === 'good' ? 'The bases are large enough in the picture.' : remedy,
  };
}

function focus({ camera, paint }: FieldFit): SetupCheck {
  const blurMm = median(paint.filter(({ probe }) => probe.outward).map(({ widthMm }) => widthMm));
  const grade = gradeOf(-blurMm / Math.max(1, 1.5 / pixelsPerMm(camera)), -2.2, -3.2);
  const advice =
    grade === 'good' ? 'The lines are sharp.' : 'The lines are soft. Refocus on the board, and wipe the lens.';
  return { name: 'focus', grade, advice };
}

function light({ paint }: FieldFit): SetupCheck {
  const grade = gradeOf(median(paint.map(({ contrast }) => contrast)), 75, 40);
  const remedy =
    median(paint.map(({ brightness }) => brightness)) > 225
      ? 'The picture is washed out. Move the lamp to one side, or dim it.'
      : 'The board is dim. Add a lamp to one side of it.';
  return { name: 'light', grade, advice: grade === 'good' ? 'There is enough light.' : remedy };
}

function angle({ tiltDegrees }: FieldFit): SetupCheck {
  const grade = gradeOf(-tiltDegrees, -OVERHEAD_DEGREES, -STEEPEST_FOR_CONTACT_DEGREES);
  const slant = `The camera is ${Math.round(tiltDegrees)} degrees off overhead.`;
  const advice = {
    good: 'The camera looks straight down.',
    fair: `${slant} That will do, but figures hide some bases, so more calls are unsure. Higher is better.`,
    poor: `${slant} Spots and replay work from here, but contact cannot be judged. Raise it to 45 degrees or less.`,
  }[grade];
  return { name: 'angle', grade, advice };
}

function namedLine({ misnamedYards }: FieldFit): SetupCheck[] {
  if (!misnamedYards) return [];
  const advice = `What looks like a goal line lies ${misnamedYards} yards from where the named line puts it. Check the name.`;
  return [{ name: 'named-line', grade: 'poor', advice }];
}

export const sizesDiffer = (a: BaseShape, b: BaseShape, byMm = SIZE_MISMATCH_MM): boolean =>
  Math.max(Math.abs(a.lengthMm - b.lengthMm), Math.abs(a.widthMm - b.widthMm)) > byMm;

function baseSize({ typed, seen }: TableEvidence): SetupCheck[] {
  if (!typed || !seen) return [];
  if (!sizesDiffer(typed, seen))
    return [{ name: 'base-size', grade: 'good', advice: 'The bases are the size you gave.' }];
  const size = ({ lengthMm, widthMm }: BaseShape): string => `${lengthMm.toFixed(1)} by ${widthMm.toFixed(1)} mm`;
  const advice = `The bases look ${size(seen)}, not ${size(typed)}, so the seen size is used. Measure a base and the field again.`;
  return [{ name: 'base-size', grade: 'poor', advice }];
}

/** A table is graded again whenever an outline changes, and these take the medians of thousands of finds. */
const checksOfFields = new WeakMap<FieldFit, readonly SetupCheck[]>();

export function gradeSetup(field: FieldFit, evidence: TableEvidence): SetupGrade {
  const ofField = cached(checksOfFields, field, () => [resolution, focus, light, angle].map((check) => check(field)));
  const sigmaMm = evidence.sigmaMm ?? 0.3 / pixelsPerMm(field.camera);
  return {
    checks: [...ofField, ...namedLine(field), ...doubtfulSizes(evidence.measured ?? {}, field), ...baseSize(evidence)],
    // A gap has the errors of two bases.
    resolvableGapMm: resolvableGapMm(evidence.gapZero ?? { sigmaMm: 0, scatterMm: Math.SQRT2 * sigmaMm }),
    isChecked: evidence.gapZero !== undefined,
  };
}
