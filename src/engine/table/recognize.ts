import { yardMm } from '../../geometry';
import { ROLES, type Play, type Player, type Role, type Side, type Standing } from '../../rules/core';
import { fieldOf } from '../../rules/football/shared/field';
import type { Recognized, Table } from '../referee/types';

/** Where the game's log says that the players stood when the board last stopped. */
export type Stoppage = { readonly play: Play; readonly players: Readonly<Record<string, Standing>> };

/** What players are called, and what they do, by id. */
export type Positions = {
  readonly names: Readonly<Record<string, string>>;
  readonly roles: Readonly<Record<string, Role>>;
};

/** In base widths. Two bases cannot both be this near one place, and a pivot moves a base's front by less. */
const SAME_PLACE = 0.45;
/** A side that has been moved may still have a player or two, by chance, where others stood. */
const LEAST_SHARE_IN_PLACE = 2 / 3;

/** Those who still stand where the log has them, for a referee that has numbered the players anew. */
export function recognize({ play, players }: Stoppage, table: Table, bases: readonly Player[]): Recognized[] {
  const field = fieldOf({ ...table, play });
  const inView = bases.filter(({ hidden }) => !hidden).map(field.place);
  const onSide = (side: Side): Recognized[] => {
    const standings = Object.entries(players).filter(([, standing]) => standing.side === side);
    const found = standings.flatMap(([was, { frontYard, y }]) => {
      const there = inView.filter(({ front, player }) => {
        const alongMm = (field.yardOf(front) - frontYard) * yardMm(table.board);
        return Math.hypot(alongMm, player.y - y) < SAME_PLACE * table.base.widthMm;
      });
      return there.length === 1 ? [{ id: there[0].id, was, side }] : [];
    });
    return found.length >= LEAST_SHARE_IN_PLACE * standings.length ? found : [];
  };
  const all = [...onSide('offense'), ...onSide('defense')];
  return all.filter((one) => all.every((other) => other === one || other.id !== one.id));
}

/** The log keeps no roles, but each is part of its player's name. */
export function positionsIn({ players }: Stoppage): Positions {
  const standings = Object.entries(players);
  const roles = standings.flatMap(([id, { side, name }]) => {
    const role = ROLES.find((each) => name.includes(each.replace('-', ' ')));
    return side === 'offense' && role ? [[id, role] as const] : [];
  });
  return { names: Object.fromEntries(standings.map(([id, { name }]) => [id, name])), roles: Object.fromEntries(roles) };
}
