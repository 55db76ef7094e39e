import { z } from 'zod';
import { stageSchema } from '../relay/telecast';
import { ASIDES, VERDICTS } from '../review/replay';
import { date, receiverStatus, sentence, versionUpTo } from '../text/schemas';

export const PLAY_FORMAT = 'linejudge-play';
export const PLAY_VERSION = 1;

const name = z.string().max(100);
const names = z.array(name).max(100);
const time = z.number().min(-1e10).max(1e10);
const slight = z.number().min(-1000).max(1000);
const { camera } = stageSchema.shape;

const ruling = z.object({
  kind: name,
  time,
  spotYard: slight,
  bases: names,
  certain: z.boolean(),
  confidence: z.number().min(0).max(1).optional(),
  doubt: sentence.optional(),
  outOfView: z.boolean().optional(),
});

/** What the booth reads of a record beyond its tracks. */
export const calledSchema = z.looseObject({
  ruling,
  camera: camera.optional(),
  cameraMoves: z.array(z.object({ time, camera })).optional(),
  receivers: z.record(name, receiverStatus).optional(),
});

const corrections = z.object({
  holderId: name.optional(),
  nudges: z.record(name, z.object({ x: slight, y: slight, heading: slight })).optional(),
  misses: z
    .array(z.object({ id: name, time }))
    .max(100)
    .optional(),
  ending: z.object({ time, kind: name, otherId: name.optional() }).optional(),
});

export const manifestSchema = z.object({
  format: z.literal(PLAY_FORMAT),
  version: versionUpTo(PLAY_VERSION),
  id: name.min(1),
  title: sentence,
  madeAt: date,
  videoStartS: time.optional(),
  review: z.object({ verdict: z.enum(VERDICTS), reason: sentence, at: date, corrections, ruling }).optional(),
  words: z.object({ headline: sentence.optional(), text: sentence, first: sentence.optional() }).optional(),
  aside: z.enum(ASIDES).optional(),
  asOf: date.optional(),
  draft: corrections.optional(),
});
