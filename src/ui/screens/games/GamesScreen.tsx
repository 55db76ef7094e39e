import { useState, type CSSProperties, type ReactNode } from 'react';
import type { GameHeader } from '../../../engine/game/log';
import type { GameSummary } from '../../../engine/game/summary';
import { nameKey } from '../../../engine/text/text';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { WHEN } from '../../components/game/wording';
import { gamePath, sheetPath } from '../../platform/browser/paths';
import { deleteGame, listGames, loadLog } from '../../platform/storage/games';
import { listTournaments } from '../../platform/storage/tournaments';
import { useStored } from '../../platform/storage/use-stored';
import { whileNotInPlay } from '../../session/game/any-game';
import { dayOf, exportJson, titleOf } from '../../session/game/export';
import { useImport } from '../../session/game/Import';
import styles from './games.module.css';

async function backUp(): Promise<void> {
  const logs = await Promise.all((await listGames()).map(({ header }) => loadLog(header.id)));
  exportJson(`line judge backup ${dayOf(Date.now())}`, [...(await listTournaments()), ...logs.filter(Boolean)]);
}

function GameRow({ summary, onDelete }: { readonly summary: GameSummary; readonly onDelete: () => void }): ReactNode {
  const { header, score, result, period, playedAt } = summary;
  const book = RULEBOOKS.find(({ id }) => id === header.rulebook)?.name ?? header.rulebook;
  return (
    <li className={`panel row ${styles.row}`} aria-label={titleOf(header)}>
      <div className={styles.teams}>
        {header.teams.map(({ name, color }, team) => (
          <p key={team} style={{ '--team': color } as CSSProperties}>
            <span>{name}</span> <b>{score[team]}</b>
          </p>
        ))}
      </div>
      <p className={styles.facts}>
        <strong>{result ? result.text : period}</strong>
        <span className="muted">
          {book} · {WHEN.format(playedAt)}
        </span>
      </p>
      <div className="row">
        <Link to={gamePath(header.id)} className={result ? 'button' : 'button primary'}>
          {result ? 'Open' : 'Resume'}
        </Link>
        <Link to={sheetPath(header.id)} className="button">
          Score sheet
        </Link>
        <button className="quiet" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

export default function GamesScreen(): ReactNode {
  const { value: games, fault, change } = useStored(listGames);
  const importing = useImport('Import', change);
  const [sought, setSought] = useState('');
  const [toDelete, setToDelete] = useState<GameHeader>();
  const listed = games?.filter(({ header }) => nameKey(titleOf(header)).includes(nameKey(sought)));
  const newGame = (
    <Link to="/new-game" className="button primary">
      New game
    </Link>
  );
  return (
    <Page title="Saved games" actions={newGame}>
      <div className="row">
        <input
          type="search"
          className={styles.search}
          aria-label="Find a team"
          placeholder="Find a team"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {importing.button}
        <button disabled={!games?.length} onClick={() => change(backUp)}>
          Back up all
        </button>
      </div>
      <Message tone="error">{fault}</Message>
      {importing.report}
      {listed?.length === 0 && (
        <Message>{games?.length ? 'No saved game has that team.' : 'No games are saved on this device yet.'}</Message>
      )}
      <ul className="stack tight">
        {listed?.map((summary) => (
          <GameRow key={summary.header.id} summary={summary} onDelete={() => setToDelete(summary.header)} />
        ))}
      </ul>
      {toDelete && (
        <ConfirmDelete
          what={titleOf(toDelete)}
          onClose={() => setToDelete(undefined)}
          onDelete={() => change(() => whileNotInPlay([toDelete.id], () => deleteGame(toDelete.id)))}
        >
          This cannot be undone. A result that a tournament has counted stays there.
        </ConfirmDelete>
      )}
    </Page>
  );
}
