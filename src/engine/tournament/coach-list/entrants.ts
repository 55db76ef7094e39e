import type { Rows } from '../../text/rows';
import { nameKey } from '../../text/text';
import type { Entrant } from '../tournament';
import type { CoachTable } from './columns';
import { UNTICKED, type Line } from './lines';
import { isPlaceholder, looksLikeConference, type Role } from './words';

/** Such as "AFC East". A part that the next one already starts with is said once. */
export const divisionName = (...parts: readonly (string | undefined)[]): string | undefined =>
  parts.reduceRight((name, part) => {
    if (!part || !name) return name || part;
    return nameKey(name) === nameKey(part) || name.startsWith(`${part} `) ? name : `${part} ${name}`;
  }, undefined) || undefined;

/** A table's coaches. With `fillsDown`, an empty division or conference is the one above, as merged cells are saved. */
export function entrantsOf(rows: Rows, { columns }: CoachTable, lines: readonly Line[], fillsDown: boolean): Entrant[] {
  const entrants: Entrant[] = [];
  const above = { conference: '', division: '' };
  for (const { row, text, use, why } of lines) {
    const cell = (role: Role): string => {
      const written = rows[row][columns[role] ?? -1] ?? '';
      return isPlaceholder(written) ? '' : written;
    };
    if (use === 'division') {
      const title = text.replace(/\s*:$/, '');
      Object.assign(above, looksLikeConference(title) ? { conference: title, division: '' } : { division: title });
      continue;
    }
    const conference = cell('conference') || above.conference;
    const division = cell('division') || above.division;
    // A merged cell's name may stand beside a coach who has been unticked.
    if (fillsDown && (use === 'coach' || why === UNTICKED)) Object.assign(above, { conference, division });
    if (use === 'coach')
      entrants.push({ name: text, team: cell('team') || undefined, division: divisionName(conference, division) });
  }
  return entrants;
}
