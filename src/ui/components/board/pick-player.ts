import { distance, type Pixel } from '../../../geometry';
import type { Player } from '../../../rules/core';
import type { DrawnField } from './scene';
import type { View } from './view';

/** People tap the figure, which leans away from its base in the picture. */
export const CHEST_HEIGHT_MM = 20;

/** The player under a finger, or within about a base's length of it. */
export function playerAt(view: View, { base }: DrawnField, bases: readonly Player[], pixel: Pixel): Player | undefined {
  const places = [view.pointAt(pixel, base.heightMm), view.pointAt(pixel, CHEST_HEIGHT_MM)];
  const away = (player: Player): number => Math.min(...places.map((place) => distance(place, player)));
  return bases.filter((player) => away(player) < base.lengthMm).sort((a, b) => away(a) - away(b))[0];
}

/** The players in the order that arrow keys visit them: the offense, then the defense, each from side to side. */
export const inKeyOrder = (bases: readonly Player[]): Player[] =>
  bases.toSorted((a, b) => b.side.localeCompare(a.side) || a.y - b.y);
