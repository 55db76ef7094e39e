import { chanceToHit, percent, playerOf } from '../shared';
import { feetTo } from './arena';
import type { Athlete, State, Throw } from './state';

const INCREMENT_FT = 10;
export const LONGEST_THROW_FT = 5 * INCREMENT_FT;
const PENALTY_PER_INCREMENT = 2;
const SQUARE_ARMOR = 5;
export const BALL_ARMOR = 12;
const GLOVES = 5;

export type Roll = { readonly bonus: number; readonly target: number; readonly words: string };

function rollOf(parts: readonly [number, string][], target: number, against: string): Roll {
  const bonus = parts.reduce((total, [amount]) => total + amount, 0);
  const said = parts
    .filter(([amount]) => amount !== 0)
    .map(([amount, reason]) => `${amount > 0 ? 'plus' : 'less'} ${Math.abs(amount)} for ${reason}`);
  return {
    bonus,
    target,
    words: `${['d20', ...said, `against ${against}`].join(', ')}: ${percent(chanceToHit(bonus, target))}`,
  };
}

export function throwRoll(state: State, { thrower, cell, target, asWeapon }: Throw): Roll {
  const player = playerOf(state, thrower);
  const feet = feetTo(state, player, cell);
  const aimedAt = target ? playerOf(state, target) : undefined;
  const armor = !aimedAt ? SQUARE_ARMOR : asWeapon ? aimedAt.armour : aimedAt.touchArmour;
  const range = -PENALTY_PER_INCREMENT * Math.max(0, Math.ceil(feet / INCREMENT_FT) - 1);
  return rollOf(
    [
      [player.attack, 'ranged attack'],
      [range, `${feet} ft`],
    ],
    armor,
    `AC ${armor}`,
  );
}

export const catchRoll = ({ attack, role }: Athlete, target: number, against: string): Roll =>
  rollOf(
    [
      [attack, 'ranged attack'],
      [role === 'goalkeeper' ? GLOVES : 0, 'the gloves'],
    ],
    target,
    against,
  );
