import { z } from 'zod';
import { faultInOptions, ROLES } from '../../rules/core';
import { LAWS } from '../../rules/football/judge/laws';
import { fields, shown } from '../text/fields';

export const RECORD_VERSION = 1;

const MOST_FRAMES = 100_000;
const MOST_BASES = 100;
const MOST_CORNERS = 64;

const between = (least: number, most: number) => z.number().min(least).max(most);
const position = between(-100_000, 100_000);
const id = z.string().min(1).max(100);

type Refinement = z.core.$RefinementCtx;
const complain = (context: Refinement, path: PropertyKey[], message: string): void =>
  context.addIssue({ code: 'custom', path, message });

const version = z
  .number()
  .min(1)
  .refine((value) => value <= RECORD_VERSION, {
    error: ({ input }) => `is ${shown(input)}, from a newer Line Judge: update this one to read it`,
  })
  .optional();

// The lower limits catch sizes typed in inches or centimeters.
const board = fields({
  fieldLengthMm: between(200, 5000),
  fieldWidthMm: between(100, 3000),
  endZoneMm: between(0, 1000),
  lineWidthMm: between(0, 50),
  hashOffsetMm: between(0, 1500).optional(),
  numeralsOffsetMm: between(0, 1500).optional(),
});

const base = fields({
  lengthMm: between(5, 200),
  widthMm: between(5, 200),
  heightMm: between(0, 100),
  frontRadiusMm: between(0, 100),
  backRadiusMm: between(0, 100),
}).superRefine((shape, context) => {
  for (const radius of ['frontRadiusMm', 'backRadiusMm'] as const) {
    if (shape[radius] > shape.widthMm / 2 + 0.5) complain(context, [radius], "is more than half the base's width");
  }
});

const cameraHeightMm = between(100, 10_000).optional();

const cutOff = z.string().min(1).max(1000).optional();

const playFields = {
  rulebook: z.string().refine((name) => LAWS.has(name), {
    error: ({ input }) => `is ${shown(input)}, which is no football rulebook: use ${[...LAWS.keys()].join(' or ')}`,
  }),
  scrimmageYard: between(0, 100),
  attack: z.enum(['right', 'left']),
  call: z.enum(['run', 'pass', 'field-goal', 'punt', 'kickoff']),
  continues: z.boolean().optional(),
  returning: z.boolean().optional(),
  ballY: position.optional(),
  looseBall: fields({ yard: between(-50, 150), y: position }).optional(),
  target: fields({
    yard: between(-50, 150),
    y: position,
    radiusMm: between(0, 50),
    sigmaMm: between(0, 50),
  }).optional(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
};

function checkOptions(
  play: Pick<z.infer<z.ZodObject<typeof playFields>>, 'rulebook' | 'options'>,
  context: Refinement,
) {
  const law = LAWS.get(play.rulebook);
  const fault = law && faultInOptions(law.houseRules, play.options ?? {});
  if (fault) complain(context, ['options'], `is wrong: ${fault}`);
}

const tappedHolder = fields({ id: id.optional(), pixel: z.tuple([position, position]).optional() }).transform(
  ({ id: holderId, pixel }, context) => {
    if (pixel) return { pixel };
    if (holderId === undefined) complain(context, [], 'needs a "pixel", such as { "pixel": [812, 540] }');
    return { id: holderId ?? '' };
  },
);

const laterPlay = { ...playFields, scrimmageYard: playFields.scrimmageYard.optional(), holder: tappedHolder };

export const setupSchema = fields({
  version,
  board: board.optional(),
  base: base.optional(),
  cameraHeightMm,
  landmark: fields({ yard: between(0, 100), pixel: z.tuple([position, position]) }).optional(),
  cutOff,
  play: fields({ ...playFields, holder: tappedHolder })
    .superRefine(checkOptions)
    .optional(),
  plays: z.array(fields(laterPlay).superRefine(checkOptions)).min(1).max(1000).optional(),
}).superRefine(({ play, plays }, context) => {
  if (!play && !plays) complain(context, ['play'], 'is missing');
  if (play && plays) complain(context, ['plays'], 'cannot stand beside "play": keep one of them');
  if (plays?.[0] && plays[0].scrimmageYard === undefined)
    complain(context, ['plays', 0, 'scrimmageYard'], 'is missing');
});

const player = fields({
  id,
  side: z.enum(['offense', 'defense']),
  x: position,
  y: position,
  heading: position,
  sigmaMm: between(0, 100_000).optional(),
  calibrationSigmaMm: between(0, 100_000).optional(),
  fallen: z.boolean().optional(),
  hidden: z.boolean().optional(),
  mayBeSwapped: z.boolean().optional(),
  role: z.enum(ROLES).optional(),
});

const frame = fields({ time: between(-1e10, 1e10), bases: z.array(player).max(MOST_BASES) }).superRefine(
  ({ bases }, context) => {
    const twin = bases.findIndex((each, index) => bases.findIndex((other) => other.id === each.id) < index);
    if (twin >= 0) complain(context, ['bases', twin, 'id'], `repeats ${shown(bases[twin].id)} in one frame`);
  },
);

export const recordSchema = fields({
  version,
  board,
  base,
  shapes: z.record(z.string(), base).optional(),
  cameraHeightMm,
  // Nobody holds a loose ball, so its holder's id may be empty.
  play: fields({ ...playFields, holder: fields({ id: z.string().max(100) }) }).superRefine(checkOptions),
  cutOff,
  visibleArea: z
    .array(fields({ x: position, y: position }))
    .min(3)
    .max(MOST_CORNERS)
    .optional(),
  tooLowForContact: z.boolean().optional(),
  scaleIsGuessed: z.boolean().optional(),
  frames: z.array(frame).min(1).max(MOST_FRAMES),
}).superRefine(({ play, frames }, context) => {
  const late = frames.findIndex(({ time }, index) => index > 0 && time < frames[index - 1].time);
  if (late >= 0) complain(context, ['frames', late, 'time'], 'is earlier than the frame before it');
  if (!play.looseBall && !frames.some(({ bases }) => bases.some((each) => each.id === play.holder.id))) {
    complain(context, ['play', 'holder', 'id'], `is ${shown(play.holder.id)}, but no frame has that player`);
  }
});

export const seriesSchema = fields({ version, plays: z.array(recordSchema).min(1) });
