import type { ReactNode } from 'react';
import type { BoardPlayer } from '../../../engine/table/table-view';
import { capitalized, type Role } from '../../../rules/core';
import { useBoardRequest } from './board-request';
import type { StepProps } from './NextStep';
import { usePlayerTaps } from './PlayerPicker';
import { StepButton, StepGrid } from './StepButton';

const ROLES: readonly Role[] = ['quarterback', 'running-back', 'receiver', 'center', 'guard', 'tackle'];

/** Puts right what the camera took a player for. */
export function PlayerEditor({
  player: { id, side, role, number },
  table,
  act,
  go,
}: StepProps & { readonly player: BoardPlayer }): ReactNode {
  useBoardRequest('pointedAt', id);
  usePlayerTaps(table.board?.players ?? [], (other) => go({ at: 'player', id: other.id }));
  return (
    <>
      {side === 'offense' && (
        <>
          <StepGrid>
            {ROLES.map((each) => (
              <StepButton
                key={each}
                label={capitalized(each.replace('-', ' '))}
                aria-pressed={each === role}
                onClick={() => act({ type: 'set-role', id, role: each })}
              />
            ))}
            <StepButton label="As it lines up" onClick={() => act({ type: 'set-role', id })} />
          </StepGrid>
          <label className="field">
            Jersey number (optional)
            <input
              key={id}
              inputMode="numeric"
              maxLength={2}
              defaultValue={number}
              onChange={({ target }) => act({ type: 'set-number', id, number: target.value.replace(/\D/g, '') })}
            />
          </label>
        </>
      )}
      <StepGrid>
        <StepButton
          label={side === 'offense' ? 'Is on defense' : 'Is on offense'}
          onClick={() => act({ type: 'switch-side', id })}
        />
        <StepButton label="Is not a player" onClick={() => act({ type: 'remove-player', id })} />
      </StepGrid>
    </>
  );
}
