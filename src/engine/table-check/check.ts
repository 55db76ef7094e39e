import { z } from 'zod';
import { stageSchema, type Frozen } from '../relay/telecast';
import { versionUpTo } from '../text/schemas';
import { conditionsSchema, type Conditions } from './conditions';
import { ARRANGEMENTS, isSameStep, PLACES, STAGES, CHECK_STEPS, type CheckStep } from './steps';

const CHECK_FORMAT = 'linejudge-table-check';
const CHECK_VERSION = 1;

const DOUBTS = ['far-off', 'unlike-others', 'covered', 'not-opened', 'opened-wide', 'loose-press'] as const;
export type Doubt = (typeof DOUBTS)[number];

const { board, base, camera } = stageSchema.shape;

const seenBase = z.object({
  id: z.string(),
  x: z.number(),
  y: z.number(),
  heading: z.number(),
  /** Its own error as the referee stated it, without the calibration's. */
  sigmaMm: z.number(),
  shape: base,
});

const reading = z.object({
  /** Counts up through the check, readings that were set aside included. */
  number: z.int().min(1),
  place: z
    .int()
    .min(0)
    .max(PLACES.length - 1),
  stage: z.enum(STAGES),
  trueGapMm: z.number(),
  /** The mean of `frameGapsMm`. Neither holds any correction. */
  gapMm: z.number(),
  frameGapsMm: z.array(z.number()).min(1),
  arrangement: z.enum(ARRANGEMENTS),
  bases: z.tuple([seenBase, seenBase]),
  /** The correction that was in use: each `shape` is grown by half of it. */
  appliedZeroMm: z.number(),
  board,
  camera,
  lineErrorMm: z.number(),
  doubt: z.enum(DOUBTS).optional(),
});

export const checkSchema = z.object({
  format: z.literal(CHECK_FORMAT),
  version: versionUpTo(CHECK_VERSION),
  madeAt: z.number(),
  conditions: conditionsSchema,
  /** Those that count: at most one for each step. */
  readings: z.array(reading),
  /** Those that were doubted or taken again, in order. */
  setAside: z.array(reading),
});

export type GapReading = Frozen<z.infer<typeof reading>>;
export type ReadBase = GapReading['bases'][number];
export type TableCheck = Frozen<z.infer<typeof checkSchema>>;

export function startCheck(conditions: Conditions, madeAt: number): TableCheck {
  return { format: CHECK_FORMAT, version: CHECK_VERSION, madeAt, conditions, readings: [], setAside: [] };
}

export const readingOf = (readings: readonly GapReading[], step: CheckStep): GapReading | undefined =>
  readings.find((each) => isSameStep(each, step));

export const nextStep = (readings: readonly GapReading[]): CheckStep | undefined =>
  CHECK_STEPS.find((step) => !readingOf(readings, step));

/** Every reading that was taken, oldest first. */
export const historyOf = ({ readings, setAside }: TableCheck): GapReading[] =>
  [...readings, ...setAside].sort((a, b) => a.number - b.number);
