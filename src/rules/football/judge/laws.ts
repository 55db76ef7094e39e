import type { Law } from '../shared/law';
import { toeproLaw } from '../toepro/law';
import { tudorLaw } from '../tudor/law';

export const LAWS: ReadonlyMap<string, Law> = new Map([
  ['tudor-2017', tudorLaw],
  ['toepro', toeproLaw],
]);

export function lawOf(rulebook: string): Law {
  const law = LAWS.get(rulebook);
  if (!law) throw new Error(`there is no football rulebook "${rulebook}". Choose from: ${[...LAWS.keys()].join(', ')}`);
  return law;
}
