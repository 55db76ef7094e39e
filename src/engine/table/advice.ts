import { cached } from '../../geometry';
import type { Foul, Role } from '../../rules/core';
import type { FormationCheck } from '../../rules/football/judge/formation';
import type { LineUpScene } from '../../rules/football/shared/field';
import { isLineman } from '../../rules/football/shared/roles';
import { foulWords } from '../../rules/football/shared/words';
import type { Sight } from '../referee/types';

/** Something to put right on the board. Unless it is `sure`, it is too close to call a foul. */
export type BoardFault = {
  readonly text: string;
  /** The offender first, or with `isGroup`, every offender. */
  readonly bases: readonly string[];
  readonly sure: boolean;
  readonly isGroup?: boolean;
  /** Nothing comes of leaving it as it is. */
  readonly isAdvice?: boolean;
};

export type Findings = Pick<FormationCheck, 'fouls' | 'notices'> & Partial<Pick<FormationCheck, 'roles'>>;

/** For several players who break one rule, where no one move mends it. */
const TOGETHER: Readonly<Record<string, (who: string) => string>> = {
  spacing: (who) => `Spread ${who} out: leave a base width between teammates`,
  stacking: (who) => `Move ${who} out from behind their teammates`,
  'line-gap': () => 'Even out the gaps in the line',
  'lineman-slanted': (who) => `Turn ${who} to face straight ahead`,
  'quarterback-path': (who) => `Move ${who} from between the center and the quarterback`,
  'over-center': (who) => `Move ${who} out of the center's lane`,
  'not-upright': (who) => `Stand ${who} up`,
  'illegal-move': (who) => `Put ${who} back: they may not be moved now`,
  'engaged-player-moved': (who) => `Put ${who} back: they are engaged`,
  'pivot-moved': (who) => `Put ${who} back on their spots: a pivot is a turn in place`,
};

function whoIn(ids: readonly string[], { side }: Foul, roles: Readonly<Record<string, Role>>): string {
  if (side === 'defense') return ids.length > 3 ? 'the defense' : `${ids.length} defenders`;
  const linemen = ids.filter((id) => isLineman(roles[id])).length;
  if (linemen > 2) return 'the line';
  if (linemen === ids.length) return `${ids.length} linemen`;
  if (ids.every((id) => roles[id] === 'receiver')) return `${ids.length} receivers`;
  return ids.every((id) => roles[id] === 'running-back') ? 'the backs' : `${ids.length} of the offense`;
}

function groupText(fouls: readonly Foul[], who: string): string | undefined {
  const [{ kind, move }] = fouls;
  if (!move) return TOGETHER[kind]?.(who);
  const mm = Math.max(...fouls.map((foul) => foul.move?.mm ?? 0));
  return move.way === 'back' ? `Back ${who} up ${mm} mm` : `Move ${who} ${move.way} ${mm} mm`;
}

/** One piece of advice for the players of a side who break the same rule the same way. */
function grouped({ fouls, notices, roles = {} }: Findings): BoardFault[] {
  const groups = new Map<string, Foul[]>();
  for (const foul of [...fouls, ...notices])
    cached(groups, [foul.side, foul.kind, foul.move?.way].join(), () => []).push(foul);
  return [...groups.values()].flatMap((group): BoardFault[] => {
    const [first] = group;
    const ids = [...new Set(group.flatMap(({ kind, bases }) => (kind === 'spacing' ? bases : bases.slice(0, 1))))];
    const text = group.length > 1 && ids.length > 1 && groupText(group, whoIn(ids, first, roles));
    if (text) return [{ text, bases: ids, sure: fouls.includes(first), isGroup: true }];
    return group.map((foul) => ({
      text: foul.remedy ?? foulWords(foul),
      bases: foul.bases,
      sure: fouls.includes(foul),
    }));
  });
}

/** What is sure comes first, and then what moves the most players. */
export function faultsIn(findings: readonly Findings[], { handOverBoard }: Sight, { play }: LineUpScene): BoardFault[] {
  const size = ({ isGroup, bases }: BoardFault): number => (isGroup ? bases.length : 1);
  return findings
    .flatMap((each) => {
      const isAdvice = each.roles !== undefined && play.options?.formation !== 'enforce';
      // A hand hides players, who would all be reported missing.
      const faults = grouped(handOverBoard ? { ...each, notices: [] } : each);
      return isAdvice ? faults.map((fault) => ({ ...fault, isAdvice })) : faults;
    })
    .sort((a, b) => Number(b.sure) - Number(a.sure) || size(b) - size(a));
}
