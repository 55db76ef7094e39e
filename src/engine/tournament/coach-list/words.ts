/** What a column holds. A conference goes before its division's name, as in "AFC East". */
export type Role = 'coach' | 'first' | 'last' | 'team' | 'division' | 'conference' | 'unused';

export const namesCoach = (role: Role): boolean => role === 'coach' || role === 'first' || role === 'last';

// The first that fits wins: "Team name" holds no coach, and "First and last name" holds a whole one.
const HEADING_WORDS: readonly (readonly [Role, RegExp])[] = [
  ['team', /^(team|club)s?$/],
  ['division', /^(div|division|group|pool)s?$/],
  ['conference', /^conf(erence)?$/],
  ['first', /^(first|given|fore)$/],
  ['last', /^(last|family|sur)$/],
  ['coach', /^(coach(es)?|(name|player|participant|entrant|owner)s?|who)$/],
];
const FILLER = /^(what|which|is|are|you|your|please|enter|the|of|and|s|full|head|nfl)$/;
const LONGEST_HEADING = 120;

/** What a cell heads, if it is a heading: a form's question, or only such words as headings use. */
export function roleOfHeading(cell: string): Role {
  if (cell.length > LONGEST_HEADING) return 'unused';
  const text = cell.toLowerCase().replace(/\(.*\)/, '');
  const words = text.replace(/names?\b/g, ' $&').match(/[\p{L}\p{N}]+/gu) ?? [];
  const roles = words.map((word) => HEADING_WORDS.find(([, pattern]) => pattern.test(word))?.[0]);
  const isQuestion = /^(what|which|who)\b.*\?/.test(text);
  if (!isQuestion && words.some((word, at) => !roles[at] && !FILLER.test(word))) return 'unused';
  if (roles.includes('first') && roles.includes('last')) return 'coach';
  return HEADING_WORDS.find(([role]) => roles.includes(role))?.[0] ?? 'unused';
}

const COMPASS = '(north|south|east|west|central)';
const CONFERENCE = /^([an]fc|\S.* conference|conference \w):?$/i;
const DIVISION = new RegExp(
  `^(division \\S+|(group|pool) ([a-z]|\\d+)|\\S.* division|([an]fc )?${COMPASS}|\\S.*:):?$`,
  'i',
);

export const looksLikeConference = (text: string): boolean => CONFERENCE.test(text);
export const looksLikeDivision = (text: string): boolean => DIVISION.test(text) || CONFERENCE.test(text);

/** Such as "-" or "TBD". */
export const isPlaceholder = (cell: string): boolean =>
  /^([\p{P}\p{Z}\p{Sk}\p{Sm}]*|#?n\/a|null|none|tb[ad])$/iu.test(cell);

export const withoutListMark = (text: string): string => text.replace(/^(\d{1,3}[.)]|[-*•–])\s+/, '');
