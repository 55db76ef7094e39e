import { distance } from '../../../geometry';
import type { Foul, Player } from '../../core';
import { gapOf, leastGap, type Field } from '../shared/field';
import type { Moment } from '../shared/motion';

/** In a shorter run, a slow base goes nowhere either. */
const LONG_ENOUGH_SECONDS = 1;
const STAYED_MM = 2;
/** A base this near another may only be blocked. */
const CLEAR_MM = 3;

const isRunning = ({ running }: Moment): boolean => running > 0.5;

/** Finds a side with more players who stood free and never moved than the house rule allows. */
export function stationaryFlags(field: Field, frames: readonly Moment[]): Foul[] {
  const { options, play } = field;
  if (typeof options.stationary !== 'number' || play.continues) return [];
  const first = frames.find(isRunning);
  const last = frames.findLast(isRunning);
  if (!first || !last || last.time - first.time < LONG_ENOUGH_SECONDS) return [];
  const stayed = (player: Player): boolean =>
    frames.every(({ bases }) => bases.some((now) => now.id === player.id && distance(now, player) < STAYED_MM));
  const isAgainst = (player: Player, other: Player): boolean =>
    leastGap(field, player, other) < CLEAR_MM && gapOf(field.place(player), field.place(other)) < CLEAR_MM;
  const still = last.bases
    .filter((player) => !player.hidden && !player.fallen && player.id !== play.holder?.id && stayed(player))
    .filter((player) => !last.bases.some((other) => other !== player && isAgainst(player, other)));
  return (['offense', 'defense'] as const).flatMap((side) => {
    const bases = still.filter((player) => player.side === side).map(({ id }) => id);
    return bases.length > Number(options.stationary)
      ? { kind: 'too-many-stationary', bases, side, rule: 'G-still' }
      : [];
  });
}
