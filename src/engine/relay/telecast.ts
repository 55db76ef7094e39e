import { z } from 'zod';
import { color, flag, label, sentence, side, team, yard } from '../text/schemas';
import { gridDiagramSchema } from './grid-diagram';

const mm = z.number().min(-100_000).max(100_000);
const sizeMm = z.number().min(0).max(100_000);
const attack = z.enum(['right', 'left']);
const scoredTeam = z.object({ name: sentence, color, score: z.number() });

const scoreboard = z.object({
  id: sentence,
  rulebook: sentence,
  teams: z.tuple([scoredTeam, scoredTeam]),
  possession: team.optional(),
  period: sentence,
  situation: sentence,
  downs: z
    .object({ down: z.int(), toGo: z.number().or(z.literal('goal')), text: sentence, ballOn: sentence })
    .optional(),
  clocks: z
    .array(z.object({ label: sentence, seconds: z.number().min(0), running: z.boolean(), main: z.boolean() }))
    .max(8),
  facts: z.array(z.object({ label: sentence, value: sentence, team: team.optional() })).max(32),
  result: sentence.optional(),
});

const call = z.object({
  id: z.int(),
  headline: sentence,
  text: sentence,
  status: z.enum(['called', 'too-close', 'under-review', 'stands', 'overturned']),
  doubt: sentence.optional(),
  team: team.optional(),
  spotYard: yard.optional(),
});

const drive = z.object({
  team,
  attack,
  startYard: yard,
  yards: z.number(),
  plays: z.array(z.object({ fromYard: yard, toYard: yard, kind: sentence })).max(200),
  result: sentence.optional(),
});

const field = z.object({
  attack,
  scrimmageYard: yard.optional(),
  firstDownYard: yard.optional(),
  ball: z.object({ yard, y: mm.optional() }).optional(),
  drive: drive.optional(),
});

/** What the audience may know of a game. */
export const telecastSchema = scoreboard.extend({
  call: call.optional(),
  /** The entry of the log that made the call or ruled on it. Null when Undo has gone back to an older call. */
  news: z.int().nullable().optional(),
  field: field.optional(),
  grid: gridDiagramSchema.optional(),
});

const shifts = z.array(mm).max(1024);
const pixels = z.int().min(1).max(16_384);

/** The board, and how the referee's camera sees it. */
export const stageSchema = z.object({
  board: z.object({
    fieldLengthMm: sizeMm.min(1),
    fieldWidthMm: sizeMm.min(1),
    endZoneMm: sizeMm,
    lineWidthMm: sizeMm,
  }),
  base: z.object({ lengthMm: sizeMm, widthMm: sizeMm, heightMm: sizeMm, frontRadiusMm: sizeMm, backRadiusMm: sizeMm }),
  camera: z.object({
    width: pixels,
    height: pixels,
    boardToLens: z.array(z.number()).length(9),
    k1: z.number(),
    k2: z.number(),
    fisheye: z.number().optional(),
    axis: z.object({ x: z.number(), y: z.number() }).optional(),
    eye: z.object({ x: mm, y: mm, heightMm: sizeMm }),
    warp: z
      .object({
        columns: z.int().min(2),
        rows: z.int().min(2),
        lengthMm: sizeMm,
        widthMm: sizeMm,
        shiftX: shifts,
        shiftY: shifts,
      })
      .optional(),
  }),
});

const figure = z.object({
  id: label,
  side,
  x: mm,
  y: mm,
  heading: z.number(),
  fallen: flag,
  mark: z.enum(['holder', 'open', 'covered']).optional(),
});

/** The players in one video frame. `gainYards` is there while a play is live. */
export const actionSchema = z.object({
  players: z.array(figure).max(64),
  gainYards: z.number().optional(),
  handOverBoard: flag,
});

export type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

export type Telecast = Frozen<z.infer<typeof telecastSchema>>;
export type Bug = Omit<Frozen<z.infer<typeof scoreboard>>, 'id' | 'rulebook'>;
export type Stage = Frozen<z.infer<typeof stageSchema>>;
export type Action = Frozen<z.infer<typeof actionSchema>>;
export type TelecastPlayer = Action['players'][number];
export type TelecastCall = NonNullable<Telecast['call']>;
export type TelecastField = NonNullable<Telecast['field']>;
