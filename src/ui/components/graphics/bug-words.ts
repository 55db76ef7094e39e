import type { Bug } from '../../../engine/relay/telecast';

export const periodText = ({ period }: Bug): string => period.replace(/ quarter/i, '');

/** Such as "2nd & 7" over "Ball on Hawks 34", or "Kickoff" over "from the Hawks 35". */
export function situationLines({ downs, situation, result }: Bug): [string, string?] {
  if (result) return ['Final'];
  if (downs) return [downs.text, `Ball on ${downs.ballOn}`];
  const [, what, where] = /^(.+?) (from the .+)$/.exec(situation) ?? [];
  return what ? [what, where] : [situation];
}
