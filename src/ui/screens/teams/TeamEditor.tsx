import { useState, type CSSProperties, type ReactNode } from 'react';
import { teamItemOf, type SavedTeam } from '../../../engine/formats/team-item';
import { NO_ROSTER } from '../../../engine/roster/roster';
import { nameKey } from '../../../engine/text/text';
import { MOST_NAME_LETTERS } from '../../../engine/tournament/tournament';
import { counted, type Roster } from '../../../rules/core';
import { Choice, ConfirmDelete } from '../../components/controls';
import { teamPath } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { askToKeepStorage } from '../../platform/storage/database';
import { forgetTeam, updateTeam } from '../../platform/storage/teams';
import type { Stored } from '../../platform/storage/use-stored';
import { exportJson } from '../../session/game/export';
import { AddPlayers } from './AddPlayers';
import { LineUps } from './LineUps';
import { Players } from './Players';
import { SavedField } from './SavedField';
import styles from './teams.module.css';

type Props = { readonly team: SavedTeam; readonly change: Stored<unknown>['change'] };

/** Every change is saved as it is made. */
export function TeamEditor({ team, change }: Props): ReactNode {
  const { roster = NO_ROSTER } = team;
  const [part, setPart] = useState<'players' | 'line-ups'>('players');
  const [isDeleting, setIsDeleting] = useState(false);

  function edit(edited: (saved: Roster) => Roster): Promise<boolean> {
    void askToKeepStorage();
    return change(() => updateTeam(team, (saved) => ({ ...saved, roster: edited(saved.roster ?? NO_ROSTER) })));
  }
  const rename = (name: string): Promise<boolean> =>
    change(async () => {
      if (!nameKey(name)) throw new Error('A team needs a name.');
      await updateTeam(team, (saved) => ({ ...saved, name }));
      navigate(teamPath(name), { replace: true });
    });
  const forget = (): void =>
    void change(async () => {
      await forgetTeam(team.name);
      navigate('/teams', { replace: true });
    });
  return (
    <>
      <div className={`panel row ${styles.heading}`} style={{ '--team': team.color } as CSSProperties}>
        <label className="field">
          Team
          <SavedField value={team.name} maxLength={MOST_NAME_LETTERS} onSave={rename} />
        </label>
        <label className="field">
          Color
          <input
            type="color"
            value={team.color}
            onChange={({ target: { value } }) =>
              void change(() => updateTeam(team, (saved) => ({ ...saved, color: value })))
            }
          />
        </label>
        <button onClick={() => exportJson(team.name, teamItemOf(team))}>Team file</button>
        <button className="quiet" onClick={() => setIsDeleting(true)}>
          Delete
        </button>
      </div>
      {roster.players.length > 0 && (
        <Choice
          label="Show"
          bare
          options={[
            ['players', counted(roster.players.length, 'player')],
            ['line-ups', 'Line-ups'],
          ]}
          value={part}
          onChange={setPart}
        />
      )}
      {part === 'line-ups' && roster.players.length > 0 ? (
        <LineUps roster={roster} edit={edit} />
      ) : (
        <div className={styles.halves}>
          <AddPlayers roster={roster} edit={edit} />
          <Players roster={roster} edit={edit} />
        </div>
      )}
      <p className="muted fine-print">Changes are saved as you make them, and count from the team’s next new game.</p>
      {isDeleting && (
        <ConfirmDelete what={team.name} onDelete={forget} onClose={() => setIsDeleting(false)}>
          Its roster and line-ups go with it. Games that it has played keep theirs.
        </ConfirmDelete>
      )}
    </>
  );
}
