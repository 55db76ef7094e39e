import { useCallback, useState, type ReactNode } from 'react';
import { playoffsOf } from '../../../engine/tournament/playoffs';
import { scheduleCsv, standingsCsv } from '../../../engine/tournament/reports';
import { seasonMatches, type Match } from '../../../engine/tournament/schedule';
import type { Tournament } from '../../../engine/tournament/tournament';
import { Choice, ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { navigate } from '../../platform/browser/router';
import { listGames } from '../../platform/storage/games';
import { changeTournament, deleteTournament, loadTournament } from '../../platform/storage/tournaments';
import { useStored } from '../../platform/storage/use-stored';
import { exportCsv, exportJson } from '../../session/game/export';
import { useImport } from '../../session/game/Import';
import { Bracket, Schedule } from './Matches';
import { Questions } from './Questions';
import { ResultDialog } from './ResultDialog';
import { Standings } from './Standings';
import styles from './tournament.module.css';

const PARTS = [
  ['schedule', 'Schedule'],
  ['standings', 'Standings'],
  ['playoffs', 'Playoffs'],
] as const;

async function readTournament(id: string) {
  const tournament = await loadTournament(id);
  if (!tournament) throw new Error('That tournament is not saved on this device. Import its file to work on it here.');
  return { tournament, games: (await listGames()).filter(({ header }) => header.tags?.tournament === id) };
}

type FilesProps = { readonly tournament: Tournament; readonly onDelete: () => void };

function Files({ tournament, onDelete }: FilesProps): ReactNode {
  const { name } = tournament;
  return (
    <div className="row">
      <button onClick={() => exportJson(name, tournament)}>Tournament file</button>
      <button onClick={() => exportCsv(`${name} standings`, standingsCsv(tournament))}>Standings (CSV)</button>
      <button onClick={() => exportCsv(`${name} schedule`, scheduleCsv(tournament))}>Schedule (CSV)</button>
      <button className="quiet" onClick={onDelete}>
        Delete
      </button>
    </div>
  );
}

export function OneTournament({ id }: { readonly id: string }): ReactNode {
  const { value, fault, change } = useStored(useCallback(() => readTournament(id), [id]));
  const importing = useImport('Merge files', change, id);
  const [chosenPart, setPart] = useState<(typeof PARTS)[number][0]>();
  const [scoring, setScoring] = useState<Match>();
  const [deleting, setDeleting] = useState(false);
  const faultMessage = fault && <Message tone="error">{fault}</Message>;
  const all = (
    <Link to="/tournaments" className="button quiet">
      All tournaments
    </Link>
  );
  if (!value)
    return (
      <Page title="Tournament" actions={all}>
        {faultMessage}
      </Page>
    );

  const { tournament, games } = value;
  const season = seasonMatches(tournament);
  const playoffs = playoffsOf(tournament, season);
  const part = chosenPart ?? (playoffs.seeds.length > 0 ? 'playoffs' : 'schedule');
  const table = { tournamentId: id, games, onScore: setScoring };
  const record = (update: (stored: Tournament) => Tournament): void => {
    setScoring(undefined);
    importing.dismiss();
    // The schedule is long, and the reason for a refusal stands above it.
    void change(() => changeTournament(id, update)).then((worked) => worked || scrollTo(0, 0));
  };
  return (
    <Page
      title={tournament.name}
      actions={
        <>
          {importing.button}
          {all}
        </>
      }
    >
      {faultMessage}
      {importing.report}
      <Questions tournament={tournament} onChange={record} />
      {playoffs.champion && (
        <p className={styles.champion}>
          <span className="eyebrow">Champion</span> {playoffs.champion.name}
        </p>
      )}
      <Choice
        label={`${season.filter(({ result }) => result).length} of ${season.length} season games played`}
        options={PARTS}
        value={part}
        onChange={setPart}
      />
      {part === 'schedule' && <Schedule {...table} season={season} />}
      {part === 'standings' && <Standings coaches={tournament.coaches} season={season} />}
      {part === 'playoffs' && <Bracket {...table} playoffs={playoffs} />}
      <Files tournament={tournament} onDelete={() => setDeleting(true)} />
      {scoring && (
        <ResultDialog tournament={tournament} match={scoring} onChange={record} onClose={() => setScoring(undefined)} />
      )}
      {deleting && (
        <ConfirmDelete
          what={tournament.name}
          onClose={() => setDeleting(false)}
          onDelete={() => change(() => deleteTournament(id).then(() => navigate('/tournaments', { replace: true })))}
        >
          Its schedule and results go for good. Games played on this device stay under Saved games.
        </ConfirmDelete>
      )}
    </Page>
  );
}
