import type { ReactNode } from 'react';
import { playersCsv, scheduleCsv, standingsCsv } from '../../../engine/tournament/reports';
import type { Tournament } from '../../../engine/tournament/tournament';
import { download } from '../../platform/browser/download';
import type { Stored } from '../../platform/storage/use-stored';
import { dayOf, exportCsv, exportJson } from '../../session/game/export';

async function exportPage(tournament: Tournament): Promise<void> {
  // React's renderer of HTML is large, and only this needs it.
  const { seasonPageOf } = await import('./SeasonPage');
  const today = dayOf(Date.now());
  download(`standings-${today}.html`, new Blob([seasonPageOf(tournament, today)], { type: 'text/html' }));
}

type Props = {
  readonly tournament: Tournament;
  readonly change: Stored<unknown>['change'];
  readonly onDelete: () => void;
};

export function Files({ tournament, change, onDelete }: Props): ReactNode {
  const { name, results } = tournament;
  return (
    <div className="row">
      <button onClick={() => change(() => exportPage(tournament))}>Page to post (HTML)</button>
      <button onClick={() => exportJson(name, tournament)}>Tournament file</button>
      <button onClick={() => exportCsv(`${name} standings`, standingsCsv(tournament))}>Standings (CSV)</button>
      <button onClick={() => exportCsv(`${name} schedule`, scheduleCsv(tournament))}>Schedule (CSV)</button>
      {results.some(({ players }) => players) && (
        <button onClick={() => exportCsv(`${name} players`, playersCsv(tournament))}>Players (CSV)</button>
      )}
      <button className="quiet" onClick={onDelete}>
        Delete
      </button>
    </div>
  );
}
