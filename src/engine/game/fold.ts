import {
  withDefaults,
  type Answer,
  type Description,
  type GameEvent,
  type Prompt,
  type Rulebook,
} from '../../rules/core';
import { checkAnswer } from './answers';
import type { AnswerEntry, Entry, GameLog } from './log';

/** An answer that stands, with the states on either side of it. */
export type GameStep = Description & {
  readonly entry: AnswerEntry;
  readonly prompt: Prompt;
  /** The entry's own answer, or an official's. */
  readonly answer: Answer;
  readonly before: unknown;
  readonly state: unknown;
  /** What an official made of it. `original` is the call before any overrule. */
  readonly review?: { readonly verdict: 'stands' | 'overruled'; readonly original: string; readonly note?: string };
};

export type Fold = {
  readonly opening: unknown;
  readonly steps: readonly GameStep[];
  /** Steps that no longer fit the game after an overrule, as they last stood. */
  readonly suspended: readonly GameStep[];
  /** Steps that an official struck out or dropped. */
  readonly struck: readonly GameStep[];
  readonly underReview?: number;
};

export type Refusal = { readonly refused: string };

export const stateOf = ({ steps, opening }: Fold): unknown => steps.at(-1)?.state ?? opening;

function stepFrom(book: Rulebook, before: unknown, entry: AnswerEntry, given: unknown): GameStep | Refusal {
  const prompt = book.prompts(before).find(({ id }) => id === entry.prompt);
  if (!prompt) return { refused: `"${entry.prompt}" is not a choice at this point of the game.` };
  const answer = checkAnswer(prompt, given);
  if (!answer) return { refused: `That is no answer to "${prompt.label}".` };
  const applied = book.apply(before, { prompt, answer, at: entry.at } as GameEvent);
  return 'refused' in applied ? applied : { ...applied, entry, prompt, answer, before };
}

function replayStep(book: Rulebook, before: unknown, old: GameStep): GameStep | undefined {
  if (book.context?.(before) !== book.context?.(old.before)) return undefined;
  const step = stepFrom(book, before, old.entry, old.answer);
  return 'refused' in step ? undefined : { ...step, review: old.review };
}

/** Replays steps while they fit. Later ones may depend on the first that does not, so all are suspended with it. */
function reapply(book: Rulebook, fold: Fold, waiting: readonly GameStep[]): Fold {
  const steps = [...fold.steps];
  for (const old of waiting) {
    const step = replayStep(book, steps.at(-1)?.state ?? fold.opening, old);
    if (!step) break;
    steps.push(step);
  }
  return { ...fold, steps, suspended: [...waiting.slice(steps.length - fold.steps.length), ...fold.suspended] };
}

/** The first suspended step that fits the game as it now stands, or -1. */
export const firstThatFits = (book: Rulebook, fold: Fold): number =>
  fold.suspended.findIndex((old) => replayStep(book, stateOf(fold), old));

function settle(book: Rulebook, fold: Fold, keep: boolean): Fold | Refusal {
  const { suspended } = fold;
  if (suspended.length === 0) return { refused: 'Nothing is waiting to be settled.' };
  const from = keep ? firstThatFits(book, fold) : suspended.length;
  if (from < 0) return { refused: 'None of the suspended entries fits the game as it stands.' };
  const struck = [...fold.struck, ...suspended.slice(0, from)];
  return reapply(book, { ...fold, struck, suspended: [] }, suspended.slice(from));
}

function revisit(book: Rulebook, fold: Fold, entry: Extract<Entry, { type: 'overrule' | 'review' }>): Fold | Refusal {
  const index = fold.steps.findIndex((step) => step.entry.id === entry.target);
  if (index < 0) return { refused: `Entry ${entry.target} is not a call that stands.` };
  const old = fold.steps[index];
  const original = old.review?.original ?? old.text;
  const { note } = entry;
  if (entry.type === 'review') {
    if (entry.open) return { ...fold, underReview: entry.target };
    const review = old.review ?? { verdict: 'stands', original, note };
    return { ...fold, steps: fold.steps.with(index, { ...old, review }), underReview: undefined };
  }
  const review = { verdict: 'overruled', original, note } as const;
  const earlier = { ...fold, steps: fold.steps.slice(0, index), underReview: undefined };
  const later = fold.steps.slice(index + 1);
  if (!entry.answer) return reapply(book, { ...earlier, struck: [...fold.struck, { ...old, review }] }, later);
  const step = stepFrom(book, old.before, old.entry, entry.answer);
  if ('refused' in step) return step;
  return reapply(book, { ...earlier, steps: [...earlier.steps, { ...step, review }] }, later);
}

export function advance(book: Rulebook, fold: Fold, entry: Exclude<Entry, { type: 'undo' }>): Fold | Refusal {
  if (entry.type === 'settle') return settle(book, fold, entry.keep);
  if (entry.type !== 'answer') return revisit(book, fold, entry);
  const step = stepFrom(book, stateOf(fold), entry, entry.answer);
  return 'refused' in step ? step : { ...fold, steps: [...fold.steps, step] };
}

/** The entries that have not been undone, without the undos. */
export function standingEntries(entries: readonly Entry[]): Exclude<Entry, { type: 'undo' }>[] {
  const undone = new Set(entries.flatMap((entry) => (entry.type === 'undo' ? [entry.target] : [])));
  return entries.filter((entry) => entry.type !== 'undo').filter(({ id }) => !undone.has(id));
}

/** Replays a log. It throws at an entry that could never have been accepted, which only a damaged file holds. */
export function foldLog(book: Rulebook, { teams, options, needsWinner, entries }: GameLog): Fold {
  const opening = book.start({ teams, needsWinner, options: withDefaults(book.houseRules, options) });
  let fold: Fold = { opening, steps: [], suspended: [], struck: [] };
  for (const entry of standingEntries(entries)) {
    const next = advance(book, fold, entry);
    if ('refused' in next) throw new Error(`entry ${entry.id} does not fit the game. ${next.refused}`);
    fold = next;
  }
  return fold;
}
