import { counted } from '../../rules/core';
import { stateOf, withWhatFits } from './fold';
import type { Game } from './game';
import { beginsDown, type GameStep } from './step';

/** What an overrule has left waiting, and the question that a `settle` answers. */
export type Suspension = { readonly count: number; readonly question: string; readonly canKeep: boolean };

const MOST_QUOTED = 3;

/** Such as `"Complete", "Tackled at the 20" and 2 more`. Steps that are no calls are named only if all are. */
export function quoted(steps: readonly GameStep[]): string {
  const calls = steps.filter(({ headline }) => headline);
  const texts = (calls.length > 0 ? calls : steps).map(({ text }) => `"${text}"`);
  const rest = texts.length > MOST_QUOTED ? [`${texts.length - MOST_QUOTED} more`] : [];
  return new Intl.ListFormat('en').format([...texts.slice(0, MOST_QUOTED), ...rest]);
}

function waitingWords(steps: readonly GameStep[]): string {
  const plays = steps.filter(beginsDown).length;
  const what = plays > 0 ? counted(plays, 'later play') : counted(steps.length, 'later entry', 'later entries');
  return `${what} ${(plays || steps.length) === 1 ? 'is' : 'are'} kept on hold until this play is over.`;
}

export function suspensionOf({ book, fold }: Game): Suspension | undefined {
  const { suspended, struck, isOnHold } = fold;
  const count = suspended.length;
  if (count === 0) return undefined;
  if (isOnHold && book.isDownUnderWay?.(stateOf(fold)))
    return { count, canKeep: false, question: waitingWords(suspended) };
  const kept = withWhatFits(book, fold);
  const lost = kept?.struck.slice(struck.length) ?? [];
  const what = count === 1 ? 'One later entry no longer fits' : `${count} later entries no longer fit`;
  const ask = !kept
    ? 'Enter what is missing, or drop them.'
    : `Keep what fits${lost.length > 0 ? `, which strikes out ${quoted(lost)}` : ''}, or drop them all.`;
  return { count, canKeep: kept !== undefined, question: `${what}, starting with "${suspended[0].text}". ${ask}` };
}
