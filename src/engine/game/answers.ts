import { z } from 'zod';
import type { Answer, AnswerTo, Prompt, PromptKind } from '../../rules/core/prompts';

const name = z.string().max(200);
const names = z.array(name).max(100);
const sentence = z.string().max(1000);
const yard = z.number().min(-100).max(200);
const side = z.enum(['offense', 'defense']);
const cell = z.tuple([z.int().min(-1000).max(1000), z.int().min(-1000).max(1000)]);
const fouls = z
  .array(
    z.object({ kind: name, bases: names, side: side.optional(), rule: name.optional(), remedy: sentence.optional() }),
  )
  .max(500);

const standing = z.object({
  side,
  name,
  frontYard: z.number(),
  y: z.number(),
  lineman: z.boolean().optional(),
  engaged: z.boolean().optional(),
  fallen: z.boolean().optional(),
  wasOut: z.boolean().optional(),
  gapToHolderMm: z.number().optional(),
});

const report = z.object({
  kind: name,
  spotYard: yard,
  certain: z.boolean().optional(),
  doubt: sentence.optional(),
  bases: names.optional(),
  seconds: z.number().optional(),
  receivers: z.record(name, z.enum(['open', 'covered', 'out-of-bounds', 'behind-quarterback'])).optional(),
  fouls: fouls.optional(),
  flags: fouls.optional(),
  offers: z.array(z.object({ kind: z.enum(['shovel-pass', 'pitch', 'handoff']), bases: names })).optional(),
  furthestYard: yard.optional(),
  ballY: z.number().optional(),
  players: z.record(name, standing).optional(),
});

const ANSWERS: Record<PromptKind, z.ZodType<Answer>> = {
  action: z.object({}),
  choice: z.object({ choice: name }),
  number: z.object({ number: z.int() }),
  coin: z.object({ face: z.enum(['heads', 'tails']) }),
  dice: z.object({ dice: z.array(z.int()) }),
  player: z.object({ player: z.object({ id: name.optional(), name: name.optional(), frontYard: yard.optional() }) }),
  spot: z.object({ yard, y: z.number().optional() }),
  watch: z.object({ report }),
  cell: z.object({ cell }),
  move: z.object({ moves: z.array(z.object({ piece: name, cell, facing: z.int().min(0).max(7).optional() })).min(1) }),
};

function isOffered(prompt: Prompt, answer: Answer): boolean {
  const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;
  switch (prompt.kind) {
    case 'choice':
      return 'choice' in answer && prompt.choices.some(({ id }) => id === answer.choice);
    case 'number':
      return 'number' in answer && within(answer.number as number, prompt.least, prompt.most);
    case 'spot':
      return 'yard' in answer && within(answer.yard as number, prompt.least, prompt.most);
    case 'dice': {
      const { dice } = answer as { dice: number[] };
      return dice.length === prompt.count && dice.every((die) => within(die, 1, prompt.sides));
    }
    case 'player': {
      const { id } = (answer as { player: { id?: string } }).player;
      return id === undefined || (prompt.among?.includes(id) ?? true);
    }
    case 'watch':
      return prompt.outcomes.some(({ id }) => id === (answer as { report: { kind: string } }).report.kind);
    case 'cell':
      return prompt.cells?.some((each) => String(each) === String((answer as { cell: number[] }).cell)) ?? true;
    case 'move': {
      const pieces = (answer as AnswerTo<'move'>).moves.map(({ piece }) => piece);
      return pieces.every((piece, at) => prompt.pieces.includes(piece) && pieces.indexOf(piece) === at);
    }
    default:
      return true;
  }
}

/** The answer with nothing but its own fields, or undefined if it does not answer this prompt. */
export function checkAnswer(prompt: Prompt, answer: unknown): Answer | undefined {
  const { data } = ANSWERS[prompt.kind].safeParse(answer);
  return data && isOffered(prompt, data) ? data : undefined;
}

/** Flips or rolls for a prompt that is left to chance. `random` gives 0 up to 1. */
export function byChance(prompt: Prompt, random: () => number): Answer | undefined {
  if (prompt.kind === 'coin') return { face: random() < 0.5 ? 'heads' : 'tails' };
  if (prompt.kind !== 'dice') return undefined;
  return { dice: Array.from({ length: prompt.count }, () => 1 + Math.floor(random() * prompt.sides)) };
}
