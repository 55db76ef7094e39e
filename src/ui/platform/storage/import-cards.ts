import { withRestored } from '../../../engine/combine/corrections';
import type { Sheet } from '../../../engine/combine/sheet';
import type { Damage } from '../../../engine/formats/damage';
import { messageOf } from '../state/message-of';
import { savedSheet, SHEET_FAULTS } from './combine-sheet';

/** Adds backed-up cards of the combine, and counts those that are new or have gained runs. They replace damaged ones. */
export function importCards(backups: readonly Sheet[]): { readonly count: number; readonly skipped: Damage[] } {
  if (backups.length === 0) return { count: 0, skipped: [] };
  const refused = (reason: string) => ({ count: 0, skipped: [{ title: 'The combine', reason }] });
  const before = savedSheet.read();
  if (savedSheet.state.get().fault === 'newer') return refused(SHEET_FAULTS.newer);
  try {
    savedSheet.save(backups.reduce(withRestored, before));
  } catch (error) {
    return refused(messageOf(error));
  }
  const { sheet, fault } = savedSheet.state.get();
  if (fault) return refused(SHEET_FAULTS[fault]);
  const known = new Set([...before.cards, ...before.runs].map(({ id }) => id));
  const gained = new Set(sheet.runs.flatMap(({ id, cardId }) => (known.has(id) ? [] : cardId)));
  return { count: sheet.cards.filter(({ id }) => !known.has(id) || gained.has(id)).length, skipped: [] };
}
