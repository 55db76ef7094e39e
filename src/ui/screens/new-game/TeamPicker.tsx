import { useState, type CSSProperties, type ReactNode } from 'react';
import { nameKey } from '../../../engine/text/text';
import { MOST_NAME_LETTERS } from '../../../engine/tournament/tournament';
import { counted, type Team } from '../../../rules/core';
import { ConfirmDelete, Link } from '../../components/controls';
import { teamPath } from '../../platform/browser/paths';
import styles from './new-game.module.css';

const MOST_OFFERED = 6;

type Props = {
  readonly label: string;
  readonly team: Team;
  readonly saved: readonly Team[];
  /** A tournament's schedule has named it. */
  readonly isNamed: boolean;
  readonly onChange: (team: Team) => void;
  readonly onForget: (name: string) => void;
};

const inColor = ({ color }: Team): CSSProperties => ({ '--team': color }) as CSSProperties;

/** A team by name and color, or one that has played here before. */
export function TeamPicker({ label, team, saved, isNamed, onChange, onForget }: Props): ReactNode {
  const savedAs = (name: string): Team | undefined => saved.find((each) => nameKey(each.name) === nameKey(name));
  const known = savedAs(team.name);
  const playerCount = known?.roster?.players.length ?? 0;
  const [isForgetting, setIsForgetting] = useState(false);
  const offered = known
    ? []
    : saved.filter(({ name }) => nameKey(name).includes(nameKey(team.name))).slice(0, MOST_OFFERED);
  return (
    <div className={`panel stack ${styles.teamPicker}`} style={inColor(team)}>
      <div className="row">
        <label className="field">
          {label} team
          <input
            value={team.name}
            placeholder={label}
            maxLength={MOST_NAME_LETTERS}
            readOnly={isNamed}
            autoComplete="off"
            onChange={({ target }) =>
              onChange({ name: target.value, color: savedAs(target.value)?.color ?? team.color })
            }
          />
        </label>
        <label className="field">
          Color
          <input
            type="color"
            aria-label={`${label} color`}
            value={team.color}
            onChange={({ target }) => onChange({ ...team, color: target.value })}
          />
        </label>
      </div>
      {!isNamed && (known || offered.length > 0) && (
        <div className="row">
          {offered.map((each) => (
            <button
              key={each.name}
              className={styles.savedTeam}
              style={inColor(each)}
              onClick={() => onChange({ name: each.name, color: each.color })}
            >
              {each.name}
            </button>
          ))}
          {known && (
            <button className="quiet" onClick={() => (playerCount > 0 ? setIsForgetting(true) : onForget(known.name))}>
              Forget this saved team
            </button>
          )}
        </div>
      )}
      {team.name.trim() && (
        // In a tab of its own, so that this form stays as it is.
        <Link to={teamPath(team.name.trim(), team.color)} target="_blank" className="button">
          {playerCount > 0 ? `Roster: ${counted(playerCount, 'player')}` : 'Add a roster'}
        </Link>
      )}
      {isForgetting && known && (
        <ConfirmDelete what={known.name} onDelete={() => onForget(known.name)} onClose={() => setIsForgetting(false)}>
          Its roster and line-ups go with it. Games that it has played keep theirs.
        </ConfirmDelete>
      )}
    </div>
  );
}
