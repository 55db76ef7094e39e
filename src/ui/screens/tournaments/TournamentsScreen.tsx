import { useState, type ReactNode } from 'react';
import { playoffsOf } from '../../../engine/tournament/playoffs';
import { questionsOf } from '../../../engine/tournament/questions';
import { seasonMatches } from '../../../engine/tournament/schedule';
import { teamNamer } from '../../../engine/tournament/team-names';
import type { Tournament } from '../../../engine/tournament/tournament';
import { counted } from '../../../rules/core';
import { ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { tournamentPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { askToKeepStorage } from '../../platform/storage/database';
import {
  addTournament,
  deleteTournament,
  listDamagedTournaments,
  listTournaments,
  type DamagedTournament,
} from '../../platform/storage/tournaments';
import { useStored } from '../../platform/storage/use-stored';
import { backUp } from '../../session/game/back-up';
import { DamageNotice } from '../../session/game/DamageNotice';
import { useImport } from '../../session/game/Import';
import { NewTournament } from './NewTournament';
import { OneTournament } from './OneTournament';
import { playedText } from './season-text';
import styles from './tournament.module.css';

function progressOf(tournament: Tournament): string {
  const season = seasonMatches(tournament);
  const { champion } = playoffsOf(tournament, season);
  const toSettle = questionsOf(tournament).length;
  const progress = champion ? `Champion: ${teamNamer(tournament.coaches)(champion)}` : playedText(tournament, season);
  return toSettle > 0 ? `${progress} · ${counted(toSettle, 'result')} to settle` : progress;
}

const readList = async (): Promise<{ tournaments: Tournament[]; damaged: DamagedTournament[] }> => ({
  tournaments: await listTournaments(),
  damaged: await listDamagedTournaments(),
});

function TournamentList(): ReactNode {
  const { value, fault, change } = useStored(readList);
  const tournaments = value?.tournaments;
  const importing = useImport('Import', change);
  const [adding, setAdding] = useState(false);
  const [toDelete, setToDelete] = useState<DamagedTournament>();
  const create = (making: Promise<Tournament>): Promise<boolean> =>
    change(async () => {
      void askToKeepStorage();
      const tournament = await making;
      await addTournament(tournament);
      navigate(tournamentPath(tournament.id));
    });
  const actions = (
    <>
      {importing.button}
      {!!tournaments?.length && <button onClick={() => change(backUp)}>Back up all</button>}
    </>
  );
  const showsForm = adding || tournaments?.length === 0;
  return (
    <Page title="Tournaments" actions={actions}>
      <Message tone="error">{fault}</Message>
      {importing.report}
      {value?.damaged.map((damage) => (
        <DamageNotice key={damage.id} damage={damage} onDelete={() => setToDelete(damage)} />
      ))}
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
      {toDelete && (
        <ConfirmDelete
          what={toDelete.title}
          onClose={() => setToDelete(undefined)}
          onDelete={() => change(() => deleteTournament(toDelete.id))}
        >
          Its schedule and results go for good. Games played on this device stay under Saved games.
        </ConfirmDelete>
      )}
    </Page>
  );
}

export default function TournamentsScreen(): ReactNode {
  const id = useRoute().query.get('id');
  return id ? <OneTournament key={id} id={id} /> : <TournamentList />;
}
