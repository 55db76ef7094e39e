import type { FormationCheck } from '../../rules/football/judge/formation';
import type { LineUpScene } from '../../rules/football/shared/field';
import { foulWords } from '../../rules/football/shared/words';
import type { Sight } from '../referee/types';

/** Something to put right on the board. Unless it is `sure`, it is too close to call a foul. */
export type BoardFault = { readonly text: string; readonly bases: readonly string[]; readonly sure: boolean };

export type Findings = Pick<FormationCheck, 'fouls' | 'notices'>;

export function faultsIn(findings: readonly Findings[], { handOverBoard }: Sight, _scene: LineUpScene): BoardFault[] {
  const listed = (part: keyof Findings): BoardFault[] =>
    findings
      .flatMap((each) => each[part])
      .map((foul) => ({ text: foul.remedy ?? foulWords(foul), bases: foul.bases, sure: part === 'fouls' }));
  // A hand hides players, who would all be reported missing.
  return [...listed('fouls'), ...(handOverBoard ? [] : listed('notices'))];
}
