import { useState, type ReactNode } from 'react';
import { withLineUpsFilled } from '../../../engine/roster/line-ups';
import { positionLetters } from '../../../engine/roster/listed-positions';
import { MOST_PLAYER_LETTERS, MOST_POSITION_LETTERS, withChange, withoutPlayer } from '../../../engine/roster/roster';
import { rosterLabel, type RosterPlayer } from '../../../rules/core';
import { ConfirmDelete } from '../../components/controls';
import type { RosterProps } from './roster-props';
import { SavedField } from './SavedField';
import styles from './teams.module.css';

export function Players({ roster, edit }: RosterProps): ReactNode {
  const [leaving, setLeaving] = useState<RosterPlayer>();
  if (roster.players.length === 0) return null;
  return (
    <section className="panel stack tight" aria-label="Roster">
      <div className={`eyebrow ${styles.player}`} aria-hidden>
        <span>No.</span>
        <span>Name</span>
        <span>Position</span>
      </div>
      {roster.players.map((player) => {
        const label = rosterLabel(player);
        const save = (field: 'number' | 'name' | 'position', text: string): Promise<boolean> =>
          edit((saved) => withLineUpsFilled(withChange(saved, player.id, field, text), saved));
        return (
          <div key={player.id} className={styles.player}>
            <SavedField
              aria-label={`Number of ${label}`}
              inputMode="numeric"
              value={player.number}
              onSave={(text) => save('number', text.replace(/^#/, ''))}
            />
            <SavedField
              aria-label={`Name of ${label}`}
              maxLength={MOST_PLAYER_LETTERS}
              value={player.name}
              onSave={(text) => save('name', text)}
            />
            <SavedField
              aria-label={`Position of ${label}`}
              maxLength={MOST_POSITION_LETTERS}
              value={player.position}
              onSave={(text) => save('position', positionLetters(text) || text)}
            />
            <button className="quiet" aria-label={`Remove ${label}`} onClick={() => setLeaving(player)}>
              ✕
            </button>
          </div>
        );
      })}
      {leaving && (
        <ConfirmDelete
          what={rosterLabel(leaving)}
          onDelete={() => void edit((saved) => withLineUpsFilled(withoutPlayer(saved, leaving.id), saved))}
          onClose={() => setLeaving(undefined)}
        >
          He leaves the roster and its line-ups. Games that he has played keep his figures.
        </ConfirmDelete>
      )}
    </section>
  );
}
