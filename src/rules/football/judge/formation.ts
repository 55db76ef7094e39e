import type { Foul, Player, Role } from '../../core';
import { visiblePieces } from '../findings/stoppage';
import { fieldOf, type LineUpScene } from '../shared/field';
import { checkSet, formationOf, FULL_SIDE } from '../shared/formation-checks';
import { isPartlyOutside } from '../shared/out-of-picture';
import { namesOf, rolesOf } from '../shared/roles';
import { lawOf } from './laws';

export type FormationCheck = {
  readonly fouls: readonly Foul[];
  /** What is too close to a limit to be a foul, and sides that are short of players. */
  readonly notices: readonly Foul[];
  readonly roles: Readonly<Record<string, Role>>;
  /** By id, such as "left guard". */
  readonly names: Readonly<Record<string, string>>;
};

const isByDefense = ({ side }: Foul): boolean => side === 'defense';

/** Checks the players as they stand for a snap or kick. What needs the call or the holder waits until they are given. */
export function checkFormation(scene: LineUpScene, bases: readonly Player[]): FormationCheck {
  const field = fieldOf(scene);
  const pieces = visiblePieces(field, bases);
  const offense = pieces.filter(({ side }) => side === 'offense');
  if (scene.play.continues) {
    const roles = Object.fromEntries(offense.flatMap(({ id, player }) => (player.role ? [[id, player.role]] : [])));
    const names = pieces.map(({ id, side }) => [id, side === 'offense' ? 'offensive player' : 'defender']);
    return { fouls: [], notices: [], roles, names: Object.fromEntries(names) };
  }
  const roles = rolesOf(field, offense);
  const names = namesOf(field, pieces, roles);
  const { formation, fouls, notices } = formationOf(field, pieces, roles, names);
  checkSet(formation);
  const law = lawOf(scene.play.rulebook);
  const isPartlyHidden = offense.length < FULL_SIDE && bases.some(({ side, hidden }) => hidden && side === 'offense');
  if (isPartlyHidden || isPartlyOutside(field, 'offense', bases)) {
    // What a book asks of the offense goes by roles, and one hidden lineman shifts them all.
    const unnamed = formationOf(field, pieces, new Map(), names);
    law.checkFormation(unnamed.formation);
    fouls.push(...unnamed.fouls.filter(isByDefense));
    notices.push(...unnamed.notices.filter(isByDefense));
  } else law.checkFormation(formation);
  for (const side of ['offense', 'defense'] as const) {
    const { length } = formation[side];
    const remedy = isPartlyOutside(field, side, bases)
      ? `The ${side} has ${length} in the picture: any outside it are not checked`
      : `The ${side} has ${length ? `only ${length}` : 'no one'} in view`;
    if (length < FULL_SIDE) notices.push({ kind: 'too-few-players', bases: [], side, rule: 'G-set', remedy });
  }
  return { fouls, notices, roles: Object.fromEntries(roles), names: Object.fromEntries(names) };
}
