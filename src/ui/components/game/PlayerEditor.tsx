import type { ReactNode } from 'react';
import type { BoardPlayer } from '../../../engine/table/table-view';
import { capitalized, other, type Role } from '../../../rules/core';
import { useBoardRequest } from './board-request';
import type { StepProps } from './NextStep';
import { usePlayerTaps } from './PlayerPicker';
import { StepButton, StepGrid } from './StepButton';

const ROLES: readonly Role[] = ['quarterback', 'running-back', 'receiver', 'center', 'guard', 'tackle'];

/** Puts right what the camera took a player for. */
export function PlayerEditor({
  player: { id, side, role, number, rosterId },
  table,
  act,
  go,
}: StepProps & { readonly player: BoardPlayer }): ReactNode {
  useBoardRequest('pointedAt', id);
  usePlayerTaps(table.board?.players ?? [], (tapped) => go({ at: 'player', id: tapped.id }));
  const { diagram, rosters } = table.game;
  const offense = diagram.surface === 'field' ? diagram.offense : 0;
  const hasRoster = Boolean(rosters?.[side === 'offense' ? offense : other(offense)].players.length);
  return (
    <>
      {hasRoster && !rosterId && (
        <p className="muted">
          The formation does not show who this is on the roster. You can credit him after the play.
        </p>
      )}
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
          {!hasRoster && (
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
          )}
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
