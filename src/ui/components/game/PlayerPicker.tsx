import { useState, type ReactNode } from 'react';
import type { BoardPlayer, TableView } from '../../../engine/table/table-view';
import { capitalized, type PickedPlayer, type PromptOf } from '../../../rules/core';
import { useBoardRequest } from './board-request';
import { StepButton, StepGrid } from './StepButton';
import { playerLabel } from './player-label';

type Ask = Pick<PromptOf<'player'>, 'side' | 'among' | 'likelyRole'>;

const LIKELIHOOD = ['running-back', 'quarterback', 'receiver', undefined, 'tackle', 'guard', 'center'];

/** The players who may be picked, likeliest first, so that a clicker gets there soonest. */
export function candidatesFor({ side, among, likelyRole }: Ask, { board }: TableView): BoardPlayer[] {
  if (among && board?.afresh) return [];
  const order = ({ role }: BoardPlayer): number => (role && role === likelyRole ? -1 : LIKELIHOOD.indexOf(role));
  const allowed = board?.players.filter((player) => (among ? among.includes(player.id) : player.side === side));
  return allowed?.sort((a, b) => order(a) - order(b)) ?? [];
}

export const picked = (player: BoardPlayer): PickedPlayer => ({
  id: player.id,
  name: playerLabel(player),
  frontYard: player.frontYard,
  ...(player.rosterId && { rosterId: player.rosterId }),
});

export function usePlayerTaps(players: readonly BoardPlayer[], onPick: (player: BoardPlayer) => void): void {
  const choose = (id: string): void => onPick(players.find((player) => player.id === id)!);
  useBoardRequest('pick', players.length > 0 ? { ids: players.map(({ id }) => id), choose } : undefined);
}

type Props = { readonly players: readonly BoardPlayer[]; readonly onPick: (player: BoardPlayer) => void };

/** A player by a tap on the board, or from a list that a keyboard or a clicker can walk. */
export function PlayerPicker({ players, onPick }: Props): ReactNode {
  const [pointedAt, setPointedAt] = useState<string>();
  usePlayerTaps(players, onPick);
  useBoardRequest('pointedAt', pointedAt);
  return (
    <StepGrid>
      {players.map((player) => (
        <StepButton
          key={player.id}
          label={capitalized(playerLabel(player))}
          detail={player.name && capitalized(player.position)}
          onClick={() => onPick(player)}
          onFocus={() => setPointedAt(player.id)}
          onPointerEnter={() => setPointedAt(player.id)}
          onBlur={() => setPointedAt(undefined)}
          onPointerLeave={() => setPointedAt(undefined)}
        />
      ))}
    </StepGrid>
  );
}
