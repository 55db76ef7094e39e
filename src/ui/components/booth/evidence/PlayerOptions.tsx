import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { playersOf } from '../../../../engine/review/players';
import { playerName } from '../../../../engine/review/words';
import { inKeyOrder } from '../../board/pick-player';

const SIDES = [
  ['offense', 'Offense'],
  ['defense', 'Defense'],
] as const;

type Props = { readonly record: PlayRecord; readonly without?: string };

export function PlayerOptions({ record, without }: Props): ReactNode {
  const players = inKeyOrder(playersOf(record)).filter(({ id }) => id !== without);
  return SIDES.map(([side, label]) => (
    <optgroup key={side} label={label}>
      {players
        .filter((player) => player.side === side)
        .map(({ id }) => (
          <option key={id} value={id}>
            {playerName(record, id)}
          </option>
        ))}
    </optgroup>
  ));
}
