import { useState, type CSSProperties, type FormEvent, type ReactNode } from 'react';
import type { SavedTeam } from '../../../engine/formats/team-item';
import { color as colorSchema } from '../../../engine/text/schemas';
import { nameKey } from '../../../engine/text/text';
import { MOST_NAME_LETTERS } from '../../../engine/tournament/tournament';
import { counted } from '../../../rules/core';
import { Link, Message, Page } from '../../components/controls';
import { teamPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { listTeams } from '../../platform/storage/teams';
import { useStored, type Stored } from '../../platform/storage/use-stored';
import { SIDES } from '../../session/game/fielded-teams';
import { useImport } from '../../session/game/Import';
import { TeamEditor } from './TeamEditor';
import styles from './teams.module.css';

/** A new team takes the first that no other has. */
const COLORS = [...SIDES.map(({ color }) => color), '#30a46c', '#f5a623', '#8e4ec6', '#12a5b8', '#e93d9b', '#a18072'];

type ListProps = { readonly teams: readonly SavedTeam[]; readonly change: Stored<unknown>['change'] };

function TeamList({ teams, change }: ListProps): ReactNode {
  const importing = useImport('Open a team file', change);
  const [name, setName] = useState('');
  function open(event: FormEvent): void {
    event.preventDefault();
    navigate(teamPath(name.trim()));
  }
  return (
    <>
      <form className={`panel row ${styles.heading}`} onSubmit={open}>
        <label className="field">
          New team
          <input
            value={name}
            placeholder="Its name"
            maxLength={MOST_NAME_LETTERS}
            autoComplete="off"
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button className="primary" disabled={!nameKey(name)}>
          Add the team
        </button>
        {importing.button}
      </form>
      {importing.report}
      {teams.length === 0 && <p className="muted">A team with a roster gets a box score by player in every game.</p>}
      <ul className="rows">
        {teams.map(({ name, color, roster }) => (
          <li key={name} style={{ '--team': color } as CSSProperties}>
            <Link to={teamPath(name)}>
              <b className={styles.teamName}>{name}</b>
              <span className="muted">
                {roster?.players.length ? counted(roster.players.length, 'player') : 'No roster'}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export default function TeamsScreen(): ReactNode {
  const { query } = useRoute();
  const { value: teams, fault, change } = useStored(listTeams);
  const name = (query.get('name') ?? '').trim().slice(0, MOST_NAME_LETTERS);
  const color =
    colorSchema.safeParse(query.get('color')).data ??
    COLORS.find((each) => !teams?.some((team) => team.color === each)) ??
    COLORS[0];
  const team = name && (teams?.find((each) => nameKey(each.name) === nameKey(name)) ?? { name, color });
  const away = (
    <Link to={team ? '/teams' : '/new-game'} className="button">
      {team ? 'All teams' : 'New game'}
    </Link>
  );
  return (
    <Page title="Teams" actions={away}>
      <Message tone="error">{fault}</Message>
      {teams &&
        (team ? (
          <TeamEditor key={nameKey(name)} team={team} change={change} />
        ) : (
          <TeamList teams={teams} change={change} />
        ))}
    </Page>
  );
}
