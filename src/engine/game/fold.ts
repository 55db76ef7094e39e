import { asSaved, type Rulebook } from '../../rules/core';
import { replayRestOfDown, takeUpDowns } from './downs';
import { positionOf, strike, type Draft, type StruckStep } from './draft';
import { runningTime, stoppedTime, timeAt, type GameTime } from './game-time';
import type { Entry, EntryOf, GameLog } from './log';
import { checkNaming, isNaming, type LoggedNaming } from './naming';
import { stepFrom, type GameStep, type Refusal } from './step';
import { reapplyAnywhere, settleAnywhere } from './version-1';

export type { GameStep, Refusal };

export type Fold = Readonly<Omit<Draft, 'steps' | 'suspended' | 'struck' | 'namings'>> & {
  readonly namings: readonly LoggedNaming[];
  readonly steps: readonly GameStep[];
  readonly suspended: readonly GameStep[];
  readonly struck: readonly StruckStep[];
};

type StandingEntry = Exclude<Entry, { type: 'undo' }>;

export const stateOf = (fold: Fold): unknown => positionOf(fold).state;

/** While later downs are on hold, the game is back at its last step, and so is its time. */
export const timeOf = ({ time, isOnHold, steps }: Fold): GameTime =>
  isOnHold && steps.length > 0 ? { ...time, stoppedAt: steps.at(-1)!.at } : time;

const draftOf = (fold: Fold): Draft => ({
  ...fold,
  steps: [...fold.steps],
  suspended: [...fold.suspended],
  struck: [...fold.struck],
  namings: [...fold.namings],
});

function answer(book: Rulebook, draft: Draft, entry: EntryOf<'answer'>): Refusal | undefined {
  const told = { entry, prompt: entry.prompt, answer: entry.answer, at: timeAt(timeOf(draft), entry.at) };
  const step = stepFrom(book, positionOf(draft), told);
  if ('refused' in step) return step;
  draft.steps.push(step);
  draft.latest = step.text;
  if (draft.isOnHold) takeUpDowns(book, draft, { skips: false });
  return undefined;
}

function review(draft: Draft, index: number, { open, target, note }: EntryOf<'review'>): undefined {
  const old = draft.steps[index];
  const { verdict = 'stands', original = old.text, note: earlierNote } = old.review ?? {};
  draft.latest = `${open ? 'The review' : 'The verdict'} of "${old.text}"`;
  draft.underReview = open ? target : undefined;
  if (!open) draft.steps[index] = { ...old, review: { verdict, original, note: note ?? earlierNote } };
}

/** The time that the dropped downs took goes back on the clock. */
function dropSuspended(draft: Draft): void {
  if (draft.suspended.length === 0) return;
  draft.time = timeOf({ ...draft, isOnHold: true });
  strike(draft, draft.suspended.splice(0));
}

function overrule(book: Rulebook, draft: Draft, index: number, entry: EntryOf<'overrule'>): Refusal | undefined {
  const [old, ...later] = draft.steps.splice(index);
  const ruling = { verdict: 'overruled', original: old.review?.original ?? old.text, note: entry.note } as const;
  draft.latest = `The overrule of "${old.text}"`;
  draft.underReview = undefined;
  if (entry.answer) {
    const told = { entry: old.entry, prompt: entry.prompt ?? old.prompt.id, answer: entry.answer, at: old.at };
    const step = stepFrom(book, positionOf(draft), told);
    if ('refused' in step) return step;
    draft.steps.push({ ...step, review: ruling });
  } else strike(draft, [{ ...old, review: ruling }]);
  if (!entry.version) return void reapplyAnywhere(book, draft, later);
  replayRestOfDown(book, draft, later);
  takeUpDowns(book, draft, { skips: entry.later === 'keep' });
  if (entry.later === 'drop') dropSuspended(draft);
  draft.isOnHold = true;
  return undefined;
}

function settle(book: Rulebook, draft: Draft, { keep, version }: EntryOf<'settle'>): Refusal | undefined {
  if (draft.suspended.length === 0) return { refused: 'Nothing is on hold.' };
  draft.latest = `${keep ? 'Keeping' : 'Dropping'} what was on hold`;
  if (!version) return settleAnywhere(book, draft, keep);
  draft.isOnHold = true;
  if (!keep) return void dropSuspended(draft);
  // In the middle of a down nothing later can fit yet, and keeping is to go on waiting.
  const isKept = takeUpDowns(book, draft, { skips: true }) || book.isDownUnderWay?.(stateOf(draft));
  return isKept ? undefined : { refused: 'Nothing that is on hold fits the game as it stands.' };
}

function obey(book: Rulebook, draft: Draft, entry: StandingEntry): Refusal | undefined {
  if (entry.type === 'answer') return answer(book, draft, entry);
  if (entry.type === 'settle') return settle(book, draft, entry);
  const index = draft.steps.findLastIndex((step) => step.entry.id === entry.target);
  if (index < 0) return { refused: `Entry ${entry.target} is not a call that stands.` };
  return entry.type === 'review' ? review(draft, index, entry) : overrule(book, draft, index, entry);
}

function name(draft: Draft, entry: EntryOf<'answer'>): Refusal | undefined {
  const checked = checkNaming(draft.teams, entry);
  if ('refused' in checked) return checked;
  draft.namings.push({ ...checked.naming, id: entry.id });
  draft.latest = checked.text;
  return undefined;
}

/** After a refusal the draft is spoiled. */
function workIn(book: Rulebook, draft: Draft, entry: StandingEntry): Refusal | undefined {
  // Not even the clocks notice a naming.
  if (entry.type === 'answer' && isNaming(entry.prompt)) return name(draft, entry);
  const refusal = obey(book, draft, entry);
  draft.isOnHold &&= draft.suspended.length > 0;
  const isStopped = draft.isOnHold || (entry.type === 'review' && entry.open && entry.version !== undefined);
  draft.time = (isStopped ? stoppedTime : runningTime)(draft.time, entry.at);
  return refusal;
}

export function advance(book: Rulebook, fold: Fold, entry: StandingEntry): Fold | Refusal {
  const draft = draftOf(fold);
  return workIn(book, draft, entry) ?? draft;
}

/** The game with whatever fits of the suspended steps taken up, if any does. */
export function withWhatFits(book: Rulebook, fold: Fold): Fold | undefined {
  const draft = draftOf(fold);
  return takeUpDowns(book, draft, { skips: true }) ? draft : undefined;
}

/** The entries that have not been undone, without the undos. */
export function standingEntries(entries: readonly Entry[]): StandingEntry[] {
  const undone = new Set(entries.flatMap((entry) => (entry.type === 'undo' ? [entry.target] : [])));
  return entries.filter((entry) => entry.type !== 'undo').filter(({ id }) => !undone.has(id));
}

/** Replays a log. It throws at an entry that could never have been accepted, which only a damaged file holds. */
export function foldLog(book: Rulebook, { teams, options, needsWinner, entries }: GameLog): Fold {
  const opening = book.start({ teams, needsWinner, options: asSaved(book.houseRules, options) });
  const draft: Draft = {
    opening,
    teams,
    steps: [],
    suspended: [],
    struck: [],
    namings: [],
    isOnHold: false,
    time: { lagMs: 0 },
  };
  for (const entry of standingEntries(entries)) {
    const refusal = workIn(book, draft, entry);
    if (refusal) throw new Error(`entry ${entry.id} does not fit the game. ${refusal.refused}`);
  }
  return draft;
}
