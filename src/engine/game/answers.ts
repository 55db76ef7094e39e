import { z } from 'zod';
import { sameCell } from '../../geometry';
import type { Answer, GameEvent, Prompt, PromptKind } from '../../rules/core';
import { flag, label, receiverStatus, sentence, side, yard } from '../text/schemas';

const names = z.array(label).max(100);
const cell = z.tuple([z.int().min(-1000).max(1000), z.int().min(-1000).max(1000)]);
const fouls = z
  .array(
    z.object({ kind: label, bases: names, side: side.optional(), rule: label.optional(), remedy: sentence.optional() }),
  )
  .max(500);

const standing = z.object({
  side,
  name: label,
  frontYard: z.number(),
  y: z.number(),
  lineman: flag,
  engaged: flag,
  fallen: flag,
  wasOut: flag,
  gapToHolderMm: z.number().optional(),
});

const place = z.object({ yard, y: z.number() });
const mm = z.number().nonnegative();
const throws = z.object({
  yardMm: z.number().positive(),
  sidelineMm: mm,
  scaleError: z.number().min(0).max(1).optional(),
  passer: place,
  to: z.record(label, place.extend({ noseMm: mm, throwMm: mm, sigmaMm: mm })),
});

const report = z.object({
  kind: label,
  spotYard: yard,
  certain: flag,
  doubt: sentence.optional(),
  outOfView: flag,
  bases: names.optional(),
  seconds: z.number().optional(),
  receivers: z.record(label, receiverStatus).optional(),
  fouls: fouls.optional(),
  flags: fouls.optional(),
  offers: z.array(z.object({ kind: z.enum(['shovel-pass', 'pitch', 'handoff']), bases: names })).optional(),
  furthestYard: yard.optional(),
  ballY: z.number().optional(),
  players: z.record(label, standing).optional(),
  throws: throws.optional(),
});

const ANSWERS: Record<PromptKind, z.ZodType<Answer>> = {
  action: z.object({}),
  choice: z.object({ choice: label }),
  number: z.object({ number: z.int() }),
  coin: z.object({ face: z.enum(['heads', 'tails']) }),
  dice: z.object({ dice: z.array(z.int()) }),
  player: z.object({
    player: z.object({
      id: label.optional(),
      name: label.optional(),
      frontYard: yard.optional(),
      rosterId: label.optional(),
    }),
  }),
  spot: z.object({
    yard,
    y: z.number().optional(),
    found: z.object({ radiusMm: mm.max(50), sigmaMm: mm.max(50) }).optional(),
  }),
  watch: z.object({ report, rosterIds: z.record(label, label).optional() }),
  cell: z.object({ cell }),
  move: z.object({ moves: z.array(z.object({ piece: label, cell, facing: z.int().min(0).max(7).optional() })).min(1) }),
};

/** `answer` has the fields of its prompt's kind. */
function isOffered(prompt: Prompt, answer: GameEvent['answer']): boolean {
  const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;
  switch (prompt.kind) {
    case 'choice':
      return prompt.choices.some(({ id }) => id === answer.choice);
    case 'number':
      return within(answer.number, prompt.least, prompt.most);
    case 'spot':
      return within(answer.yard, prompt.least, prompt.most);
    case 'dice':
      return answer.dice.length === prompt.count && answer.dice.every((die) => within(die, 1, prompt.sides));
    case 'player':
      return answer.player.id === undefined || (prompt.among?.includes(answer.player.id) ?? true);
    case 'watch':
      return prompt.outcomes.some(({ id }) => id === answer.report.kind);
    case 'cell':
      return prompt.cells?.some((cell) => sameCell(cell, answer.cell)) ?? true;
    case 'move': {
      const pieces = answer.moves.map(({ piece }) => piece);
      return pieces.every((piece, at) => prompt.pieces.includes(piece) && pieces.indexOf(piece) === at);
    }
    default:
      return true;
  }
}

/** The answer with nothing but its own fields, or undefined if it does not answer this prompt. */
export function checkAnswer(prompt: Prompt, answer: unknown): Answer | undefined {
  const { data } = ANSWERS[prompt.kind].safeParse(answer);
  return data && isOffered(prompt, data as GameEvent['answer']) ? data : undefined;
}

/** Flips or rolls for a prompt that is left to chance. `random` gives 0 up to 1. */
export function byChance(prompt: Prompt, random: () => number): Answer | undefined {
  if (prompt.kind === 'coin') return { face: random() < 0.5 ? 'heads' : 'tails' };
  if (prompt.kind !== 'dice') return undefined;
  return { dice: Array.from({ length: prompt.count }, () => 1 + Math.floor(random() * prompt.sides)) };
}
