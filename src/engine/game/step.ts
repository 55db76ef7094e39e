import type { Answer, Description, GameEvent, Prompt, Rulebook } from '../../rules/core';
import { checkAnswer } from './answers';
import type { AnswerEntry } from './log';

/** An answer that stands, with the states on either side of it. */
export type GameStep = Description & {
  readonly entry: AnswerEntry;
  /** The entry's own prompt and answer, or an official's. */
  readonly prompt: Prompt;
  readonly answer: Answer;
  /** In game time. */
  readonly at: number;
  readonly before: unknown;
  readonly state: unknown;
  /** The entry that began the latest down, which may be this one. */
  readonly down?: number;
  /** What an official made of it. `original` is the call before any overrule. */
  readonly review?: { readonly verdict: 'stands' | 'overruled'; readonly original: string; readonly note?: string };
};

/** How far a game has come. */
export type Position = Pick<GameStep, 'state' | 'down'>;

export type Refusal = { readonly refused: string };

type Told = { readonly entry: AnswerEntry; readonly prompt: string; readonly answer: unknown; readonly at: number };

export function stepFrom(book: Rulebook, from: Position, { entry, at, ...told }: Told): GameStep | Refusal {
  const before = from.state;
  const prompt = book.prompts(before).find(({ id }) => id === told.prompt);
  if (!prompt) return { refused: `"${told.prompt}" is not a choice at this point of the game.` };
  const answer = checkAnswer(prompt, told.answer);
  if (!answer) return { refused: `That is no answer to "${prompt.label}".` };
  const applied = book.apply(before, { prompt, answer, at } as GameEvent);
  if ('refused' in applied) return applied;
  const isSnap = !continuesDown(book, { before, prompt }) && book.isDownUnderWay?.(applied.state);
  return { ...applied, entry, prompt, answer, at, before, down: isSnap ? entry.id : from.down };
}

/** Whether a step means nothing without the down that went before it. */
export const continuesDown = (book: Rulebook, { before, prompt }: Pick<GameStep, 'before' | 'prompt'>): boolean =>
  Boolean(book.isDownUnderWay?.(before) || prompt.isOnLastDown);

export const beginsDown = ({ entry, down }: GameStep): boolean => entry.id === down;

/** The same answer from another position, if the book takes it there in the same context. */
export function replayed(book: Rulebook, from: Position, old: GameStep): GameStep | undefined {
  if (book.context?.(from.state) !== book.context?.(old.before)) return undefined;
  const step = stepFrom(book, from, { entry: old.entry, prompt: old.prompt.id, answer: old.answer, at: old.at });
  return 'refused' in step ? undefined : { ...step, review: old.review };
}
