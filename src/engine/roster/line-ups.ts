import {
  capitalized,
  POSITIONS,
  UNITS,
  type LineUpPosition,
  type Roster,
  type RosterPlayer,
  type SavedLineUp,
  type Starters,
  type Unit,
} from '../../rules/core';
import { FULL_SIDE } from '../../rules/football/shared/formation-checks';
import { listedPositions } from './listed-positions';
import { idsIn, positionsOf, withoutStarter } from './roster';

/** A two-back offense and a 4-3 defense. Any other position takes one player. */
const USUAL: Readonly<Partial<Record<LineUpPosition, number>>> = {
  receiver: 3,
  'defensive-lineman': 4,
  linebacker: 3,
  cornerback: 2,
  safety: 2,
};

/** Five of the offense are linemen and one is the quarterback, whether or not the list names them. */
const BALL_HANDLERS: readonly LineUpPosition[] = ['running-back', 'fullback', 'receiver'];
const MOST_BALL_HANDLERS = 5;

function leftToRight(players: readonly RosterPlayer[]): string[] {
  const standing = (where?: string): string[] =>
    players.filter(({ position }) => listedPositions(position)[0].stands === where).map(({ id }) => id);
  const outside = standing('outside');
  const inside = standing();
  return [...standing('left'), ...outside.slice(0, 1), ...inside, ...outside.slice(1), ...standing('right')];
}

/** The first players listed at each position start. */
export function startersFrom(players: readonly RosterPlayer[], unit: Unit): Starters {
  const placed = new Map<LineUpPosition, RosterPlayer[]>();
  const countAt = (positions: Iterable<LineUpPosition>): number =>
    [...positions].flatMap((position) => placed.get(position) ?? []).length;
  const isFull = (position: LineUpPosition): boolean =>
    countAt(placed.keys()) >= FULL_SIDE ||
    (BALL_HANDLERS.includes(position) && countAt(BALL_HANDLERS) >= MOST_BALL_HANDLERS);

  function fill(room: (position: LineUpPosition) => number, choices: number): void {
    for (const player of players) {
      for (const { plays } of listedPositions(player.position)) {
        // One player may kick, punt and return.
        const others = [...placed.values()].flat();
        if (unit !== 'kicking' && others.includes(player)) break;
        const position = plays
          .slice(0, choices)
          .find((each) => POSITIONS[each].unit === unit && countAt([each]) < room(each) && !isFull(each));
        if (position) placed.set(position, [...(placed.get(position) ?? []), player]);
      }
    }
  }
  const usual = (position: LineUpPosition): number => USUAL[position] ?? 1;
  fill(usual, 1);
  if (unit !== 'kicking') {
    fill(usual, Infinity);
    fill((position) => POSITIONS[position].most, Infinity);
  }
  return Object.fromEntries([...placed].map(([position, there]) => [position, leftToRight(there)]));
}

/** Line-ups follow the players' positions from `before` to `roster`, in each unit that nobody has arranged by hand. */
export function withLineUpsFilled(roster: Roster, before: Roster): Roster {
  const isArranged = (unit: Unit): boolean => {
    const [first, ...others] = before.lineUps.filter((lineUp) => lineUp.unit === unit);
    const placesIn = (starters: Starters): string =>
      positionsOf(unit)
        .map((each) => starters[each] ?? [])
        .join(';');
    const differs = first && placesIn(first.starters) !== placesIn(startersFrom(before.players, unit));
    return others.length > 0 || (differs && idsIn(first.starters).length > 0);
  };
  const lineUpsOf = (unit: Unit): SavedLineUp[] => {
    const saved = roster.lineUps.filter((lineUp) => lineUp.unit === unit);
    const name = saved[0]?.name ?? capitalized(unit);
    return isArranged(unit) ? saved : [{ name, unit, starters: startersFrom(roster.players, unit) }];
  };
  return { ...roster, lineUps: UNITS.flatMap(lineUpsOf) };
}

/** Puts a player, or nobody, in one place. One who starts elsewhere changes places with whoever was there. */
export function withStarter(starters: Starters, position: LineUpPosition, at: number, id?: string): Starters {
  const replaced = starters[position]?.[at];
  const swapped = (ids: readonly string[]): string[] => ids.flatMap((each) => (each === id ? (replaced ?? []) : each));
  if (POSITIONS[position].unit === 'kicking') return { ...starters, [position]: id ? [id] : [] };
  if (!id) return replaced ? withoutStarter(starters, replaced) : starters;
  const others: Starters = Object.fromEntries(Object.entries(starters).map(([each, ids]) => [each, swapped(ids)]));
  return { ...others, [position]: (others[position] ?? []).toSpliced(at, 1, id) };
}
