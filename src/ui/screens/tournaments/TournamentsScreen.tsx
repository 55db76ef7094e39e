import { useState, type ReactNode } from 'react';
import { matchesOf, playoffsOf } from '../../../engine/tournament/playoffs';
import { seasonMatches } from '../../../engine/tournament/schedule';
import type { Tournament } from '../../../engine/tournament/tournament';
import { Link, Message, Page } from '../../components/controls';
import { tournamentPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { askToKeepStorage } from '../../platform/storage/database';
import { addTournament, listTournaments } from '../../platform/storage/tournaments';
import { useStored } from '../../platform/storage/use-stored';
import { useImport } from '../../session/game/Import';
import { NewTournament } from './NewTournament';
import { OneTournament } from './OneTournament';
import styles from './tournament.module.css';

function progressOf(tournament: Tournament): string {
  const season = seasonMatches(tournament);
  const { champion } = playoffsOf(tournament, season);
  const played = matchesOf(tournament).filter(({ result }) => result).length;
  return champion
    ? `Champion: ${champion.name}`
    : `${played} of ${season.length + tournament.playoffPlaces - 1} games played`;
}

function TournamentList(): ReactNode {
  const { value: tournaments, fault, change } = useStored(listTournaments);
  const importing = useImport('Import', change);
  const [adding, setAdding] = useState(false);
  const create = (tournament: Tournament): void =>
    void change(async () => {
      void askToKeepStorage();
      await addTournament(tournament);
      navigate(tournamentPath(tournament.id));
    });
  const showsForm = adding || tournaments?.length === 0;
  return (
    <Page title="Tournaments" actions={importing.button}>
      <Message tone="error">{fault}</Message>
      {importing.report}
      {tournaments?.map((tournament) => (
        <Link key={tournament.id} to={tournamentPath(tournament.id)} className={`panel ${styles.link}`}>
          <h2>{tournament.name}</h2>
          <span className="muted">
            {tournament.coaches.length} coaches · {progressOf(tournament)}
          </span>
        </Link>
      ))}
      {showsForm && <NewTournament onCreate={create} />}
      {tournaments && !showsForm && (
        <button className="primary big" onClick={() => setAdding(true)}>
          New tournament
        </button>
      )}
    </Page>
  );
}

export default function TournamentsScreen(): ReactNode {
  const id = useRoute().query.get('id');
  return id ? <OneTournament key={id} id={id} /> : <TournamentList />;
}
