import { cached } from '../../geometry';
import type { Frame, Player } from '../../rules/core';

const known = new WeakMap<readonly Frame[], Player[]>();

/** Everyone in a play, each as he was first recorded: at the snap, or when he ran into the picture. */
export const playersOf = ({ frames }: { readonly frames: readonly Frame[] }): readonly Player[] =>
  cached(known, frames, () => {
    const first = new Map<string, Player>();
    for (const { bases } of frames) for (const player of bases) cached(first, player.id, () => player);
    return [...first.values()];
  });
