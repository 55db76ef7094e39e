import { useCallback, useState, type FunctionComponent, type ReactNode } from 'react';
import { endedAt, withdrawalOf } from '../../../engine/tournament/amendments';
import { isFree } from '../../../engine/tournament/free-schedule';
import type { Match } from '../../../engine/tournament/match';
import { matchesOf, playoffsOf } from '../../../engine/tournament/playoffs';
import { isSeasonOver, seasonMatches } from '../../../engine/tournament/schedule';
import { havePlayoffsBegun, withSeasonEnded } from '../../../engine/tournament/season-changes';
import type { Coach } from '../../../engine/tournament/tournament';
import { Choice, ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { navigate } from '../../platform/browser/router';
import { listGames } from '../../platform/storage/games';
import { changeTournament, deleteTournament, loadTournament } from '../../platform/storage/tournaments';
import { useStored } from '../../platform/storage/use-stored';
import { useImport } from '../../session/game/Import';
import type { DialogProps, OnChange } from './change';
import { LateEntryDialog, TakeBackDialog, WithdrawDialog } from './CoachDialogs';
import { Coaches } from './Coaches';
import { Files } from './Files';
import { Leaders } from './Leaders';
import { Bracket, Schedule } from './Matches';
import { Questions } from './Questions';
import { ResultDialog } from './ResultDialog';
import { AddGameDialog, EndSeasonDialog, MatchDateDialog, RoundDateDialog } from './ScheduleDialogs';
import { formatText, playedText } from './season-text';
import { Standings } from './Standings';
import { Champion } from './TeamName';
import styles from './tournament.module.css';

const PARTS = [
  ['schedule', 'Schedule'],
  ['standings', 'Standings'],
  ['leaders', 'Leaders'],
  ['playoffs', 'Playoffs'],
  ['coaches', 'Coaches'],
] as const;

async function readTournament(id: string) {
  const tournament = await loadTournament(id);
  if (!tournament) throw new Error('That tournament is not saved on this device. Import its file to work on it here.');
  return { tournament, games: (await listGames()).filter(({ header }) => header.tags?.tournament === id) };
}

export function OneTournament({ id }: { readonly id: string }): ReactNode {
  const { value, fault, change } = useStored(useCallback(() => readTournament(id), [id]));
  const importing = useImport('Merge files', change, id);
  const [chosenPart, setPart] = useState<(typeof PARTS)[number][0]>();
  const [dialog, setDialog] = useState<{ readonly Shown: FunctionComponent<DialogProps> }>();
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
  const isOver = isSeasonOver(tournament, season);
  const open = (Shown: FunctionComponent<DialogProps>): void => setDialog({ Shown });
  const table = {
    tournament,
    games,
    onScore: (match: Match) => open((props) => <ResultDialog {...props} match={match} />),
    onDate: (match: Match) => open((props) => <MatchDateDialog {...props} match={match} />),
  };
  const openCoach = (coach: Coach): void => {
    const CoachDialog = withdrawalOf(tournament, coach) ? TakeBackDialog : WithdrawDialog;
    open((props) => <CoachDialog {...props} coach={coach} />);
  };
  const record: OnChange = (update) => {
    setDialog(undefined);
    importing.dismiss();
    // The schedule is long, and the reason for a refusal stands above it.
    void change(() => changeTournament(id, update)).then((worked) => worked || scrollTo(0, 0));
  };
  const reopening = (
    <button onClick={() => record((stored) => withSeasonEnded(stored, false, Date.now()))}>Reopen the season</button>
  );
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
      <Champion coach={playoffs.champion} />
      <p className={`muted ${styles.format}`}>{formatText(tournament)}</p>
      <div className={styles.parts}>
        <Choice
          label={playedText(tournament, season)}
          options={PARTS.filter(([each]) => each !== 'playoffs' || tournament.playoffPlaces > 0)}
          value={part}
          onChange={setPart}
        />
      </div>
      {part === 'schedule' && (
        <>
          {endedAt(tournament) !== undefined && (
            <Message action={reopening}>
              The season has been ended.
              {havePlayoffsBegun(tournament) &&
                ' Reopening it sets the playoff results aside until the same teams meet again.'}
            </Message>
          )}
          {isFree(tournament) && !isOver && (
            <button className="primary big" onClick={() => open(AddGameDialog)}>
              Add a game
            </button>
          )}
          <Schedule
            {...table}
            season={season}
            onRoundDate={(round) => open((props) => <RoundDateDialog {...props} round={round} />)}
          />
        </>
      )}
      {part === 'standings' && <Standings tournament={tournament} season={season} />}
      {part === 'leaders' && <Leaders coaches={tournament.coaches} matches={matchesOf(tournament)} />}
      {part === 'playoffs' && <Bracket {...table} playoffs={playoffs} />}
      {part === 'coaches' && (
        <Coaches tournament={tournament} onEnter={() => open(LateEntryDialog)} onCoach={openCoach} />
      )}
      {(part === 'schedule' || part === 'playoffs') && !isOver && tournament.results.length > 0 && (
        <div className="row">
          <button onClick={() => open(EndSeasonDialog)}>End the season</button>
        </div>
      )}
      <Files tournament={tournament} change={change} onDelete={() => setDeleting(true)} />
      {dialog && <dialog.Shown tournament={tournament} onChange={record} onClose={() => setDialog(undefined)} />}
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
